#pragma once

#include "controls/actions.h"
#include "controls/panel.h"
#include "workbench.h"

class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace ui {

/// The bookmarks in the order of the lecture, and the words of the current one.
class BookmarkPanel : public Panel {
    Q_OBJECT
public:
    BookmarkPanel(Workbench& bench, const Actions& actions);
    [[nodiscard]] QSize sizeHint() const override { return {235, 330}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void keepWords();
    void shift(int places);

    Workbench* bench_;
    QListWidget* list_;
    QWidget* details_;
    QLineEdit* title_;
    QLineEdit* question_;
    QPlainTextEdit* note_;
    /// The bookmark whose words are in the fields, and whether the fields are being filled.
    std::optional<std::size_t> shown_;
    bool filling_ = false;
};

} // namespace ui
