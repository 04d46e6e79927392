#include "program/indentation.h"

#include "program/python_scanner.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace ui {
namespace {

constexpr int level = 4;

QString indentationOf(const QString& line) {
    return line.left(std::ranges::find_if(line, [](QChar c) { return c != ' ' && c != '\t'; }) -
                     line.begin());
}

/// A file that came with tabs keeps them, since Python doesn't let the two be mixed.
QString levelIn(const QTextCursor& cursor) {
    return cursor.document()->toPlainText().contains("\n\t") ? QString('\t') : QString(level, ' ');
}

void setIndentation(const QTextBlock& block, const QString& indentation) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                        static_cast<int>(indentationOf(block.text()).size()));
    cursor.insertText(indentation);
}

QString oneLevelLess(const QString& indentation) {
    return indentation.isEmpty()
               ? indentation
               : indentation.chopped(
                     indentation.endsWith('\t') ? 1 : (indentation.size() - 1) % level + 1);
}

} // namespace

void breakLine(QTextCursor& cursor) {
    static const QRegularExpression endsBlock(R"(^(return|pass|break|continue|raise)\b)");
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString code = maskedCode(before).remove('#').trimmed();
    QString indentation = indentationOf(before);
    if (!code.isEmpty() && QString(":([{").contains(code.back())) {
        indentation += levelIn(cursor);
    } else if (code.contains(endsBlock)) {
        indentation = oneLevelLess(indentation);
    }
    cursor.insertText('\n' + indentation);
    cursor.endEditBlock();
}

void shiftLines(const QTextCursor& cursor, int direction) {
    const QString step = levelIn(cursor);
    const QTextBlock last =
        cursor.document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1));
    QTextCursor edit = cursor;
    edit.beginEditBlock();
    for (QTextBlock block = cursor.document()->findBlock(cursor.selectionStart());
         block != last.next(); block = block.next()) {
        const QString present = indentationOf(block.text());
        if (!block.text().isEmpty()) {
            setIndentation(block, direction > 0 ? present + step : oneLevelLess(present));
        }
    }
    edit.endEditBlock();
}

void indent(QTextCursor& cursor) {
    const QString step = levelIn(cursor);
    if (cursor.hasSelection()) {
        shiftLines(cursor, 1);
    } else {
        cursor.insertText(step.mid(cursor.positionInBlock() % step.size()));
    }
}

bool removeLevel(QTextCursor& cursor) {
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    if (cursor.hasSelection() || before.isEmpty() || indentationOf(before) != before) {
        return false;
    }
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                        static_cast<int>(before.size() - oneLevelLess(before).size()));
    cursor.removeSelectedText();
    return true;
}

void alignWithHead(const QTextCursor& cursor) {
    static const QRegularExpression continuation(R"(^\s*(else|elif .*|except.*|finally):$)");
    const QTextBlock block = cursor.block();
    const QString indentation = indentationOf(block.text());
    // If it is already further out than the line above, the user has placed it.
    if (block.text().contains(continuation) &&
        indentation == indentationOf(block.previous().text()) &&
        !maskedCode(block.previous().text()).contains(':')) {
        setIndentation(block, oneLevelLess(indentation));
    }
}

} // namespace ui
