#include "run/versions.h"

#include "text/wording.h"

#include <QHash>
#include <QStringList>

namespace ui {
namespace {

/// Calls a function, and passes over its refusal.
void ifAccepted(const std::function<void()>& change) {
    try {
        change();
    } catch (const simcore::BadInput&) {
        return; // The new version has no use for that value or edit.
    }
}

simcore::Script scriptFor(const simcore::Scenario& version, const simcore::Script& old, Step step) {
    simcore::Settings start = version.defaults();
    const simcore::Settings present = old.settingsAt(step);
    for (const simcore::Parameter& before : old.scenario().parameters) {
        ifAccepted([&] {
            const simcore::Parameter& now = start.parameter(before.name);
            // A value that was just written into the text wins over one from the form.
            if (now.defaultValue == before.defaultValue) {
                start.set(
                    now.name,
                    (now.timing == simcore::Timing::live ? old.start() : present).value(now.name));
            }
        });
    }
    simcore::Script script(version, start, old.seed());
    for (const simcore::Edit& edit : std::span(old.edits()).first(old.editsThrough(step))) {
        ifAccepted([&] {
            const auto* change = std::get_if<simcore::SetParameter>(&edit.action);
            if (change == nullptr || start.parameter(change->name).defaultValue ==
                                         present.parameter(change->name).defaultValue) {
                script.append(edit);
            }
        });
    }
    return script;
}

} // namespace

void openVersion(Run& run, const simcore::Scenario& version) {
    simcore::Recording& recording = run.recording;
    run.drafts.erase(&run.scenario());
    if (&version == &run.scenario()) {
        return;
    }
    run.drafts.erase(&version);
    const simcore::Branch old = recording.current();
    const auto script =
        std::make_shared<const simcore::Script>(scriptFor(version, *old.script, run.step));
    if (const simcore::Branch* same = run.branchWith(*script)) {
        recording.select(same->id);
    } else if (old.script->scenario().program->source.empty() && recording.branches().size() == 1) {
        recording = simcore::Recording(*script);
    } else {
        recording.open(script, 0);
    }
    if (std::ranges::count(version.parameters, run.hidden(), &simcore::Parameter::name) == 0) {
        std::vector<simcore::Branch> branches = recording.branches();
        std::ranges::find(branches, recording.current().id, &simcore::Branch::id)->hidden.clear();
        recording = simcore::Recording(branches, recording.current().id);
    }
    recording.reach(recording.current().id, run.step);
    // A version that was never played has no future to show, so an earlier ghost stays.
    if (old.length > 0) {
        run.viewState.compared = old.id;
    }
    run.followScenario();
}

QString changesBetween(const simcore::ProgramText& before, const simcore::ProgramText& after) {
    const auto linesOf = [](const simcore::ProgramText& text) {
        return QString::fromStdString(text.source).split('\n');
    };
    const QStringList old = linesOf(before);
    const QStringList now = linesOf(after);
    // The lines of one text that the other has fewer of.
    const auto surplus = [](const QStringList& lines, const QStringList& others) {
        QHash<QString, int> spare;
        for (const QString& line : others) {
            ++spare[line];
        }
        QStringList found;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (--spare[lines[i]] < 0 && !lines[i].trimmed().isEmpty()) {
                found << QString::number(i + 1) + ": " + lines[i].trimmed();
            }
        }
        return found;
    };
    constexpr qsizetype most = 3;
    if (const QStringList added = surplus(now, old); !added.isEmpty()) {
        return added.mid(0, most).join(" · ") + (added.size() > most ? " …" : "");
    }
    const QStringList removed = surplus(old, now);
    if (!removed.isEmpty()) {
        return say(
            TR("branches", "without %1").with(removed.mid(0, most).join(" · ").toStdString()));
    }
    return say(TR("branches", "lines rearranged"));
}

} // namespace ui
