#include "storage/document_file.h"

#include "files/digest.h"
#include "files/input_file.h"
#include "files/json_text.h"
#include "files/output_file.h"
#include "storage/recording_parts.h"
#include "task/failure.h"

#include <QFileInfo>

namespace ui {
namespace {

constexpr const char* recordingName = "passo-recording";
constexpr const char* documentName = "passo-document";
constexpr int formatVersion = 2;
/// Version 1 hashed the state in another way, and saved it in another layout.
constexpr int firstVersionWithHash = 2;
constexpr qint64 largestMegabytes = 64;
/// For the cached states of all runs together.
constexpr std::size_t roomForStates = std::size_t{16} << 20U;

/// What a file can say about a run's step without replaying it, if anything is known.
SavedStatePtr savedStateOf(const Run& run, const States& states) {
    if (const auto state = states.find(run.scenario().id); state != states.end()) {
        return std::make_shared<const SavedState>(
            SavedState{run.recording.current().script, run.step, hashText(state->second.hash()),
                       run.scenario().program ? std::vector<std::byte>() : state->second.save()});
    }
    return run.standsWhereSaved() ? run.saved : nullptr;
}

void addSavedState(QJsonObject& json, const Run& run, const SavedState& saved, std::size_t& room) {
    if (!saved.hash.isEmpty()) {
        json.insert("hash", saved.hash);
    }
    // A state holds the values of the parameters, also a hidden one.
    if (!saved.state.empty() && saved.state.size() <= room && run.hidden().empty()) {
        room -= saved.state.size();
        const QByteArray packed = QByteArrayView(saved.state).toByteArray().toBase64();
        json.insert("state", QJsonObject{{"past", hashText(saved.script->fingerprint())},
                                         {"zstd", packed.constData()}});
    }
}

/// The state only counts for the very edits that it was computed with.
SavedStatePtr readSavedState(const JsonField& field, const Run& run) {
    SavedState saved{run.recording.current().script, run.step, field["hash"].text(), {}};
    if (field["state"]["past"].text() == hashText(saved.script->fingerprint())) {
        const QByteArray bytes = QByteArray::fromBase64(field["state"]["zstd"].text().toLatin1());
        const auto raw = std::as_bytes(std::span(bytes));
        saved.state.assign(raw.begin(), raw.end());
    }
    return saved.hash.isEmpty() && saved.state.empty()
               ? nullptr
               : std::make_shared<const SavedState>(std::move(saved));
}

/// What decides the results of a program is the version of its language.
const char* revisionKeyOf(const simcore::Scenario& scenario) {
    return scenario.isEditable() ? "language" : "revision";
}

QJsonObject jsonOfRun(const Run& run) {
    QJsonObject json{{"scenario", run.scenario().id.c_str()},
                     {revisionKeyOf(run.scenario()), run.scenario().revision},
                     {"branches", jsonOfBranches(run.recording)},
                     {"branch", run.recording.current().id},
                     {"step", qint64{run.step}},
                     {"measurements", jsonOfMeasurements(run)},
                     {"desk", jsonOfViewState(run)}};
    if (!run.derived.empty()) {
        json.insert("derived", jsonOfDerived(run.derived));
    }
    if (run.scenario().isEditable()) {
        json.insert("programs", jsonOfPrograms(run));
    }
    QJsonArray telltales;
    for (const std::string& name : run.telltales) {
        telltales.append(QString::fromStdString(name));
    }
    if (!telltales.isEmpty()) {
        json.insert("withheld", telltales);
    }
    const auto hidesTheSame = [&run](const simcore::Branch& each) {
        return each.hidden == run.hidden();
    };
    if (!run.hidden().empty() && std::ranges::all_of(run.recording.branches(), hidesTheSame)) {
        json.insert("hidden", run.hidden().c_str());
    }
    return json;
}

Run readRun(const JsonField& field) {
    const Versions versions = readVersions(field);
    const std::vector<simcore::Branch> branches =
        readBranches(field["branches"], field["hidden"], versions);
    const simcore::Recording recording(branches, readBranchId(field["branch"], branches));
    Run run(recording.script().scenario());
    run.recording = recording;
    readDrafts(field, versions, run);
    run.step = field["step"].whole(0, simcore::maxStep);
    run.recording.reach(run.recording.current().id, run.step);
    run.derived = readDerived(field["derived"], run.scenario());
    for (const JsonField& name : field["withheld"].items(10'000)) {
        run.telltales.insert(name.text().toStdString());
    }
    readMeasurements(field["measurements"], run);
    readViewState(field["desk"], run);
    return run;
}

Text noticeOfCorrections(const QStringList& titles, bool fileIsNewer) {
    if (titles.isEmpty()) {
        return {};
    }
    return (fileIsNewer
                ? TR("files",
                     "This file is from a newer Passo, which has corrected the results of these "
                     "scenarios: %1. All its edits and notes are here, but its numbers may differ.")
                : TR("files", "Since this file was saved, the results of these scenarios have been "
                              "corrected: %1. All its edits and notes are here, but its numbers "
                              "may differ."))
        .with(titles.join(", ").toStdString());
}

} // namespace

QByteArray writeDocument(const Contents& contents, FileFormat format, const States* states) {
    std::size_t room = roomForStates;
    const auto jsonWithState = [&](const Run& run) {
        QJsonObject json = jsonOfRun(run);
        if (const SavedStatePtr saved = states != nullptr ? savedStateOf(run, *states) : nullptr) {
            addSavedState(json, run, *saved, room);
        }
        return json;
    };
    QJsonObject json = jsonWithState(contents.openRun());
    json.insert("format", format == FileFormat::recording ? recordingName : documentName);
    json.insert("version", formatVersion);
    json.insert("bookmarks", jsonOfBookmarks(contents));
    QJsonArray others;
    for (const auto& [id, run] : contents.runs) {
        if (id != contents.open->id) {
            others.append(jsonWithState(run));
        }
    }
    if (!others.isEmpty()) {
        json.insert("other_runs", others);
    }
    return readableJson(json);
}

DocumentFile readDocument(const QByteArray& bytes) {
    checkSize(bytes.size(), largestMegabytes);
    const JsonField root(parsedJson(bytes));
    const bool isRecording = root["format"].value() == recordingName;
    if (!isRecording && root["format"].value() != documentName) {
        throw simcore::BadInput(TR("files", "It is not a Passo document or recording."));
    }
    const bool hasHashes = readVersion(root["version"], formatVersion) >= firstVersionWithHash;
    DocumentFile file{.format = isRecording ? FileFormat::recording : FileFormat::document,
                      .digest = digestOf(bytes).toLatin1()};
    std::vector<JsonField> fields = root["other_runs"].items(1000);
    fields.push_back(root); // It comes last, and so is the open run.
    QStringList corrected;
    bool isNewer = false;
    for (const JsonField& field : fields) {
        Run run = readRun(field);
        const simcore::Scenario& scenario = run.scenario();
        if (file.contents.has(scenario)) {
            throw field["scenario"].fault(TR("files", "There is already a run of this scenario."));
        }
        const std::int64_t revision = field[revisionKeyOf(scenario)].whole(1, 1'000'000);
        if (revision != scenario.revision) {
            corrected << say(scenario.title);
            isNewer = isNewer || revision > scenario.revision;
        } else if (hasHashes) {
            run.saved = readSavedState(field, run);
        }
        file.contents.put(std::move(run));
    }
    file.corrections = noticeOfCorrections(corrected, isNewer);
    readBookmarks(root["bookmarks"], file.contents);
    return file;
}

DocumentFile openDocument(const QString& path) {
    DocumentFile file =
        withFileNameInErrors(path, [&] { return readDocument(readFile(path, largestMegabytes)); });
    file.path = QFileInfo(path).absoluteFilePath();
    return file;
}

QByteArray saveDocument(const QString& path, const Contents& contents, FileFormat format,
                        const States& states) {
    const QByteArray bytes = writeDocument(contents, format, &states);
    // A document past the limits must not replace a good file with one that won't open.
    try {
        std::ignore = readDocument(bytes);
    } catch (const simcore::BadInput& error) {
        throw Failure(TR("errors", "“%1” could not be written: %2")
                          .with(path.toStdString(), error.message()));
    }
    writeFile(path, bytes);
    return digestOf(bytes).toLatin1();
}

} // namespace ui
