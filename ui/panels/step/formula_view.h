#pragma once

#include "access/painted_widget.h"
#include "step/plain_formula.h"
#include "typesetting/formula_shape.h"

#include <QTextDocument>
#include <QTextObjectInterface>

namespace ui {

/// One text of a phase, typeset. It is as tall as its width requires, and hidden if it is empty.
class FormulaView : public PaintedWidget, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)
    Q_PROPERTY(QString text READ description)

public:
    enum class Role : std::uint8_t { law, numbers, result };

    explicit FormulaView(Role role);
    void showText(const simcore::Text& text, StepNotation notation);

    [[nodiscard]] QString description() const override;
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {200, fontMetrics().height()}; }

    QSizeF intrinsicSize(QTextDocument* document, int place, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int place,
                    const QTextFormat& format) override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut(int width) const;
    void writeSentence(QTextCursor& cursor, double room) const;
    void writeStatements(QTextCursor& cursor, double room) const;
    void writeFormula(QTextCursor& cursor, const Math& math, double scale, double room,
                      bool isAlone = false) const;
    [[nodiscard]] FormulaShape typeset(const Math& math) const;
    [[nodiscard]] double fullScale() const;
    void forgetLayout();

    Role role_;
    PhaseText text_;

    // The layout for one width.
    QTextDocument* document_;
    mutable int laidOutFor_ = -1;
    mutable std::vector<std::pair<FormulaShape, QRectF>> shapes_; ///< Each with its rectangle.
};

} // namespace ui
