#include "controls/moment_field.h"

#include "controls/controls.h"
#include "text/number_reader.h"

#include <QHBoxLayout>
#include <QLineEdit>

namespace ui {
namespace {

/// Nothing for a text that isn't a number yet. The dialog says what is wrong with it on OK.
std::optional<double> numberSoFar(const simcore::Parameter& declared, const QString& typed) {
    try {
        return std::get<double>(readLabelled(declared, typed));
    } catch (const simcore::BadInput&) {
        return {};
    }
}

} // namespace

QLineEdit* addMomentField(FormDialog& dialog, const char* name, const Text& label,
                          std::int64_t step, std::optional<double> timeStep) {
    if (!timeStep) {
        return dialog.addField(name, label, QString::number(step));
    }
    auto* steps = new QLineEdit(QString::number(step));
    auto* time = new QLineEdit(sayNumber(static_cast<double>(step) * *timeStep, 9));
    identify(steps, name, label);
    identify(time, name + QString("Time"), TR("dialogs", "%1, as a time in seconds").with(label));
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(steps, 1);
    QLabel* between = makeLabel(TR("dialogs", "or time (s)"));
    between->setWordWrap(false);
    between->setMinimumWidth(between->sizeHint().width());
    steps->setMinimumWidth(50);
    time->setMinimumWidth(50);
    row->addWidget(between);
    row->addWidget(time, 1);
    both->setFocusProxy(steps);
    dialog.addRow(label, both);
    steps->selectAll();

    QObject::connect(steps, &QLineEdit::textEdited, time, [=](const QString& typed) {
        const std::optional<double> count =
            numberSoFar(wholeNumber({}, 0, simcore::maxStep), typed);
        time->setText(count ? sayNumber(*count * *timeStep, 9) : QString());
    });
    QObject::connect(time, &QLineEdit::textEdited, steps, [=](const QString& typed) {
        const std::optional<double> seconds =
            numberSoFar(realNumber({}, simcore::symbols("s")), typed);
        steps->setText(seconds ? machineNumber(std::round(*seconds / *timeStep)) : QString());
    });
    return steps;
}

} // namespace ui
