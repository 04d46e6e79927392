#pragma once

#include "typesetting/formula_shape.h"

#include <QHash>
#include <QObject>
#include <QTextObjectInterface>

namespace ui {

/// Draws formulas inside a text document, with stacked fractions, root signs and matrices.
class FormulaObject : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    static constexpr int type = QTextFormat::UserObject;

    FormulaObject(Palette palette, QObject* parent)
        : QObject(parent), palette_(std::move(palette)) {}

    /// The format for an object replacement character that stands for a formula.
    [[nodiscard]] static QTextCharFormat formatFor(const QString& tex, bool displayed,
                                                   QTextCharFormat around);

    /// The words of a document, with its formulas spelt out and its images described.
    [[nodiscard]] static QString spellOut(const QTextDocument& document);

    QSizeF intrinsicSize(QTextDocument* document, int place, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int place,
                    const QTextFormat& format) override;

private:
    Palette palette_;
    /// A cache, because Qt asks again whenever the page's width changes.
    QHash<QString, FormulaShape> shapes_;
};

} // namespace ui
