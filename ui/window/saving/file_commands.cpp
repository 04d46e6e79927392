#include "saving/file_commands.h"

#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/long_task.h"
#include "controls/messages.h"
#include "files/output_file.h"
#include "menus/export_menu.h"
#include "menus/measurement_menu.h"
#include "saving/recovery.h"
#include "settings/preferences.h"

#include <QDir>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace ui {
namespace {

Text recordingKind() { return TR("files", "Passo recordings"); }

} // namespace

FileCommands::FileCommands(Workbench& bench, QWidget* window)
    : QObject(window), bench_(&bench), window_(window), autosave_(bench.document) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    connect(&bench.document.frames(), &FrameSource::replayed, this, &FileCommands::checkReplay);
    connect(&autosave_, &Autosave::failed, this, [&bench](const QString& reason) {
        bench.document.notices().post(
            TR("files", "Autosave isn't working, so save often. %1").with(reason.toStdString()));
    });
}

void FileCommands::fillMenu(QMenu* menu, Actions& actions) {
    actions.add(menu, "open", TR("files", "Open…"), {Qt::CTRL | Qt::Key_O}, [this] {
        if (const QString path = askToOpen(window_, recordingKind(), {"passo"}); !path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = makeMenu(menu, "recentMenu", TR("files", "Open recent"));
    menu->addMenu(recent);
    connect(menu, &QMenu::aboutToShow, recent,
            [recent] { recent->setEnabled(!preferences::recentFiles().isEmpty()); });
    fillOnOpening(recent, [this, recent] {
        for (const QString& path : preferences::recentFiles()) {
            recent->addAction(asMenuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { open(path); });
        }
    });
    actions.add(menu, "save", TR("files", "Save"), {Qt::CTRL | Qt::Key_S}, [this] { save(); });
    actions.add(menu, "saveAs", TR("files", "Save as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                [this] { askAndSave(); });
    menu->addSeparator();
    QMenu* exports = makeMenu(menu, "exportMenu", TR("export", "Export"));
    fillExportMenu(exports, actions, *bench_);
    QMenu* measurements = makeMenu(menu, "measurementMenu", TR("measurements", "Measurements"));
    fillMeasurementMenu(measurements, actions, bench_->document);
    menu->addMenu(exports);
    menu->addMenu(measurements);
    menu->addSeparator();
}

void FileCommands::open(const QString& path) {
    attempt(window_, [&] { load(openRecording(path)); });
}

void FileCommands::recover() { offerRecovery(window_, bench_->document, autosave_); }

void FileCommands::load(const RecordingFile& recorded) {
    bench_->player.pause();
    bench_->sweeper.clear();
    bench_->document.load(recorded.run);
    preferences::addRecentFile(recorded.run.viewState.path);
    unchecked_.push_back(recorded);
}

void FileCommands::checkReplay(const SavedStatePtr& saved, std::uint64_t hash) {
    std::erase_if(unchecked_, [&](const RecordingFile& recorded) {
        if (const Text doubt = recorded.doubtAbout(hash);
            recorded.run.saved == saved && !doubt.empty()) {
            bench_->document.notices().post(doubt);
        }
        return recorded.run.saved == saved;
    });
}

bool FileCommands::save() {
    return bench_->document.viewState().path.isEmpty() ? askAndSave()
                                                       : saveAs(bench_->document.viewState().path);
}

bool FileCommands::askAndSave() {
    bench_->player.pause();
    const Document& document = bench_->document;
    const QString& old = document.viewState().path;
    const QString path = askToSave(window_, recordingKind(),
                                   old.isEmpty() ? fileNameFor(document.scenario(), "passo") : old);
    return !path.isEmpty() && saveAs(path);
}

bool FileCommands::saveAs(const QString& path) {
    Document& document = bench_->document;
    bench_->player.pause();
    document.endGesture();
    document.cancelSeek();
    const Run run = document.run();
    const auto state = document.stateNow();
    const bool saved = runLongTask(window_, TR("files", "Save"), [&](const Report& report) {
        while (state.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            reportOrStop(report, 0);
        }
        saveRecording(path, run, state.get());
    });
    if (saved) {
        document.markSaved(QFileInfo(path).absoluteFilePath());
        preferences::addRecentFile(document.viewState().path);
    }
    return saved;
}

bool FileCommands::mayClose() {
    Document& document = bench_->document;
    for (const Run& run : document.unsaved()) {
        document.open(run.recording.script().scenario());
        QMessageBox box(
            QMessageBox::Question, "Passo",
            say(TR("files", "Save the changes to “%1”?").with(document.scenario().title)),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
        if (document.unsaved().size() > 1) {
            box.addButton(QMessageBox::NoToAll)->setText(say(TR("files", "Discard all")));
        }
        const int answer = box.exec();
        if (answer == QMessageBox::NoToAll) {
            break;
        }
        if (answer == QMessageBox::Cancel || (answer == QMessageBox::Save && !save())) {
            return false;
        }
    }
    return true;
}

bool FileCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QUrl url = drop->mimeData()->urls().value(0);
    if (url.isLocalFile()) {
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        static const QStringList tables{"csv", "tsv", "txt", "dat"};
        const QString path = url.toLocalFile();
        if (event->type() == QEvent::Drop && tables.contains(QFileInfo(path).suffix().toLower())) {
            importMeasurements(window_, bench_->document, path);
        } else if (event->type() == QEvent::Drop) {
            open(path);
        }
    }
    return true;
}

} // namespace ui
