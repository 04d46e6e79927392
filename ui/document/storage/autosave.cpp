#include "storage/autosave.h"

#include "files/input_file.h"
#include "files/output_file.h"
#include "storage/recording_file.h"
#include "task/failure.h"

#include <QStandardPaths>
#include <QUuid>

namespace ui {

namespace {

/// Beside each copy, a file with this ending names the recording that the run belongs in.
constexpr const char* originEnding = ".origin";

QDir autosaveRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave"};
}

} // namespace

Autosave::Autosave(Document& document)
    : document_(&document),
      folder_(autosaveRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(folder_.path() + ".lock") {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(2000);
    connect(&timer_, &QTimer::timeout, this, &Autosave::save);
    // Not restarted by each edit, or someone who never rests would never be saved.
    const auto soon = [this] {
        if (!timer_.isActive()) {
            timer_.start();
        }
    };
    connect(&document, &Document::edited, this, soon);
    connect(&document, &Document::historyChanged, this, soon);
}

Autosave::~Autosave() {
    writer_.waitForDone();
    // After an exception the user has not been asked about unsaved work.
    if (std::uncaught_exceptions() == 0) {
        folder_.removeRecursively();
    }
}

void Autosave::save() {
    if (writer_.activeThreadCount() > 0) {
        timer_.start();
    } else {
        writer_.start([this, runs = document_->unsaved()] { write(runs); });
    }
}

bool Autosave::flush() {
    writer_.waitForDone();
    write(document_->unsaved());
    return !failing_;
}

void Autosave::write(const std::vector<Run>& runs) {
    try {
        // The lock comes first, so that no other Passo takes the new folder for an orphan.
        if (!runs.empty() && !lock_.isLocked() && autosaveRoot().mkpath(".") && lock_.tryLock()) {
            folder_.mkpath(".");
        }
        QStringList stale = QDir(folder_.path()).entryList(QDir::Files);
        for (const Run& run : runs) {
            const QString name = fileNameFor(run.recording.script().scenario(), "passo");
            writeFile(folder_.filePath(name + originEnding), run.viewState.path.toUtf8());
            writeFile(folder_.filePath(name), writeRecording(run));
            stale.removeAll(name);
            stale.removeAll(name + originEnding);
        }
        for (const QString& name : std::as_const(stale)) {
            folder_.remove(name);
        }
        failing_ = false;
    } catch (const std::exception& error) {
        if (!failing_.exchange(true)) {
            emit failed(reasonFor(error));
        }
    }
}

std::vector<AbandonedAutosave> AbandonedAutosave::find() {
    std::vector<AbandonedAutosave> all;
    for (const QFileInfo& entry :
         autosaveRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        AbandonedAutosave found;
        found.folder_ = entry.filePath();
        found.time_ = entry.lastModified();
        found.lock_ = std::make_unique<QLockFile>(entry.filePath() + ".lock");
        found.lock_->setStaleLockTime(0); // A lock is stale when its process has gone, not by age.
        if (!found.lock_->tryLock()) {
            continue;
        }
        for (const QFileInfo& file : found.folder_.entryInfoList({"*.passo"}, QDir::Files)) {
            try {
                Run run = openRecording(file.filePath()).run;
                const QString origin = file.filePath() + originEnding;
                run.viewState.path =
                    QFile::exists(origin) ? QString::fromUtf8(readFile(origin, 1)) : "";
                found.runs_.push_back(std::move(run));
                found.files_ << file.fileName() << file.fileName() + originEnding;
            } catch (const simcore::BadInput& error) {
                found.faults_ << reasonFor(error);
                QFile::rename(file.filePath(), file.filePath() + ".unreadable");
                found.faults_.last().replace(file.filePath(), file.filePath() + ".unreadable");
            }
        }
        if (found.runs_.empty() && found.faults_.isEmpty()) {
            found.remove();
        } else {
            all.push_back(std::move(found));
        }
    }
    return all;
}

void AbandonedAutosave::remove() {
    for (const QString& name : std::as_const(files_)) {
        folder_.remove(name);
    }
    autosaveRoot().rmdir(folder_.dirName());
}

} // namespace ui
