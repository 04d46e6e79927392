#include "window/filing.h"

#include "text/failure.h"
#include "widgets/controls.h"
#include "widgets/long_task.h"
#include "window/memory.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>

namespace ui {
namespace {

QString recordingFilter() { return say(TR("files", "Passo recordings")) + " (*.passo)"; }

QString lastFolder() { return QFileInfo(recentFiles().value(0)).path(); }

} // namespace

Filing::Filing(Workbench& bench, QWidget* window)
    : QObject(window), bench_(&bench), window_(window) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    connect(&bench.document, &Document::framed, this, &Filing::checkReplay);
}

void Filing::fillMenu(QMenu* menu, Actions& actions) {
    actions.add(menu, "open", TR("files", "Open…"), {Qt::CTRL | Qt::Key_O}, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(window_, {}, lastFolder(), recordingFilter());
            !path.isEmpty()) {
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
}

void Filing::open(const QString& path) {
    try {
        load(openRecording(path));
    } catch (const std::exception& error) {
        complain(reasonFor(error));
    }
}

void Filing::load(const Recorded& recorded) {
    bench_->player.pause();
    bench_->sweeper.clear();
    bench_->document.load(recorded.run);
    rememberFile(recorded.run.desk.path);
    unchecked_ = recorded;
    checkReplay();
}

void Filing::checkReplay() {
    const Document& document = bench_->document;
    if (!unchecked_ || !document.isSettled() ||
        document.frame()->request.script != unchecked_->run.recording.current().script ||
        document.frame()->request.step != unchecked_->run.step) {
        return;
    }
    if (const Text doubt = std::exchange(unchecked_, {})->doubtAbout(document.frame()->hash);
        !doubt.empty()) {
        emit bench_->document.remarked(doubt);
    }
}

bool Filing::save() {
    return bench_->document.desk().path.isEmpty() ? askAndSave()
                                                  : saveAs(bench_->document.desk().path);
}

bool Filing::askAndSave() {
    bench_->player.pause();
    const Document& document = bench_->document;
    const QString name =
        QString::fromStdString(document.scenario().id).replace('/', '-') + ".passo";
    QFileDialog dialog(window_, {},
                       document.desk().path.isEmpty() ? QDir(lastFolder()).filePath(name)
                                                      : document.desk().path,
                       recordingFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("passo");
    return dialog.exec() == QDialog::Accepted && saveAs(dialog.selectedFiles().value(0));
}

bool Filing::saveAs(const QString& path) {
    Document& document = bench_->document;
    bench_->player.pause();
    document.endGesture();
    document.cancelSeek();
    const Run run = document.run();
    std::optional<std::uint64_t> hash =
        document.isSettled() ? std::optional(document.frame()->hash) : std::nullopt;
    const bool saved = runLongTask(window_, TR("files", "Save"), [&](const Report& report) {
        // The frame of the very last change may not have come yet.
        simcore::Playhead playhead{simcore::History(0)};
        const auto watch = [&](const simcore::Simulation& now) {
            return report(static_cast<double>(now.step()) / static_cast<double>(run.step));
        };
        if (!hash && playhead.seek(run.recording.script(), run.step, watch) !=
                         simcore::Arrival::interrupted) {
            hash = playhead.simulation().hash();
        }
        if (hash) {
            saveRecording(path, run, *hash);
        }
    });
    if (saved) {
        document.markSaved(QFileInfo(path).absoluteFilePath());
        rememberFile(document.desk().path);
    }
    return saved;
}

bool Filing::mayClose() {
    Document& document = bench_->document;
    for (const simcore::Scenario* scenario : document.unsaved()) {
        document.open(*scenario);
        QMessageBox box(QMessageBox::Question, "Passo",
                        say(TR("files", "Save the changes to “%1”?").with(scenario->title)),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
        const int answer = box.exec();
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
        if (event->type() == QEvent::Drop) {
            open(url.toLocalFile());
        }
    }
    return true;
}

void Filing::complain(const QString& reason) const {
    auto* box = new QMessageBox(QMessageBox::Warning, "Passo", reason, QMessageBox::Ok, window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace ui
