#include "saving/recovery.h"

#include "controls/messages.h"
#include "saving/questions.h"

#include <QMessageBox>
#include <QPushButton>

namespace ui {

namespace {

QMessageBox::ButtonRole askAbout(const AbandonedAutosave& abandoned, QWidget* window) {
    QStringList titles;
    for (const auto& [id, run] : abandoned.contents().runs) {
        titles << say(run.scenario().title);
    }
    const QString when = QLocale().toString(abandoned.time(), QLocale::ShortFormat);
    const Text question =
        abandoned.otherComputer().isEmpty()
            ? TR("files",
                 "Passo was not closed properly. This unsaved work, from %1, can be recovered:")
            : TR("files", "On the computer “%2”, Passo was not closed properly or is still open. "
                          "This unsaved work, from %1, can be recovered:");
    QMessageBox box(
        QMessageBox::Question, "Passo",
        say(question.with(when.toStdString(), abandoned.otherComputer().toStdString())) + "\n\n" +
            nameOf(abandoned.origin()) + '\n' + titles.join(" · "),
        {}, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(box.addButton(say(TR("files", "Recover")), QMessageBox::AcceptRole));
    box.addButton(say(TR("files", "Discard")), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(say(TR("files", "Ask next time")), QMessageBox::RejectRole));
    box.exec();
    return box.buttonRole(box.clickedButton());
}

} // namespace

void offerRecovery(QWidget* window, Document& document, Autosave& autosave) {
    for (AbandonedAutosave& abandoned : AbandonedAutosave::find()) {
        if (!abandoned.faults().isEmpty()) {
            warn(window, abandoned.faults().join('\n'));
        }
        // A window holds one document, so once that has unsaved work the rest wait for the next
        // start.
        if (abandoned.contents().runs.empty() || document.isModified()) {
            continue;
        }
        const QMessageBox::ButtonRole answer = askAbout(abandoned, window);
        if (answer == QMessageBox::AcceptRole) {
            document.replace(abandoned.contents(), abandoned.origin(), false);
            if (!abandoned.corrections().empty()) {
                document.notices().post(abandoned.corrections());
            }
        }
        if (answer == QMessageBox::DestructiveRole ||
            (answer == QMessageBox::AcceptRole && autosave.flush())) {
            abandoned.remove();
        }
    }
}

} // namespace ui
