#include "saving/file_commands.h"

#include "controllers/modal_wait.h"
#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/long_task.h"
#include "controls/messages.h"
#include "controls/value_field.h"
#include "menus/course_menu.h"
#include "menus/export_menu.h"
#include "menus/measurement_menu.h"
#include "menus/pattern_menu.h"
#include "reading/packed_course.h"
#include "run/merging.h"
#include "saving/paths_by_kind.h"
#include "saving/questions.h"
#include "saving/recovery.h"
#include "settings/preferences.h"
#include "storage/pattern_file.h"
#include "task/failure.h"

#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QSessionManager>

namespace ui {
namespace {

/// Reading runs the set-up of each program, which may take seconds. Empty after an error or Cancel.
std::vector<DocumentFile> readInBackground(QWidget* parent, const QStringList& paths) {
    std::vector<DocumentFile> files;
    const bool isRead = runLongTask(parent, documentKind(), [&](const ProgressCallback& report) {
        for (const QString& path : paths) {
            files.push_back(openDocument(path));
            reportOrStop(report,
                         static_cast<double>(files.size()) / static_cast<double>(paths.size()));
        }
    });
    return isRead ? files : std::vector<DocumentFile>();
}

/// macOS hands over a double-clicked file as an event, and not on the command line.
class FileOpenFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) {
            return false;
        }
        static_cast<FileCommands*>(parent())->open({static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }
};

} // namespace

FileCommands::FileCommands(Workbench& bench, QWidget* window)
    : QObject(window), bench_(&bench), window_(window), saver_(bench, window),
      autosave_(bench.document), session_(bench) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    qGuiApp->installEventFilter(new FileOpenFilter(this));
    connect(&autosave_, &Autosave::failed, this, [&bench](const QString& reason) {
        bench.document.notices().post(
            TR("files", "Autosave isn't working, so save often. %1").with(reason.toStdString()));
    });
    // Somebody who goes on working has not logged out after all.
    for (const auto worked : {&Document::edited, &Document::drafted}) {
        connect(&bench.document, worked, this, [this] {
            agreedToQuit_ = false;
            autosave_.setKeptOnExit(false);
        });
    }
    connect(&bench.programmer, &Programmer::aboutToRun, this, [this] {
        autosave_.flush();
        session_.save(); // It holds a lesson's run.
    });
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this](QSessionManager& desktop) {
        const bool hasQuestion = bench_->document.isModified() || !bench_->study.progress().flush();
        if (mayLogOut(hasQuestion && desktop.allowsInteraction())) {
            desktop.release();
        } else {
            desktop.cancel();
        }
    });
}

void FileCommands::fillMenu(QMenu* menu, Actions& actions) {
    addOpeningActions(menu, actions);
    actions.add(menu, "save", TR("files", "Save"), {Qt::CTRL | Qt::Key_S},
                [this] { saver_.save(); });
    actions.add(menu, "saveAs", TR("files", "Save as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                [this] { saver_.askAndSave(); });
    actions.add(menu, "share", TR("files", "Share with the class…"), {},
                [this] { saver_.askAndShare(); });
    menu->addSeparator();
    addRunActions(menu, actions);
    menu->addSeparator();
    QMenu* exports = makeMenu(menu, "exportMenu", TR("export", "Export"));
    actions.add(exports, "exportRecording", TR("export", "Recording of this run…"), {},
                [this] { saver_.askAndExportRun(); });
    fillExportMenu(exports, actions, *bench_);
    QMenu* measurements = makeMenu(menu, "measurementMenu", TR("measurements", "Measurements"));
    fillMeasurementMenu(measurements, actions, *bench_);
    menu->addMenu(exports);
    menu->addMenu(measurements);
    menu->addSeparator();
}

void FileCommands::addOpeningActions(QMenu* menu, Actions& actions) {
    actions.add(menu, "new", TR("files", "New document"), {Qt::CTRL | Qt::Key_N},
                [this] { startNew(); });
    actions.add(menu, "open", TR("files", "Open…"), {Qt::CTRL | Qt::Key_O}, [this] {
        if (const QString path = askToOpen(window_, documentKind(),
                                           {"passo", packedCourseEnding, "py", "rle", "cells"});
            !path.isEmpty()) {
            open({path});
        }
    });
    QMenu* recent = makeMenu(menu, "recentMenu", TR("files", "Open recent"));
    menu->addMenu(recent);
    connect(menu, &QMenu::aboutToShow, recent,
            [recent] { recent->setEnabled(!preferences::recentFiles().isEmpty()); });
    fillOnOpening(recent, [this, recent] {
        for (const QString& path : preferences::recentFiles()) {
            recent->addAction(asMenuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { open({path}); });
        }
    });
}

void FileCommands::addRunActions(QMenu* menu, Actions& actions) {
    Document& document = bench_->document;
    QMenu* runs = makeMenu(menu, "runsMenu", TR("files", "Runs in this document"));
    menu->addMenu(runs);
    connect(menu, &QMenu::aboutToShow, runs,
            [runs, &document] { runs->setEnabled(!document.contents().runs.empty()); });
    fillOnOpening(runs, [runs, &document] {
        std::vector<const simcore::Scenario*> all = document.contents().programs();
        std::ranges::transform(simcore::catalog(), std::inserter(all, all.begin()),
                               [](const simcore::Scenario& each) { return &each; });
        for (const simcore::Scenario* scenario : all) {
            if (document.contents().has(*scenario)) {
                addChoice(runs, asMenuText(say(scenario->title)),
                          document.showsOwnRun() && scenario == &document.scenario(),
                          [&document, scenario] { document.open(*scenario); });
            }
        }
    });
    actions.add(menu, "insertFile", TR("files", "Insert from a file…"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [this] {
                    if (const QString path = askToOpen(window_, documentKind(), {"passo"});
                        !path.isEmpty()) {
                        insert(path);
                    }
                });
    actions.enableWhen(actions.add(menu, "keepRun", TR("files", "Keep this run"),
                                   {Qt::CTRL | Qt::Key_K}, [&document] { document.keepRun(); }),
                       [&document] { return !document.showsOwnRun(); });
    actions.enableWhen(actions.add(menu, "ownRun", TR("files", "Back to my run"), {},
                                   [this] { bench_->study.showOwnRun(); }),
                       [&document] { return document.showsLessonRun(); });
    actions.enableWhen(
        actions.add(menu, "removeRun", TR("files", "Remove this run"), {}, [this] { removeRun(); }),
        [&document] { return document.showsOwnRun(); });
}

void FileCommands::startNew() {
    if (mayDiscard()) {
        bench_->document.replace({}, {}, true);
    }
}

void FileCommands::open(const QStringList& paths) {
    const PathsByKind sorted(paths);
    for (const QString& course : sorted.courses) {
        attempt(window_, [&] { bench_->study.addCourse(course); });
    }
    if (!sorted.documents.isEmpty()) {
        openDocuments(sorted.documents);
    }
    for (const QString& program : sorted.programs) {
        attempt(window_, [&] { bench_->programmer.openFile(program); });
    }
    for (const QString& pattern : sorted.patterns) {
        attempt(window_, [&] { startFromPattern(*bench_, readPatternFile(pattern)); });
    }
    importTables(sorted.tables);
}

void FileCommands::importTables(const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    if (bench_->programmer.isBusy()) {
        // A program has no quantities to compare with until it has started.
        connect(
            &bench_->programmer, &Programmer::changed, this, [this, paths] { importTables(paths); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    // Each table has a dialog of its own, which waits for the one before.
    whenNoDialogIsOpen(this, [this, paths] {
        importMeasurements(window_, bench_->document, paths.first());
        importTables(paths.sliced(1));
    });
}

void FileCommands::openDocuments(const QStringList& paths) {
    // A bad file is refused before any question.
    std::vector<DocumentFile> files = readInBackground(window_, paths);
    const QByteArray digest = bench_->document.origin().digest;
    if (files.empty() || !mayDiscard()) {
        return;
    }
    // The answer may have saved one of these very files.
    if (digest != bench_->document.origin().digest) {
        files = readInBackground(window_, paths);
    }
    if (!files.empty()) {
        attempt(window_, [&] { load(files); });
    }
}

void FileCommands::load(const std::vector<DocumentFile>& files) {
    if (files.size() == 1) {
        const DocumentFile& file = files.front();
        bench_->document.replace(file.contents, {file.path, file.digest, file.contents}, true);
        preferences::addRecentFile(file.path);
    } else {
        Contents joined;
        for (const DocumentFile& file : files) {
            insertInto(joined, file.contents);
        }
        joined.open = files.front().contents.open;
        bench_->document.replace(joined, {}, false);
    }
    postCorrections(files);
}

void FileCommands::insert(const QString& path) {
    for (const DocumentFile& file : readInBackground(window_, {path})) {
        attempt(window_, [&] {
            bench_->player.pause();
            bench_->document.insert(file.contents, TR("undo", "Insertion of a file"));
            postCorrections({file});
        });
    }
}

void FileCommands::postCorrections(const std::vector<DocumentFile>& files) {
    Text all;
    for (const DocumentFile& file : files) {
        if (!file.corrections.empty()) {
            all = all.empty() ? file.corrections
                              : simcore::symbols("%1\n%2").with(all, file.corrections);
        }
    }
    if (!all.empty()) {
        bench_->document.notices().post(all);
    }
}

void FileCommands::removeRun() {
    Document& document = bench_->document;
    bench_->player.pause();
    if (mayDropRun(window_, document)) {
        const Text title = document.scenario().title;
        document.reset(TR("undo", "Removal of a run"));
        if (document.contents().open != nullptr) {
            document.open(*document.contents().open);
        }
        document.notices().post(
            TR("files", "The run of “%1” was removed. Undo brings it back.").with(title));
    }
}

void FileCommands::resume() { session_.restore(); }

void FileCommands::recover() { offerRecovery(window_, bench_->document, autosave_); }

bool FileCommands::mayDiscard(bool withProgress) {
    finishTyping();
    bench_->player.pause();
    const bool modified = bench_->document.isModified();
    if (!modified && !withProgress) {
        return true;
    }
    const SaveAnswer answer = askToSaveChanges(window_, bench_->document, withProgress);
    if (answer != SaveAnswer::save) {
        return answer == SaveAnswer::discard;
    }
    if (modified && !saver_.save()) {
        return false;
    }
    if (withProgress) {
        exportUnsavedHandIns(window_, *bench_);
    }
    return !withProgress || bench_->study.progress().flush();
}

bool FileCommands::mayQuit() {
    agreedToQuit_ = agreedToQuit_ || mayDiscard(!bench_->study.progress().flush());
    session_.save();
    return agreedToQuit_;
}

bool FileCommands::mayLogOut(bool mayAsk) {
    finishTyping();
    // The desktop may end Passo at any moment, also while the question is open.
    autosave_.flush();
    session_.save();
    if (mayAsk) {
        return mayQuit();
    }
    autosave_.setKeptOnExit(true);
    agreedToQuit_ = true;
    return true;
}

bool FileCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    QStringList paths;
    for (const QUrl& url : drop->mimeData()->urls()) {
        paths += url.isLocalFile() ? QStringList{url.toLocalFile()} : QStringList();
    }
    if (!paths.isEmpty()) {
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            open(paths);
        }
    }
    return true;
}

} // namespace ui
