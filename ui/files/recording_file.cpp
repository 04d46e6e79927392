#include "files/recording_file.h"

#include "files/output_file.h"
#include "files/recording_parts.h"
#include "text/failure.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QStringDecoder>

namespace ui {
namespace {

constexpr const char* formatName = "passo-recording";
constexpr int formatVersion = 1;
constexpr qint64 largestMegabytes = 64;

/// Indented down to the entries of lists, which get a line each: an edit or a curve reads as one.
void appendReadably(QByteArray& text, const QJsonValue& value, int depth) {
    const QJsonArray array = value.toArray();
    const QJsonObject object = value.toObject();
    const bool spreads =
        (!object.isEmpty() && depth < 3) || (!array.isEmpty() && array.first().isObject());
    if (!spreads) {
        text +=
            QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
        return;
    }
    const QByteArray newLine = '\n' + QByteArray(qsizetype{2} * (depth + 1), ' ');
    text += value.isObject() ? '{' : '[';
    for (auto member = object.begin(); member != object.end(); ++member) {
        text += newLine + '"' + member.key().toUtf8() + "\": ";
        appendReadably(text, member.value(), depth + 1);
        text += ',';
    }
    for (const auto item : array) {
        text += newLine;
        appendReadably(text, item, depth + 1);
        text += ',';
    }
    text.chop(1);
    text += newLine.chopped(2) + (value.isObject() ? '}' : ']');
}

QJsonObject parsedRecording(QByteArray bytes) {
    // Windows editors may save as UTF-16, or put a byte order mark in front.
    if (const auto encoding = QStringDecoder::encodingForData(bytes)) {
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw simcore::BadInput(TR("files", "It is damaged or incomplete at line %1.")
                                    .with(bytes.left(error.offset).count('\n') + 1));
    }
    if (document["format"] != formatName) {
        throw simcore::BadInput(TR("files", "It is not a Passo recording."));
    }
    return document.object();
}

} // namespace

QString hashText(std::uint64_t hash) { return QString::number(hash, 16).rightJustified(16, '0'); }

Text Recorded::doubtAbout(std::uint64_t replayed) const {
    if (const int now = run.recording.script().scenario().revision; revision != now) {
        return TR("files",
                  "This recording was made with revision %1 of the scenario, and was replayed from "
                  "step 0 with "
                  "revision %2. All its edits and notes are here, but the numbers may differ.")
            .with(revision, now);
    }
    if (!hash.isEmpty() && hash != hashText(replayed)) {
        return TR("files",
                  "Replayed from step 0, this recording doesn't give the state that was saved. "
                  "It may have been edited. All its edits and notes are here.");
    }
    return {};
}

QByteArray writeRecording(const Run& run, std::uint64_t hash) {
    const simcore::Scenario& scenario = run.recording.script().scenario();
    const QJsonObject json{{"format", formatName},
                           {"version", formatVersion},
                           {"scenario", scenario.id.c_str()},
                           {"revision", scenario.revision},
                           {"branches", jsonOfBranches(run.recording)},
                           {"branch", run.recording.current().id},
                           {"step", qint64{run.step}},
                           {"hash", hashText(hash)},
                           {"bookmarks", jsonOfBookmarks(run)},
                           {"desk", jsonOfDesk(run)}};
    QByteArray text;
    appendReadably(text, json, 0);
    return text + '\n';
}

Recorded readRecording(const QByteArray& bytes) {
    if (bytes.size() > largestMegabytes << 20) {
        throw simcore::BadInput(TR("files", "It is larger than %1 MB.").with(largestMegabytes));
    }
    const JsonField root(parsedRecording(bytes));
    if (const std::int64_t version = root["version"].whole(1, 1'000'000); version > formatVersion) {
        throw simcore::BadInput(
            TR("files",
               "It has format version %1, from a newer Passo. This one reads up to version %2.")
                .with(version, formatVersion));
    }
    const std::string id = root["scenario"].text().toStdString();
    const simcore::Scenario& scenario =
        *root["scenario"].blamed([&id] { return &simcore::findScenario(id); });
    Recorded recorded{Run(scenario), static_cast<int>(root["revision"].whole(1, 1'000'000)),
                      root["hash"].text()};
    Run& run = recorded.run;
    const std::vector<simcore::Branch> branches = readBranches(root["branches"], scenario);
    run.recording = simcore::Recording(branches, readBranchId(root["branch"], branches));
    run.step = root["step"].whole(0, simcore::maxStep);
    run.recording.reach(run.recording.current().id, run.step);
    readBookmarks(root["bookmarks"], run);
    readDesk(root["desk"], run);
    return recorded;
}

Recorded openRecording(const QString& path) {
    try {
        // Opening a pipe or a device could wait for ever.
        QFile file(path);
        if (!QFileInfo(path).isFile()) {
            throw simcore::BadInput(TR("files", "There is no such file."));
        }
        if (!file.open(QIODevice::ReadOnly)) {
            throw simcore::BadInput(simcore::symbols("%1").with(file.errorString().toStdString()));
        }
        Recorded recorded =
            readRecording(file.read(std::min(file.size(), largestMegabytes << 20) + 1));
        recorded.run.desk.path = QFileInfo(path).absoluteFilePath();
        return recorded;
    } catch (const simcore::BadInput& error) {
        throw simcore::BadInput(
            TR("files", "“%1” can't be opened. %2").with(path.toStdString(), error.message()));
    }
}

void saveRecording(const QString& path, const Run& run, std::uint64_t hash) {
    const QByteArray bytes = writeRecording(run, hash);
    // A run past the limits must not replace a good file with one that won't open.
    try {
        std::ignore = readRecording(bytes);
    } catch (const simcore::BadInput& error) {
        throw Failure(TR("errors", "“%1” could not be written: %2")
                          .with(path.toStdString(), error.message()));
    }
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace ui
