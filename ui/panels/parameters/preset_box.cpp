#include "parameters/preset_box.h"

#include "controls/controls.h"

#include <QComboBox>

namespace ui {

QComboBox* makePresetBox(Document& document) {
    QComboBox* box = makeComboBox("preset", TR("parameters", "Preset"));
    const simcore::Scenario& scenario = document.scenario();
    const auto refresh = [box, &document, &scenario] {
        QStringList names;
        qsizetype current = -1;
        for (const simcore::Preset& preset : scenario.presets) {
            const bool matches = document.frame() && document.frame()->hidden.empty() &&
                                 document.frame()->settings == scenario.settingsFor(preset);
            current = matches ? names.size() : current;
            names << say(preset.label);
        }
        box->setPlaceholderText(say(TR("parameters", "Choose…")));
        showEntries(box, names, current);
    };
    QObject::connect(box, &QComboBox::activated, &document, [&document, &scenario](int index) {
        document.startWith(
            scenario.settingsFor(scenario.presets.at(static_cast<std::size_t>(index))));
    });
    QObject::connect(&document, &Document::frameArrived, box, refresh);
    onLanguage(box, refresh);
    return box;
}

} // namespace ui
