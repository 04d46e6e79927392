#include "program/find_bar.h"

#include "controls/controls.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ui {

FindBar::FindBar(QPlainTextEdit& editor)
    : editor_(&editor), words_(new QLineEdit), count_(makeLabel("muted")) {
    setRole(this, "footer");
    identify(words_, "findInProgram", TR("program", "Find"));
    onLanguage(words_, [this] {
        words_->setPlaceholderText(words_->accessibleName());
        showCount();
    });
    count_->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    row->addWidget(words_, 1);
    row->addWidget(count_);
    words_->installEventFilter(this);
    connect(words_, &QLineEdit::textChanged, this, [this] { find(0); });
    hide();
}

void FindBar::open() {
    show();
    if (const QString selected = editor_->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) {
        words_->setText(selected);
    }
    words_->selectAll();
    words_->setFocus();
}

void FindBar::find(int direction) {
    const QString words = words_->text();
    const QTextDocument& text = *editor_->document();
    const QTextCursor from = editor_->textCursor();
    const auto way = direction < 0 ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor found =
        direction == 0 ? text.find(words, from.selectionStart()) : text.find(words, from, way);
    if (found.isNull()) {
        found = text.find(words, direction < 0 ? text.characterCount() - 1 : 0, way);
    }
    if (!found.isNull()) {
        editor_->setTextCursor(found);
    }
    showCount();
}

void FindBar::showCount() {
    const qsizetype count = editor_->toPlainText().count(words_->text(), Qt::CaseInsensitive);
    count_->setText(words_->text().isEmpty() ? QString()
                                             : say(TR("program", "Matches: %1").with(count)));
}

bool FindBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool goesOn = (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
                        !key->modifiers().testFlag(Qt::ControlModifier);
    if (!goesOn && key->key() != Qt::Key_Escape) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress && goesOn) {
        find(key->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (event->type() == QEvent::KeyPress) {
        editor_->setFocus();
        hide();
    }
    return true;
}

} // namespace ui
