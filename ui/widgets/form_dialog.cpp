#include "widgets/form_dialog.h"

#include "widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>

namespace ui {

FormDialog::FormDialog(QWidget* parent, const Text& title)
    : QDialog(parent), form_(new QFormLayout), error_(makeLabel("error")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(say(title));
    setMinimumWidth(380);
    error_->setObjectName("error");
    error_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form_);
    layout->addWidget(error_);
    layout->addWidget(buttons);
}

void FormDialog::addRow(const Text& label, QWidget* control) {
    form_->addRow(say(label), control);
    if (form_->rowCount() == 1) {
        control->setFocus();
    }
}

QLineEdit* FormDialog::addField(const char* name, const Text& label, const QString& text) {
    auto* field = new QLineEdit(text);
    identify(field, name, label);
    addRow(label, field);
    field->selectAll();
    return field;
}

void FormDialog::ask(std::function<void()> take) {
    take_ = std::move(take);
    open();
}

void FormDialog::accept() {
    QGuiApplication::inputMethod()->commit();
    try {
        take_();
        QDialog::accept();
    } catch (const simcore::BadInput& error) {
        error_->setText(say(error.message()));
        error_->show();
        adjustSize();
    }
}

} // namespace ui
