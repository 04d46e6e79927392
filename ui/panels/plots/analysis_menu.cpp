#include "plots/analysis_menu.h"

#include "controls/actions.h"
#include "controls/controls.h"
#include "controls/form_dialog.h"

#include <QActionGroup>
#include <QLineEdit>

namespace ui {
namespace {

void askForStretch(QWidget* parent, const Analysis& now, const Text& unit,
                   const std::function<void(const Analysis&)>& change) {
    auto* dialog = new FormDialog(parent, TR("analysis", "Stretch to analyse"));
    const auto addEnd = [&](const char* name, const Text& label, std::optional<double> value) {
        return dialog->addField(
            name, unit.empty() ? label : simcore::symbols("%1 (%2)").with(label, unit),
            value ? sayNumber(*value) : QString());
    };
    const QLineEdit* from = addEnd("from", TR("sweep", "From"),
                                   now.stretch ? std::optional(now.stretch->first) : std::nullopt);
    const QLineEdit* to = addEnd("to", TR("sweep", "To"),
                                 now.stretch ? std::optional(now.stretch->second) : std::nullopt);
    dialog->addWide(makeLabel(TR("analysis", "You can also drag across the plot."), "muted"));
    dialog->ask([=] {
        Analysis changed = now;
        changed.stretch = std::minmax({realIn(*from, unit), realIn(*to, unit)});
        change(changed);
    });
}

} // namespace

void addAnalysisEntries(QMenu* menu, const Analysis& now, const Text& unit,
                        const std::function<void(const Analysis&)>& change) {
    const auto with = [=](auto Analysis::* member, auto value) {
        return [=] {
            Analysis changed = now;
            changed.*member = value;
            change(changed);
        };
    };
    delete menu->findChild<QActionGroup*>();
    auto* tools = new QActionGroup(menu);
    for (qsizetype i = 0; i < curveToolNames().size(); ++i) {
        const auto tool = static_cast<CurveTool>(i);
        tools->addAction(
            addChoice(menu, say(labelOf(tool)), now.tool == tool, with(&Analysis::tool, tool)));
    }
    menu->addSeparator();
    menu->addAction(say(TR("analysis", "Choose a stretch…")), menu,
                    [=] { askForStretch(menu->parentWidget()->window(), now, unit, change); })
        ->setEnabled(now.takesStretch());
    menu->addAction(say(TR("analysis", "Take the whole curve")), menu,
                    with(&Analysis::stretch, std::nullopt))
        ->setEnabled(now.takesStretch() && now.stretch);
    menu->addSeparator();
    addChoice(menu, say(TR("analysis", "Logarithmic horizontal axis")), now.logX,
              with(&Analysis::logX, !now.logX));
    addChoice(menu, say(TR("analysis", "Logarithmic vertical axis")), now.logY,
              with(&Analysis::logY, !now.logY));
}

} // namespace ui
