#include "plots/derived_dialog.h"

#include "controls/controls.h"
#include "controls/form_dialog.h"
#include "run/deriving.h"
#include "text/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace ui {
namespace {

/// A name, followed by the label that the window shows for it, if that is another word.
QString explained(const std::string& name, const simcore::Scenario& scenario) {
    const auto labelIn = [&name](const auto& all) {
        const auto found =
            std::ranges::find_if(all, [&name](const auto& each) { return each.name == name; });
        return found != all.end() ? say(found->label) : QString();
    };
    const QString plain = QString::fromStdString(name);
    const QString ofQuantity = labelIn(scenario.quantities);
    const QString label = ofQuantity.isEmpty() ? labelIn(scenario.parameters) : ofQuantity;
    const bool isObvious =
        label.isEmpty() || searchable(label) == searchable(QString(plain).replace('_', ' '));
    return isObvious ? plain : plain + "\u00a0(" + label + ')';
}

Text namesToUse(const Run& run) {
    constexpr qsizetype mostShown = 60;
    QStringList names;
    for (const std::string& name : simcore::DerivedQuantities::namesIn(run.scenario())) {
        names << explained(name, run.scenario());
    }
    return TR("derived", "Names: %1. Functions: %2.")
        .with((names.mid(0, mostShown).join(", ") + (names.size() > mostShown ? ", …" : ""))
                  .toStdString(),
              "sqrt, abs, sign, exp, ln, log10, sin, cos, tan, atan2, min, max");
}

} // namespace

void askForDerived(QWidget* parent, Document& document) {
    const simcore::DerivedQuantities existing = document.run().derived;
    auto* dialog = new FormDialog(parent, TR("derived", "Derived quantity"));
    QLineEdit* name = dialog->addField("derivedName", TR("derived", "Name"), {});
    QLineEdit* formula = dialog->addField("derivedFormula", TR("derived", "Formula"), {});
    QLineEdit* unit = dialog->addField("derivedUnit", TR("derived", "Unit"), {});
    formula->setPlaceholderText("x*v");
    QLabel* names = makeLabel(namesToUse(document.run()), "muted");
    names->setTextInteractionFlags(Qt::TextSelectableByMouse);
    dialog->addWide(names);

    QComboBox* which = nullptr;
    QCheckBox* removal = nullptr;
    if (!existing.empty()) {
        QStringList entries{say(TR("derived", "Add a new one"))};
        for (const simcore::Derivation& each : existing.derivations()) {
            entries << say(TR("derived", "Change %1").with(each.name));
        }
        which = dialog->addChoice("derivedWhich", TR("dialogs", "Quantity"), entries);
        removal = new QCheckBox(say(TR("derived", "Remove it")));
        removal->setObjectName("derivedRemoval");
        removal->setEnabled(false);
        dialog->addRow({}, removal);
    }
    const auto chosen = [=] {
        return which != nullptr && which->currentIndex() > 0
                   ? existing.derivations()[static_cast<std::size_t>(which->currentIndex() - 1)]
                   : simcore::Derivation();
    };
    if (which != nullptr) {
        QObject::connect(which, &QComboBox::currentIndexChanged, dialog, [=](int index) {
            name->setText(chosen().name.c_str());
            formula->setText(chosen().formula.c_str());
            unit->setText(chosen().unit.c_str());
            removal->setEnabled(index > 0);
            removal->setChecked(false);
        });
    }
    dialog->ask([=, &document] {
        document.edit(TR("derived", "Derived quantity"), [&](Run& run) {
            if (removal != nullptr && removal->isChecked()) {
                removeDerived(run, chosen().name);
                return;
            }
            try {
                derive(run, name->text(), formula->text(), unit->text(), chosen().name);
            } catch (const simcore::BadInput& fault) {
                (fault.place() ? formula : name)->setFocus();
                formula->setCursorPosition(static_cast<int>(fault.place().value_or(0)));
                throw;
            }
            const std::string given = derivationFrom(name->text(), {}, {}).name;
            if (given != chosen().name) {
                run.viewState.plot.curves.push_back(channelNamed(given, run));
            }
        });
    });
}

} // namespace ui
