#pragma once

#include <simcore/text.h>

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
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
    void addWide(QWidget* widget);
    QComboBox* addChoice(const char* name, const simcore::Text& label, const QStringList& entries);
    QLineEdit* addField(const char* name, const simcore::Text& label, const QString& text);

    /// Shows the dialog, which deletes itself. The function throws BadInput to refuse.
    void ask(std::function<void()> take);
    /// The same, where the function gives what to do once the dialog has closed.
    void askAndThen(const std::function<std::function<void()>()>& take);
    void allowAccepting(bool allowed);
    void accept() override;

private:
    void fitHeight();

    QFormLayout* form_;
    QLabel* error_;
    QDialogButtonBox* buttons_;
    std::function<void()> take_;
    std::function<void()> next_;
};

/// What was typed into a field. Throws BadInput, naming the field.
[[nodiscard]] std::int64_t wholeIn(const QLineEdit& field, std::int64_t min, std::int64_t max);

} // namespace ui
