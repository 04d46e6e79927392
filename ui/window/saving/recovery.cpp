#include "saving/recovery.h"

#include "controls/messages.h"

#include <QMessageBox>
#include <QPushButton>

namespace ui {

namespace {

QMessageBox::ButtonRole askAbout(const AbandonedAutosave& abandoned, QWidget* window) {
    QStringList titles;
    for (const Run& run : abandoned.runs()) {
        titles << "• " + (run.viewState.path.isEmpty()
                              ? say(run.recording.script().scenario().title)
                              : QFileInfo(run.viewState.path).fileName());
    }
    const QString when = QLocale().toString(abandoned.time(), QLocale::ShortFormat);
    const Text question =
        TR("files", "Passo was not closed properly. This unsaved work, from %1, can be recovered:");
    QMessageBox box(QMessageBox::Question, "Passo",
                    say(question.with(when.toStdString())) + "\n\n" + titles.join('\n'), {},
                    window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(box.addButton(say(TR("files", "Recover")), QMessageBox::AcceptRole));
    box.addButton(say(TR("files", "Discard")), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(say(TR("files", "Ask next time")), QMessageBox::RejectRole));
    box.exec();
    return box.buttonRole(box.clickedButton());
}

} // namespace

void offerRecovery(QWidget* window, Document& document, Autosave& autosave) {
    std::set<std::string> recovered;
    const auto isTaken = [&recovered](const Run& run) {
        return recovered.contains(run.recording.script().scenario().id);
    };
    for (AbandonedAutosave& abandoned : AbandonedAutosave::find()) {
        if (!abandoned.faults().isEmpty()) {
            warn(window, abandoned.faults().join('\n'));
        }
        // A scenario holds one run, so a second crash's work on it waits for the next start.
        if (abandoned.runs().empty() || std::ranges::any_of(abandoned.runs(), isTaken)) {
            continue;
        }
        const QMessageBox::ButtonRole answer = askAbout(abandoned, window);
        if (answer == QMessageBox::AcceptRole) {
            for (const Run& run : abandoned.runs()) {
                document.recover(run);
                recovered.insert(run.recording.script().scenario().id);
            }
        }
        if (answer == QMessageBox::DestructiveRole ||
            (answer == QMessageBox::AcceptRole && autosave.flush())) {
            abandoned.remove();
        }
    }
}

} // namespace ui
