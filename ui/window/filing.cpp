#include "window/filing.h"

#include "export/export_menu.h"
#include "files/output_file.h"
#include "measurements/measurement_menu.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/long_task.h"
#include "widgets/messages.h"
#include "window/memory.h"
#include "window/recovery.h"

#include <QDir>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace ui {
namespace {

Text recordingKind() { return TR("files", "Passo recordings"); }

} // namespace

Filing::Filing(Workbench& bench, QWidget* window)
    : QObject(window), bench_(&bench), window_(window), autosave_(bench.document) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    connect(&bench.document, &Document::replayed, this, &Filing::checkReplay);
    connect(&autosave_, &Autosave::failed, this, [&bench](const QString& reason) {
        emit bench.document.remarked(
            TR("files", "Autosave isn't working, so save often. %1").with(reason.toStdString()));
    });
}

void Filing::fillMenu(QMenu* menu, Actions& actions) {
    actions.add(menu, "open", TR("files", "Open…"), {Qt::CTRL | Qt::Key_O}, [this] {
        if (const QString path = askToOpen(window_, recordingKind(), {"passo"}); !path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = makeMenu(menu, "recentMenu", TR("files", "Open recent"));
    menu->addMenu(recent);
    connect(menu, &QMenu::aboutToShow, recent,
            [recent] { recent->setEnabled(!recentFiles().isEmpty()); });
    fillOnOpening(recent, [this, recent] {
        for (const QString& path : recentFiles()) {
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

void Filing::open(const QString& path) {
    attempt(window_, [&] { load(openRecording(path)); });
}

void Filing::recover() { offerRecovery(window_, bench_->document, autosave_); }

void Filing::load(const Recorded& recorded) {
    bench_->player.pause();
    bench_->sweeper.clear();
    bench_->document.load(recorded.run);
    rememberFile(recorded.run.desk.path);
    unchecked_.push_back(recorded);
}

void Filing::checkReplay(const SavedStatePtr& saved, std::uint64_t hash) {
    std::erase_if(unchecked_, [&](const Recorded& recorded) {
        if (const Text doubt = recorded.doubtAbout(hash);
            recorded.run.saved == saved && !doubt.empty()) {
            emit bench_->document.remarked(doubt);
        }
        return recorded.run.saved == saved;
    });
}

bool Filing::save() {
    return bench_->document.desk().path.isEmpty() ? askAndSave()
                                                  : saveAs(bench_->document.desk().path);
}

bool Filing::askAndSave() {
    bench_->player.pause();
    const Document& document = bench_->document;
    const QString& old = document.desk().path;
    const QString path = askToSave(window_, recordingKind(),
                                   old.isEmpty() ? fileNameFor(document.scenario(), "passo") : old);
    return !path.isEmpty() && saveAs(path);
}

bool Filing::saveAs(const QString& path) {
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
        rememberFile(document.desk().path);
    }
    return saved;
}

bool Filing::mayClose() {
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

bool Filing::eventFilter(QObject* /*watched*/, QEvent* event) {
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
