// How the editor looks: its font, the numbers of its lines, and its marks.
#include "program/code_editor.h"

#include "controls/controls.h"
#include "program/highlighter.h"
#include "program/python_scanner.h"
#include "program/vocabulary.h"
#include "theme/look.h"

#include <QApplication>
#include <QCompleter>
#include <QPainter>
#include <QSettings>
#include <QTextBlock>
#include <QToolTip>

namespace ui {

CodeEditor::CodeEditor()
    : gutter_(new QWidget(this)), completer_(new QCompleter(this)),
      zoom_(QSettings().value("editor_zoom").toInt()) {
    identify(this, "editor", TR("docks", "Program"));
    setRole(this, "editor");
    setLineWrapMode(NoWrap);
    setInputMethodHints(Qt::ImhNoAutoUppercase | Qt::ImhNoPredictiveText | Qt::ImhMultiLine);
    new PythonHighlighter(document());
    setUpCompletion();
    gutter_->setCursor(Qt::PointingHandCursor);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::showMarks);
    onLook(this, [this] { applyFont(); });
    onLanguage(this, [this] {
        applyFont();
        gutter_->setToolTip(
            say(TR("program",
                   "Click a line's number, or press F4 in the line, to run until it next runs.")));
        setAccessibleDescription(say(TR("program", "Tab indents. Esc leaves the editor.")));
    });
}

QString CodeEditor::source() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void CodeEditor::changeSource(const QString& text) {
    const QString old = source();
    if (old == text) {
        return;
    }
    const auto start = static_cast<int>(std::ranges::mismatch(old, text).in1 - old.begin());
    int kept = 0;
    while (kept < std::min(old.size(), text.size()) - start &&
           old[old.size() - 1 - kept] == text[text.size() - 1 - kept]) {
        ++kept;
    }
    QTextCursor cursor(document());
    cursor.setPosition(start);
    cursor.setPosition(static_cast<int>(old.size()) - kept, QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(start, text.size() - kept - start));
}

void CodeEditor::applyFont() {
    // The language's own fonts come after the monospaced one, for Japanese and Korean.
    QFont letters = QApplication::font();
    letters.setFamilies(QStringList{"Noto Sans Mono", "Consolas", "Menlo"} + letters.families());
    letters.setStyleHint(QFont::Monospace);
    letters.setPointSizeF(letters.pointSizeF() * std::pow(1.1, std::clamp(zoom_, -5, 15)));
    setFont(letters);
    setTabStopDistance(4 * QFontMetricsF(letters).horizontalAdvance(' '));
    placeGutter();
    showMarks();
}

void CodeEditor::zoomBy(int steps) {
    zoom_ = std::clamp(zoom_ + steps, -5, 15);
    QSettings().setValue("editor_zoom", zoom_);
    applyFont();
}

void CodeEditor::placeGutter() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 16;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width,
                         contentsRect().height());
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), colours().panel);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
        if (row.top() > gutter_->height()) {
            break;
        }
        const bool isFaulty = !fault_.isNull() && block.contains(fault_.selectionStart());
        const QRectF cell(0, row.top(), gutter_->width(), fontMetrics().height());
        if (isFaulty) {
            painter.fillRect(cell, colours().warning);
        }
        painter.setPen(isFaulty ? colours().paper : colours().muted);
        painter.drawText(cell.adjusted(0, 0, -7, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(block.blockNumber() + 1));
    }
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
    } else if (watched == gutter_ && event->type() == QEvent::MouseButtonPress) {
        emit lineChosen(
            cursorForPosition({0, static_cast<QMouseEvent*>(event)->pos().y()}).blockNumber() + 1);
    } else {
        return QPlainTextEdit::eventFilter(watched, event);
    }
    return true;
}

void CodeEditor::markFault(const std::optional<simcore::ProgramFault>& fault) {
    // A fault's columns count characters, and Qt's positions count halves of surrogate pairs.
    const auto positionOf = [this](simcore::ProgramFault::Place place) {
        const QTextBlock block =
            document()->findBlockByNumber(std::min(place.line, blockCount()) - 1);
        return block.position() +
               static_cast<int>(QString::fromStdU32String(
                                    block.text().toStdU32String().substr(0, place.column - 1))
                                    .size());
    };
    fault_ = {};
    if (fault) {
        fault_ = QTextCursor(document());
        fault_.setPosition(positionOf(fault->from));
        fault_.setPosition(
            positionOf(fault->to.line == fault->from.line
                           ? fault->to
                           : simcore::ProgramFault::Place{fault->from.line, INT32_MAX}),
            QTextCursor::KeepAnchor);
        // What is missing at the end of a line is marked on the character before it.
        if (!fault_.hasSelection() && !fault_.atBlockStart()) {
            fault_.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor);
        }
    }
    showMarks();
    gutter_->update();
}

void CodeEditor::goToFault() {
    if (!fault_.isNull()) {
        QTextCursor cursor(document());
        cursor.setPosition(fault_.selectionEnd());
        setTextCursor(cursor);
    }
}

void CodeEditor::markLines(int first, int last) {
    if (std::exchange(markedLines_, {first, last}) == markedLines_) {
        return;
    }
    if (const QTextBlock block = document()->findBlockByNumber(first - 1);
        block.isValid() && textCursor().block() != block) {
        const bool isNearEdge =
            !viewport()
                 ->rect()
                 .adjusted(0, 30, 0, -30)
                 .intersects(blockBoundingGeometry(block).translated(contentOffset()).toRect());
        setTextCursor(QTextCursor(block));
        if (isNearEdge) {
            centerCursor();
        }
    }
    showMarks();
}

void CodeEditor::showMarks() {
    QList<QTextEdit::ExtraSelection> marks;
    for (int number = std::max(markedLines_.first, 1);
         number <= std::min(markedLines_.second, blockCount()); ++number) {
        QTextCharFormat& format = marks
                                      .emplace_back(QTextEdit::ExtraSelection{
                                          QTextCursor(document()->findBlockByNumber(number - 1))})
                                      .format;
        format.setBackground(colours().marker);
        format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    if (!fault_.isNull()) {
        QTextCharFormat& format = marks.emplace_back(QTextEdit::ExtraSelection{fault_}).format;
        format.setBackground(withOpacity(colours().warning, 0.18));
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colours().warning);
    }
    const QString code = maskedCode(source());
    for (const int place : {textCursor().position() - 1, textCursor().position()}) {
        if (const qsizetype partner = partnerOfBracket(code, place); partner >= 0) {
            for (const int each : {place, static_cast<int>(partner)}) {
                QTextEdit::ExtraSelection& mark =
                    marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(document())});
                mark.cursor.setPosition(each);
                mark.cursor.setPosition(each + 1, QTextCursor::KeepAnchor);
                mark.format.setBackground(withOpacity(colours().accent, 0.25));
            }
            break;
        }
    }
    setExtraSelections(marks);
}

void CodeEditor::showHelp(int place, QPoint at) {
    const QString help = helpAt(source(), place).toHtmlEscaped();
    const QString usage = "<code style='white-space: pre'>" + help.section('\n', 0, 0) + "</code>";
    QToolTip::showText(at,
                       help.isEmpty()
                           ? QString()
                           : usage + (help.contains('\n') ? "<br>" + help.section('\n', 1) : ""),
                       this);
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTextCursor cursor = cursorForPosition(help->pos());
    if (std::abs(cursorRect(cursor).x() - help->pos().x()) < fontMetrics().height()) {
        showHelp(cursor.position(), help->globalPos());
    }
    return true;
}

void CodeEditor::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(event->angleDelta().y() / 120);
    } else {
        QPlainTextEdit::wheelEvent(event);
    }
}

} // namespace ui
