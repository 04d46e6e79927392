#include "step/formula_view.h"

#include "step/formula_breaks.h"
#include "theme/look.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QPainter>
#include <QTextCursor>

namespace ui {
namespace {

constexpr int shapeIndexProperty = QTextFormat::UserProperty;
/// A formula shrinks to this share of its size before it takes a second line.
constexpr double leastShare = 0.8;

} // namespace

FormulaView::FormulaView(Role role)
    : PaintedWidget(QAccessible::StaticText), role_(role), document_(new QTextDocument(this)) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    document_->setUndoRedoEnabled(false);
    document_->documentLayout()->registerHandler(QTextFormat::UserObject, this);
}

void FormulaView::showText(const simcore::Text& text, StepNotation notation) {
    setVisible(!text.empty());
    if (PhaseText parsed = phaseTextOf(text, notation); parsed != text_) {
        text_ = std::move(parsed);
        forgetLayout();
        describeAgain();
    }
}

QString FormulaView::description() const {
    QStringList formulas;
    for (const Math& math : text_.formulas) {
        formulas << plainTextOf(math).simplified();
    }
    if (text_.words.isEmpty()) {
        return formulas.join("; ");
    }
    QString words;
    for (const QChar each : text_.words) {
        words += each == QChar::ObjectReplacementCharacter ? formulas.takeFirst() : each;
    }
    return words;
}

int FormulaView::heightForWidth(int width) const {
    layOut(width);
    return qCeil(document_->size().height());
}

void FormulaView::forgetLayout() {
    laidOutFor_ = -1;
    updateGeometry();
    update();
}

void FormulaView::layOut(int width) const {
    if (std::exchange(laidOutFor_, width) == width) {
        return;
    }
    QFont letters = font();
    letters.setWeight(role_ == Role::result ? QFont::DemiBold : QFont::Normal);
    letters.setPointSizeF(letters.pointSizeF() * (role_ == Role::law ? 1.12 : 1));
    document_->clear();
    shapes_.clear();
    document_->setDefaultFont(letters);
    document_->setDocumentMargin(role_ == Role::result ? 5 : 2);
    document_->setTextWidth(width);
    const double room = std::max(20.0, width - 2 * document_->documentMargin() - 4);
    QTextCursor cursor(document_);
    cursor.beginEditBlock();
    text_.words.isEmpty() ? writeStatements(cursor, room) : writeSentence(cursor, room);
    cursor.endEditBlock();
}

double FormulaView::fullScale() const {
    return QFontInfo(document_->defaultFont()).pixelSize() * 0.0122;
}

FormulaShape FormulaView::typeset(const Math& math) const {
    return shapeOfFormula(math, font().families(), true);
}

void FormulaView::writeSentence(QTextCursor& cursor, double room) const {
    const QStringList parts = text_.words.split(QChar::ObjectReplacementCharacter);
    for (std::size_t i = 0; i < text_.formulas.size(); ++i) {
        cursor.insertText(parts[static_cast<qsizetype>(i)], {});
        writeFormula(cursor, text_.formulas[i], 0.9 * fullScale(), room);
    }
    cursor.insertText(parts.last(), {});
}

void FormulaView::writeStatements(QTextCursor& cursor, double room) const {
    const auto widthOf = [this](const Math& math) { return typeset(math).width; };
    constexpr double gap = 110; // In hundredths of an em, as the widths are.
    double together = -gap;
    double widest = 1;
    for (const Math& statement : text_.formulas) {
        const double width = widthOf(statement);
        together += gap + width;
        widest = std::max(widest, width);
    }
    const bool shareLine = together * fullScale() <= room;
    const double scale = std::clamp(room / widest, leastShare * fullScale(), fullScale());

    // The later lines of a statement are indented.
    const double indent = 80 * scale;
    QTextBlockFormat hanging;
    hanging.setLeftMargin(indent);
    hanging.setTextIndent(-indent);
    hanging.setLineHeight(shareLine ? 0 : 4, QTextBlockFormat::LineDistanceHeight);
    cursor.setBlockFormat(hanging);
    for (const Math& statement : text_.formulas) {
        if (&statement != &text_.formulas.front()) {
            shareLine ? cursor.insertText("\u2003", {}) : cursor.insertBlock();
        }
        if (widthOf(statement) * scale <= room + 1) {
            writeFormula(cursor, statement, scale, room, !shareLine || text_.formulas.size() == 1);
            continue;
        }
        for (const Math& piece : piecesOf(statement, widthOf, (room - indent) / scale)) {
            writeFormula(cursor, piece, scale, room - indent);
        }
    }
}

void FormulaView::writeFormula(QTextCursor& cursor, const Math& math, double scale, double room,
                               bool isAlone) const {
    FormulaShape shape = typeset(math);
    QTextCharFormat format;
    format.setObjectType(QTextFormat::UserObject);
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    format.setProperty(shapeIndexProperty, static_cast<int>(shapes_.size()));
    shape = shape.scaled(std::min(scale, room / (shape.width + 1)));
    QRectF place = shape.placeInLine(document_->defaultFont());
    if (isAlone) {
        // It has no neighbour to line up with, so it takes no more height than it needs.
        place.setTop(shape.ink().top() - 2);
        place.setBottom(shape.ink().bottom() + 2);
    }
    shapes_.emplace_back(std::move(shape), place);
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

QSizeF FormulaView::intrinsicSize(QTextDocument* /*document*/, int /*place*/,
                                  const QTextFormat& format) {
    return shapes_.at(format.intProperty(shapeIndexProperty)).second.size();
}

void FormulaView::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/,
                             int /*place*/, const QTextFormat& format) {
    const auto& [shape, place] = shapes_.at(format.intProperty(shapeIndexProperty));
    shape.paint(*painter, rect.topLeft() - place.topLeft(), colours().ink, colours());
}

void FormulaView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        forgetLayout();
    }
    PaintedWidget::changeEvent(event);
}

void FormulaView::paintEvent(QPaintEvent* /*event*/) {
    layOut(width());
    QPainter painter(this);
    if (role_ == Role::result) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colours().rule);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colours().ink);
    document_->documentLayout()->draw(&painter, context);
}

} // namespace ui
