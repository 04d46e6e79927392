#include "controls/form_dialog.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "task/failure.h"
#include "text/number_reader.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace ui {

FormDialog::FormDialog(QWidget* parent, const Text& title)
    : QDialog(parent), columns_(new QHBoxLayout), form_(new QFormLayout),
      error_(makeLabel("error")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(say(title));
    setMinimumWidth(380);
    error_->setObjectName("error");
    error_->hide();

    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &FormDialog::reject);
    auto* layout = new QVBoxLayout(this);
    columns_->addLayout(form_, 1);
    layout->addLayout(columns_);
    layout->addWidget(error_);
    layout->addWidget(buttons_);
}

void FormDialog::addRow(const Text& label, QWidget* control) {
    form_->addRow(say(label), control);
    if (form_->rowCount() == 1) {
        control->setFocus();
    }
}

void FormDialog::addWide(QWidget* widget) { form_->addRow(widget); }

void FormDialog::addBeside(QWidget* widget) {
    columns_->insertWidget(0, widget, 0, Qt::AlignTop);
    form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
    setMinimumWidth(0); // The layout's own minimum is larger now.
}

QComboBox* FormDialog::addChoice(const char* name, const Text& label, const QStringList& entries) {
    QComboBox* box = makeComboBox(name, label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    showEntries(box, entries, 0);
    addRow(label, box);
    return box;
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
    fitHeight();
}

void FormDialog::askAndThen(const std::function<std::function<void()>()>& take) {
    ask([this, take] { next_ = take(); });
}

void FormDialog::allowAccepting(bool allowed) {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(allowed);
    error_->hide();
    fitHeight();
}

// Qt's own sizing stops at two thirds of the screen, and then lets wrapped labels overlap.
void FormDialog::fitHeight() {
    if (isVisible()) {
        layout()->activate();
        const int wide = std::max(width(), layout()->minimumSize().width());
        resize(wide, std::max(height(), heightForWidth(wide)));
    }
}

void FormDialog::accept() {
    QGuiApplication::inputMethod()->commit();
    try {
        take_();
    } catch (const std::exception& error) {
        error_->setText(reasonFor(error));
        error_->show();
        announce(error_, error_->text());
        fitHeight();
        return;
    }
    if (next_) {
        QTimer::singleShot(0, parent(), next_);
    }
    QDialog::accept();
}

std::int64_t wholeIn(const QLineEdit& field, std::int64_t min, std::int64_t max) {
    const simcore::Parameter whole = wholeNumber(
        field.accessibleName().toStdString(), static_cast<double>(min), static_cast<double>(max));
    return std::llround(std::get<double>(readLabelled(whole, field.text())));
}

double realIn(const QLineEdit& field, const Text& unit, std::optional<simcore::Range> range) {
    simcore::Parameter real = realNumber(field.accessibleName().toStdString(), unit);
    real.range = range.value_or(real.range);
    return std::get<double>(readLabelled(real, field.text()));
}

} // namespace ui
