#include "storage/recording_parts.h"

#include <simcore/program.h>

namespace ui {
namespace {

constexpr qsizetype mostVersions = 10'000;

} // namespace

Versions versionsIn(const simcore::Recording& recording) {
    Versions versions;
    for (const simcore::Branch& branch : recording.branches()) {
        if (std::ranges::count(versions, &branch.script->scenario()) == 0) {
            versions.push_back(&branch.script->scenario());
        }
    }
    return versions;
}

QJsonArray jsonOfPrograms(const Run& run) {
    QJsonArray json;
    for (const simcore::Scenario* version : versionsIn(run.recording)) {
        QJsonObject each{{"source", QString::fromStdString(version->program->source)}};
        if (run.drafts.contains(version)) {
            each.insert("draft", run.drafts.at(version));
        }
        json.append(each);
    }
    return json;
}

Versions readVersions(const JsonField& field) {
    const QString id = field["scenario"].text();
    const QString prefix = "program/";
    if (!id.startsWith(prefix)) {
        return {field["scenario"].withPathInErrors(
            [&id] { return &simcore::findScenario(id.toStdString()); })};
    }
    Versions versions;
    for (const JsonField& each : field["programs"].items(mostVersions)) {
        const std::string source = each["source"].text().toStdString();
        versions.push_back(each["source"].withPathInErrors([&] {
            return &simcore::programScenario(id.mid(prefix.size()).toStdString(), source);
        }));
    }
    if (versions.empty()) {
        throw field["programs"].fault(TR("files", "The source of the program is missing."));
    }
    return versions;
}

void readDrafts(const JsonField& field, const Versions& versions, Run& run) {
    const std::vector<JsonField> programs = field["programs"].items(mostVersions);
    for (std::size_t i = 0; i < programs.size() && run.scenario().isEditable(); ++i) {
        if (programs[i]["draft"].isGiven()) {
            run.drafts[versions[i]] = programs[i]["draft"].text();
        }
    }
}

} // namespace ui
