#pragma once

#include <simcore/explanation.h>

#include <QTextEdit>

namespace ui {

/// The C++ of a rule or the Python of a program, with the lines of one phase highlighted and in
/// sight. Its comments are in the current language.
class SourceView : public QTextEdit {
    Q_OBJECT
public:
    SourceView();
    void showListing(const simcore::Listing& listing);

    [[nodiscard]] QSize sizeHint() const override { return {200, minimumHeight()}; }

signals:
    /// Only in a program.
    void lineClicked(int number);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void scrollToCurrent();

    QString shown_;
    int firstCurrent_ = 0;
    std::optional<int> firstLineOfProgram_;
};

} // namespace ui
