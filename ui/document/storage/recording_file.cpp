#include "storage/recording_file.h"

#include "files/input_file.h"
#include "files/json_text.h"
#include "files/output_file.h"
#include "storage/recording_parts.h"
#include "task/failure.h"

#include <QFileInfo>

namespace ui {
namespace {

constexpr const char* formatName = "passo-recording";
constexpr int formatVersion = 2;
/// Version 1 hashed the state in another way, and saved it in another layout.
constexpr int firstVersionWithHash = 2;
constexpr qint64 largestMegabytes = 64;

constexpr std::size_t largestState = std::size_t{16} << 20U;

/// The state only counts for the very edits and the revision that it was computed with.
SavedStatePtr readSavedState(const JsonField& field, const RecordingFile& recorded) {
    const Run& run = recorded.run;
    SavedState saved{run.recording.current().script, run.step, {}};
    const QByteArray bytes = QByteArray::fromBase64(field["zstd"].text().toLatin1());
    if (field["past"].text() == hashText(saved.script->fingerprint()) &&
        recorded.revision == saved.script->scenario().revision) {
        const auto raw = std::as_bytes(std::span(bytes));
        saved.state.assign(raw.begin(), raw.end());
    }
    return std::make_shared<const SavedState>(std::move(saved));
}

} // namespace

QString hashText(std::uint64_t hash) { return QString::number(hash, 16).rightJustified(16, '0'); }

Text RecordingFile::doubtAbout(std::uint64_t replayed) const {
    const simcore::Scenario& scenario = run.recording.script().scenario();
    if (revision < scenario.revision) {
        return TR("files", "The results of “%1” have been corrected since this file was saved. All "
                           "its edits and notes are here, but its numbers may differ.")
            .with(scenario.title);
    }
    if (revision > scenario.revision) {
        return TR("files",
                  "This file is from a newer Passo, in which the results of “%1” have been "
                  "corrected. All its edits and notes are here, but its numbers may differ.")
            .with(scenario.title);
    }
    if (!hash.isEmpty() && hash != hashText(replayed)) {
        return TR("files",
                  "Replayed from step 0, this recording doesn't give the state that was saved. "
                  "It may have been edited. All its edits and notes are here.");
    }
    return {};
}

QByteArray writeRecording(const Run& run, const simcore::Simulation* state) {
    const simcore::Scenario& scenario = run.recording.script().scenario();
    QJsonObject json{{"format", formatName},
                     {"version", formatVersion},
                     {"scenario", scenario.id.c_str()},
                     {"revision", scenario.revision},
                     {"branches", jsonOfBranches(run.recording)},
                     {"branch", run.recording.current().id},
                     {"step", qint64{run.step}},

                     {"bookmarks", jsonOfBookmarks(run)},
                     {"measurements", jsonOfMeasurements(run)},
                     {"desk", jsonOfViewState(run)}};
    if (!run.hidden.empty()) {
        json.insert("hidden", run.hidden.c_str());
    }
    if (state != nullptr) {
        json.insert("hash", hashText(state->hash()));
        if (const std::vector<std::byte> packed = state->save(); packed.size() <= largestState) {
            json.insert(
                "state",
                QJsonObject{{"past", hashText(run.recording.script().fingerprint())},
                            {"zstd", QByteArrayView(packed).toByteArray().toBase64().constData()}});
        }
    }
    return readableJson(json);
}

RecordingFile readRecording(const QByteArray& bytes) {
    checkSize(bytes.size(), largestMegabytes);
    const JsonField root(parsedJson(bytes));
    if (root["format"].value() != formatName) {
        throw simcore::BadInput(TR("files", "It is not a Passo recording."));
    }
    const bool hasHash = readVersion(root["version"], formatVersion) >= firstVersionWithHash;
    const std::string id = root["scenario"].text().toStdString();
    const simcore::Scenario& scenario =
        *root["scenario"].blamed([&id] { return &simcore::findScenario(id); });
    RecordingFile recorded{Run(scenario), static_cast<int>(root["revision"].whole(1, 1'000'000)),
                           hasHash ? root["hash"].text() : QString()};
    Run& run = recorded.run;
    const std::vector<simcore::Branch> branches = readBranches(root["branches"], scenario);
    run.recording = simcore::Recording(branches, readBranchId(root["branch"], branches));
    run.step = root["step"].whole(0, simcore::maxStep);
    run.recording.reach(run.recording.current().id, run.step);
    readBookmarks(root["bookmarks"], run);
    run.hidden = root["hidden"].text().toStdString();
    if (!run.hidden.empty()) {
        root["hidden"].blamed([&] { std::ignore = scenario.defaults().parameter(run.hidden); });
    }
    readMeasurements(root["measurements"], run);
    readViewState(root["desk"], run);
    run.saved = readSavedState(hasHash ? root["state"] : JsonField({}), recorded);
    return recorded;
}

RecordingFile openRecording(const QString& path) {
    RecordingFile recorded =
        opening(path, [&] { return readRecording(readFile(path, largestMegabytes)); });
    recorded.run.viewState.path = QFileInfo(path).absoluteFilePath();
    return recorded;
}

void saveRecording(const QString& path, const Run& run, const simcore::Simulation& state) {
    const QByteArray bytes = writeRecording(run, &state);
    // A run past the limits must not replace a good file with one that won't open.
    try {
        std::ignore = readRecording(bytes);
    } catch (const simcore::BadInput& error) {
        throw Failure(TR("errors", "“%1” could not be written: %2")
                          .with(path.toStdString(), error.message()));
    }
    writeFile(path, bytes);
}

} // namespace ui
