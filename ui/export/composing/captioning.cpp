#include "composing/captioning.h"

#include "run/variation.h"
#include "text/wording.h"

namespace ui {

QList<std::pair<QString, bool>> parametersIn(const Run& run, const std::string& leftOut) {
    const simcore::Script& script = run.recording.script();
    const simcore::Settings settings = script.settingsAt(run.step);
    QList<std::pair<QString, bool>> entries;
    for (const simcore::Parameter& parameter : settings.parameters()) {
        const simcore::Value& value = settings.value(parameter.name);
        const bool isHidden = parameter.name == run.hidden();
        const QString words = say(parameter.label) + ": " +
                              (isHidden ? "?" : sayValue(parameter, value)) + ' ' +
                              say(parameter.unit);
        if (parameter.name != leftOut) {
            entries.emplace_back(withUnitsAttached(words).trimmed(),
                                 !isHidden && value != parameter.defaultValue);
        }
    }
    if (run.scenario().usesChance && leftOut != seedParameter().name) {
        entries.emplace_back(say(seedParameter().label) + ": " + QString::number(script.seed()),
                             script.seed() != 1);
    }
    return entries;
}

Figure captioned(Figure figure, const Captioning& captioning, const Run& run) {
    const QString words = captioning.caption.simplified();
    QStringList entries;
    for (auto [entry, isChanged] : parametersIn(run, captioning.leftOut)) {
        entries << entry.replace(' ', QChar::Nbsp);
    }
    const QString list = captioning.listsParameters ? entries.join("\u00a0 ·  ") : QString();
    if (words.isEmpty() && list.isEmpty()) {
        return figure;
    }
    figure.usualSize.rheight() += (words.isEmpty() ? 0 : 30) + (list.isEmpty() ? 0 : 40);
    figure.paint = [words, list, inner = figure.paint](Canvas& canvas, const QRectF& whole) {
        constexpr double margin = 10;
        constexpr std::size_t mostLines = 8;
        std::vector<Caption> lines;
        for (const Caption& text : {Caption{words, exportPalette().ink, 14},
                                    Caption{list, exportPalette().muted, 11.5}}) {
            if (!text.text.isEmpty()) {
                std::ranges::copy(
                    text.inLines(whole.width() - 2 * margin, mostLines, Qt::ElideRight),
                    std::back_inserter(lines));
            }
        }
        double top = whole.bottom() - margin;
        for (const Caption& line : lines) {
            top -= line.extent().height();
        }
        inner(canvas, whole - QMarginsF(0, 0, 0, std::round(whole.bottom() - top + margin / 2)));
        canvas.clip(whole);
        canvas.fill({QPointF(whole.left(), top - margin / 2 - 1), whole.bottomRight()},
                    exportPalette().paper);
        for (const Caption& line : lines) {
            top += canvas.write(line, {whole.left() + margin, top}, Qt::AlignLeft | Qt::AlignTop)
                       .height();
        }
    };
    return figure;
}

} // namespace ui
