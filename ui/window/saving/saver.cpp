#include "saving/saver.h"

#include "controls/file_dialogs.h"
#include "controls/long_task.h"
#include "controls/messages.h"
#include "files/output_file.h"
#include "run/merging.h"
#include "saving/questions.h"
#include "settings/preferences.h"

#include <QDir>

namespace ui {
namespace {

/// A path with the ending .passo, or the document's own if it has one.
QString suggestionFor(const Document& document) {
    const QFileInfo own(document.origin().path);
    if (own.filePath().isEmpty()) {
        return fileNameFor(document.scenario(), "passo");
    }
    return own.suffix() == "passo" ? own.filePath() : own.filePath() + ".passo";
}

} // namespace

Text documentKind() { return TR("files", "Passo documents"); }

bool Saver::save() {
    const QString path = bench_->document.origin().path;
    return path.isEmpty() ? askAndSave() : saveAs(path);
}

bool Saver::askAndSave() {
    bench_->player.pause();
    const QString path = askToSave(window_, documentKind(), suggestionFor(bench_->document));
    return !path.isEmpty() && saveAs(path);
}

bool Saver::saveAs(const QString& path) {
    Document& document = bench_->document;
    bench_->player.pause();
    document.cancelSeek();
    if (isOwnFile(path) && !mergeChangesOfOthers()) {
        return false;
    }
    // Whoever saves an empty document wants what is on the screen.
    if (document.contents().runs.empty()) {
        document.keepRun();
    }
    const Contents contents = document.contents();
    const std::uint64_t version = document.version();
    const std::optional<QByteArray> digest = write(path, contents, FileFormat::document);
    if (!digest) {
        return false;
    }
    document.markSaved({QFileInfo(path).absoluteFilePath(), *digest, contents}, version);
    preferences::addRecentFile(document.origin().path);
    bench_->programmer.writeToFiles();
    if (document.showsLessonRun()) {
        document.notices().post(
            TR("files",
               "Your document is saved. The lesson's run is not part of it until you keep it."));
    }
    return true;
}

bool Saver::isOwnFile(const QString& path) const {
    const QString& own = bench_->document.origin().path;
    return !own.isEmpty() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(own);
}

bool Saver::mergeChangesOfOthers() {
    Document& document = bench_->document;
    const Origin origin = document.origin();
    try {
        const DocumentFile file = openDocument(origin.path);
        if (file.digest != origin.digest) {
            document.editContents(
                TR("undo", "Merging of another window's changes"),
                [&](Contents& mine) { mergeInto(mine, origin.contents, file.contents); });
            document.undoHistory().clear(); // Undo and Save would take their work out of the file.
            document.notices().post(TR(
                "files",
                "This file was also changed elsewhere. What was added there has been added here."));
        }
        return true;
    } catch (const simcore::BadInput& error) {
        warn(window_, say(TR("files", "This file was changed elsewhere, so it is left as it is. "
                                      "Save your work under another name. %1")
                              .with(error.message())));
        return false;
    }
}

void Saver::askAndShare() {
    bench_->player.pause();
    const QString stem = suggestionFor(bench_->document).chopped(QString(".passo").size());
    const QString suggestion = say(TR("files", "%1 (for the class)").with(stem.toStdString()));
    if (const QString path = askToSave(window_, documentKind(), suggestion + ".passo");
        !path.isEmpty()) {
        share(path);
    }
}

bool Saver::share(const QString& path) {
    Document& document = bench_->document;
    const bool isEmpty = document.contents().runs.empty();
    const bool written =
        writeCopy(path, isEmpty ? Contents(document.run()) : document.contents().withoutNotes(),
                  FileFormat::document);
    if (written) {
        document.notices().post(TR("files", "A copy without your notes is in %1.")
                                    .with(QDir::toNativeSeparators(path).toStdString()));
    }
    return written;
}

void Saver::askAndExportRun() {
    Document& document = bench_->document;
    bench_->player.pause();
    document.cancelSeek();
    askAboutNotes(window_, TR("export", "Export a recording"), document.shownContents(),
                  [this](const Contents& chosen) {
                      const QString path = askToSave(window_, TR("files", "Passo recordings"),
                                                     fileNameFor(*chosen.open, "passo"));
                      if (!path.isEmpty() && writeCopy(path, chosen, FileFormat::recording)) {
                          bench_->document.notices().post(savedNotice(path));
                      }
                  });
}

bool Saver::writeCopy(const QString& path, const Contents& contents, FileFormat format) {
    if (isOwnFile(path)) {
        warn(window_, say(TR("files", "That is your own document. Give the copy another name.")));
        return false;
    }
    return write(path, contents, format).has_value();
}

std::optional<QByteArray> Saver::write(const QString& path, const Contents& contents,
                                       FileFormat format) {
    // A run that has not moved since it was opened keeps the hash and the state of its file.
    std::map<std::string, FutureState> coming;
    for (const auto& [id, run] : contents.runs) {
        if (!run.standsWhereSaved()) {
            coming[id] = bench_->document.frames().fetch(run.recording.current().script, run.step);
        }
    }
    QByteArray digest;
    const bool written =
        runLongTask(window_, TR("files", "Save"), [&](const ProgressCallback& report) {
            States states;
            for (const auto& [id, state] : coming) {
                while (state->wait_for(std::chrono::milliseconds(20)) !=
                       std::future_status::ready) {
                    reportOrStop(report, static_cast<double>(states.size()) /
                                             static_cast<double>(coming.size()));
                }
                states.emplace(id, state->get());
            }
            digest = saveDocument(path, contents, format, states);
        });
    return written ? std::optional(digest) : std::nullopt;
}

} // namespace ui
