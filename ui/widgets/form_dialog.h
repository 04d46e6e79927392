#pragma once

#include <simcore/text.h>

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace ui {

/// A few questions with OK and Cancel. It stays open, with the reason, if the answer is refused.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    FormDialog(QWidget* parent, const simcore::Text& title);

    void addRow(const simcore::Text& label, QWidget* control);
    QLineEdit* addField(const char* name, const simcore::Text& label, const QString& text);

    /// Shows the dialog, which deletes itself. The function throws BadInput to refuse.
    void ask(std::function<void()> take);
    void accept() override;

private:
    QFormLayout* form_;
    QLabel* error_;
    std::function<void()> take_;
};

} // namespace ui
