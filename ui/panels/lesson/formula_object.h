#pragma once

#include <QHash>
#include <QObject>
#include <QPainterPath>
#include <QTextObjectInterface>

namespace ui {

/// Draws formulas inside a text document, with stacked fractions, root signs and matrices.
class FormulaObject : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    static constexpr int type = QTextFormat::UserObject;

    using QObject::QObject;

    /// The format for an object replacement character that stands for a formula.
    [[nodiscard]] static QTextCharFormat formatFor(const QString& tex, bool displayed,
                                                   QTextCharFormat around);

    /// The words of a document, with its formulas spelt out and its images described.
    [[nodiscard]] static QString spellOut(const QTextDocument& document);

    QSizeF intrinsicSize(QTextDocument* document, int place, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int place,
                    const QTextFormat& format) override;

private:
    /// A cache of outlines and their widths, because Qt asks again whenever the
    /// page's width changes.
    QHash<QString, std::pair<QPainterPath, double>> shapes_;
};

} // namespace ui
