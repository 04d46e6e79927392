#include "parameters/later_change.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "run/moving_edits.h"

namespace ui {

QWidget* makeLaterChange(Document& document, const simcore::Parameter& parameter, QWidget* parent) {
    const QString name = QString::fromStdString(parameter.name);
    auto* line = new QWidget(parent);
    QLabel* words = makeLabel("muted");
    words->setObjectName(name + "Later");
    words->setWordWrap(false);
    words->setContentsMargins(0, 1, 0, 1);
    QToolButton* apply = makeButton("", TR("parameters", "Apply from the start"), [&] {
        document.edit(TR("undo", "Change of %1").with(parameter.label),
                      [&parameter](Run& run) { applyFromStart(run, parameter.name); });
    });
    apply->setObjectName(name + "FromStart");
    setRole(apply, "link");
    auto* flow = new FlowLayout(line);
    flow->addWidget(words);
    flow->addWidget(apply);

    const auto refresh = [=, &document, &parameter, scenario = &document.scenario()] {
        const simcore::Edit* change = lastChangeOf(document.recording().script(), parameter.name);
        const bool shown = change != nullptr && scenario == &document.scenario() &&
                           parameter.name != document.run().hidden();
        if (shown) {
            const auto& value = std::get<simcore::SetParameter>(change->action).value;
            const QString brief = words->fontMetrics().elidedText(
                sayValue(parameter, value) + ' ' + say(parameter.unit), Qt::ElideRight, 120);
            words->setText(
                withUnitsAttached(say(TR("parameters", "%1 from step %2")
                                          .with(brief.trimmed().toStdString(), change->step))));
        }
        line->setVisible(shown);
    };
    QObject::connect(&document, &Document::changed, line, refresh);
    onLanguage(line, refresh);
    return line;
}

} // namespace ui
