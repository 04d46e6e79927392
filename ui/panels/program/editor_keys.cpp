// What the keys do in the editor.
#include "controls/controls.h"
#include "program/code_editor.h"
#include "program/indentation.h"
#include "program/python_scanner.h"
#include "program/vocabulary.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

namespace ui {

void CodeEditor::setUpCompletion() {
    completer_->setWidget(this);
    completer_->setModel(new QStringListModel(completer_));
    identify(completer_->popup(), "completions", TR("program", "Suggestions"));
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& name) {
                const int place = textCursor().position();
                insertPlainText(name.mid(place - startOfName(source(), place)));
            });
}

void CodeEditor::offerCompletions(bool wasAsked) {
    constexpr qsizetype fewestLetters = 3;
    const QString text = source();
    const int place = textCursor().position();
    const qsizetype start = startOfName(text, place);
    const bool isDue = wasAsked || place - start >= fewestLetters ||
                       (start > 0 && text[start - 1] == '.') ||
                       (place > start && completer_->popup()->isVisible());
    const QStringList names = isDue ? completionsAt(text, place) : QStringList();
    static_cast<QStringListModel*>(completer_->model())->setStringList(names);
    if (names.isEmpty()) {
        completer_->popup()->hide();
        return;
    }
    completer_->popup()->setFont(font());
    QRect below = cursorRect().translated(
        viewport()->pos() -
        QPoint(fontMetrics().horizontalAdvance(text.mid(start, place - start)) + 4, 0));
    below.setWidth(completer_->popup()->sizeHintForColumn(0) + 30);
    completer_->complete(below);
    completer_->popup()->setCurrentIndex({});
}

std::function<void()> CodeEditor::commandFor(const QKeyEvent& event) {
    const bool withControl = event.modifiers().testFlag(Qt::ControlModifier) &&
                             !event.modifiers().testFlag(Qt::AltModifier);
    if (event.key() == Qt::Key_F4 && event.modifiers() == Qt::NoModifier) {
        return [this] { emit lineChosen(textCursor().blockNumber() + 1); };
    }
    if (event.key() == Qt::Key_Escape && completer_->popup()->isVisible()) {
        return [this] { completer_->popup()->hide(); };
    }
    switch (withControl ? event.key() : 0) {
    case Qt::Key_F:
        return [this] { emit findWanted(); };
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return [this] { zoomBy(1); };
    case Qt::Key_Minus:
        return [this] { zoomBy(-1); };
    case Qt::Key_0:
        return [this] { zoomBy(-zoom_); };
    case Qt::Key_Space:
        if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            return [this] {
                showHelp(textCursor().position(),
                         viewport()->mapToGlobal(cursorRect().bottomLeft()));
            };
        }
        return [this] { offerCompletions(true); };
    default:
        return {};
    }
}

bool CodeEditor::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress
                          ? static_cast<QKeyEvent*>(event)
                          : nullptr;
    if (key != nullptr && event->type() == QEvent::ShortcutOverride && commandFor(*key)) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

bool CodeEditor::editIndentation(const QKeyEvent& event) {
    QTextCursor cursor = textCursor();
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        breakLine(cursor);
        break;
    case Qt::Key_Tab:
        indent(cursor);
        break;
    case Qt::Key_Backtab:
        shiftLines(cursor, -1);
        break;
    case Qt::Key_Backspace:
        if (!removeLevel(cursor)) {
            return false;
        }
        break;
    default:
        return false;
    }
    setTextCursor(cursor);
    ensureCursorVisible();
    return true;
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (const std::function<void()> command = commandFor(*event)) {
        command();
        return;
    }
    // Tab takes the first name. Enter takes only one that was picked, since a line may end with a
    // name that is the start of another.
    if (QAbstractItemView* list = completer_->popup(); list->isVisible()) {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (event->key() == Qt::Key_Tab || (isEnter && list->currentIndex().isValid())) {
            const QString name =
                (list->currentIndex().isValid() ? list->currentIndex() : list->model()->index(0, 0))
                    .data()
                    .toString();
            list->hide();
            emit completer_->activated(name);
            return;
        }
    }
    if (!editIndentation(*event)) {
        QPlainTextEdit::keyPressEvent(event);
    }
    const QString typed = event->text();
    if (typed == ":") {
        alignWithHead(textCursor());
    }
    if (typed.size() == 1 && (isNameCharacter(typed[0]) || typed == ".")) {
        offerCompletions(false);
    } else if (event->key() != Qt::Key_Shift) {
        completer_->popup()->hide();
    }
    event->accept(); // Otherwise the list would act on the key too.
}

} // namespace ui
