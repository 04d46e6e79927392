#pragma once

#include <simcore/parameters.h>

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace ui {

/// A form with OK and Cancel. If the input is refused, it stays open and shows the reason.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    FormDialog(QWidget* parent, const simcore::Text& title);

    void addRow(const simcore::Text& label, QWidget* control);
    void addWide(QWidget* widget);
    /// To the left of all the rows.
    void addBeside(QWidget* widget);
    QComboBox* addChoice(const char* name, const simcore::Text& label, const QStringList& entries);
    QLineEdit* addField(const char* name, const simcore::Text& label, const QString& text);

    /// Shows the dialog, which deletes itself. OK calls the function, which
    /// throws BadInput to refuse.
    void ask(std::function<void()> take);
    /// Like ask(), but the function returns an action to run once the dialog has closed.
    void askAndThen(const std::function<std::function<void()>()>& take);
    void allowAccepting(bool allowed);
    void accept() override;

private:
    void fitHeight();

    QHBoxLayout* columns_;
    QFormLayout* form_;
    QLabel* error_;
    QDialogButtonBox* buttons_;
    std::function<void()> take_;
    std::function<void()> next_;
};

/// The whole number typed into a field. Throws BadInput, naming the field.
[[nodiscard]] std::int64_t wholeIn(const QLineEdit& field, std::int64_t min, std::int64_t max);
/// The same for any number, which may be typed with a unit of that kind.
[[nodiscard]] double realIn(const QLineEdit& field, const simcore::Text& unit,
                            std::optional<simcore::Range> range = {});

} // namespace ui
