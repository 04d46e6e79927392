#include "storage/autosave.h"

#include "files/input_file.h"
#include "files/output_file.h"
#include "run/merging.h"
#include "storage/document_file.h"
#include "task/failure.h"

#include <QStandardPaths>
#include <QSysInfo>
#include <QUuid>

namespace ui {

namespace {

constexpr const char* copyName = "document.passo";
/// Beside a copy, files with these endings hold the path and the digest of its origin.
constexpr const char* originEnding = ".origin";
constexpr const char* digestEnding = ".digest";

QDir autosaveRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave"};
}

/// What QLockFile calls this computer. On Windows that is not quite its host name.
QString nameInLocks() {
#ifdef Q_OS_WIN
    return qEnvironmentVariable("COMPUTERNAME");
#else
    return QSysInfo::machineHostName();
#endif
}

QByteArray bytesIfAny(const QString& path) {
    return QFile::exists(path) ? readFile(path, 1) : QByteArray();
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
    connect(&document, &Document::drafted, this, soon);
    connect(&document, &Document::historyChanged, this, soon);

    // A Passo on another computer can't tell that this one is alive, and may take the copy away.
    connect(&watchdog_, &QTimer::timeout, this, [this] {
        if (document_->isModified() && !QFile::exists(folder_.filePath(copyName))) {
            save();
        }
    });
    watchdog_.start(10'000);
}

Autosave::~Autosave() {
    writer_.waitForDone();
    // After an exception the user has not been asked about unsaved work.
    if (std::uncaught_exceptions() == 0 && !keptOnExit_) {
        folder_.removeRecursively();
    }
}

Contents Autosave::unsavedContents() const {
    return document_->isModified() ? document_->contents() : Contents();
}

void Autosave::save() {
    if (writer_.activeThreadCount() > 0) {
        timer_.start();
    } else {
        writer_.start([this, contents = unsavedContents(), origin = document_->origin()] {
            write(contents, origin);
        });
    }
}

bool Autosave::flush() {
    writer_.waitForDone();
    write(unsavedContents(), document_->origin());
    return !failing_;
}

void Autosave::write(const Contents& contents, const Origin& origin) {
    try {
        if (contents.runs.empty()) {
            folder_.removeRecursively();
        } else {
            // The lock comes first, so that no other Passo takes the new folder for abandoned.
            if (autosaveRoot().mkpath(".") && (lock_.isLocked() || lock_.tryLock())) {
                folder_.mkpath(".");
            }
            const QString path = folder_.filePath(copyName);
            writeFile(path + originEnding, origin.path.toUtf8());
            writeFile(path + digestEnding, origin.digest);
            writeFile(path, writeDocument(contents, FileFormat::document));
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
        if (!found.claim()) {
            continue;
        }
        // Release 0.1 wrote a file for each scenario.
        for (const QFileInfo& file : found.folder_.entryInfoList({"*.passo"}, QDir::Files)) {
            found.read(file);
        }
        if (!found.contents_.runs.empty() || !found.faults_.isEmpty()) {
            all.push_back(std::move(found));
        } else if (found.otherComputer_.isEmpty()) {
            found.remove();
        }
    }
    return all;
}

bool AbandonedAutosave::claim() {
    lock_ = std::make_unique<QLockFile>(folder_.path() + ".lock");
    lock_->setStaleLockTime(0); // A lock is stale when its process has gone, not by age.
    if (lock_->tryLock()) {
        return true;
    }
    // With home folders on a network, nobody can tell whether another computer's process has gone.
    QString computer;
    if (lock_->getLockInfo(nullptr, &computer, nullptr) && computer != nameInLocks()) {
        otherComputer_ = computer;
    }
    return !otherComputer_.isEmpty();
}

void AbandonedAutosave::read(const QFileInfo& file) {
    const QString path = file.filePath();
    try {
        const DocumentFile copy = openDocument(path);
        // Runs from several files make a new document.
        origin_ = contents_.runs.empty()
                      ? Origin{QString::fromUtf8(bytesIfAny(path + originEnding)),
                               bytesIfAny(path + digestEnding)}
                      : Origin();
        insertInto(contents_, copy.contents);
        corrections_ = copy.corrections.empty() ? corrections_ : copy.corrections;
        files_ << path << path + originEnding << path + digestEnding;
    } catch (const simcore::BadInput& error) {
        QFile::rename(path, path + ".unreadable");
        faults_ << reasonFor(error).replace(path, path + ".unreadable");
    }
}

void AbandonedAutosave::remove() {
    for (const QString& path : std::as_const(files_)) {
        QFile::remove(path);
    }
    autosaveRoot().rmdir(folder_.dirName());
}

} // namespace ui
