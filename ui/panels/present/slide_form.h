#pragma once

#include "workbench.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace ui {

/// The words of the current slide. A field that the slide has no use for stays out of sight.
class SlideForm : public QWidget {
    Q_OBJECT
public:
    explicit SlideForm(Workbench& bench);

    /// Brings up the field for the text, and puts the cursor in it.
    void askForText();

signals:
    /// Enter was pressed in a field of one line.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void keepWords();
    [[nodiscard]] QStringList typedChoices() const;

    Workbench* bench_;
    QLineEdit* title_;
    QPlainTextEdit* text_;
    QLineEdit* question_;
    QWidget* answers_;
    QPlainTextEdit* choices_;
    QComboBox* rightChoice_;
    QPlainTextEdit* note_;
    bool filling_ = false;
};

} // namespace ui
