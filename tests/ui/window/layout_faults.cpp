#include "ui/window/layout_faults.h"

#include "canvas/clipping.h"
#include "controls/eliding.h"
#include "theme/look.h"

#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace test {
namespace {

QString nameOf(const QWidget* widget) {
    return QString("%1 %2 “%3”")
        .arg(widget->metaObject()->className(), widget->objectName(),
             widget->property("text").toString().left(40));
}

/// Qt doesn't hide a dock behind another's tab: it moves it off the window.
bool isOnView(const QWidget* widget) {
    const QPoint corner = widget->mapTo(widget->window(), widget->rect().bottomRight());
    const bool isGrip = widget->objectName() == "qt_qmainwindow_extended_splitter"; // Never seen.
    return widget->isVisible() && !isGrip && corner.x() >= 0 && corner.y() >= 0;
}

bool lacksRoom(const QWidget* widget, bool mayElide) {
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        if (!label->wordWrap()) {
            return !label->text().isEmpty() && label->width() < label->sizeHint().width();
        }
        const QRect inner = label->contentsRect();
        const QRect words =
            label->fontMetrics().boundingRect(inner, Qt::TextWordWrap, label->text());
        return !label->text().isEmpty() &&
               (words.width() > inner.width() + 1 || words.height() > inner.height() + 1);
    }
    if (const auto* area = qobject_cast<const QScrollArea*>(widget)) {
        return area->widget()->width() > area->viewport()->width();
    }
    const bool hasWords = widget->inherits("QAbstractButton") && !widget->inherits("ui::Button");
    const auto* button = qobject_cast<const ui::Button*>(widget);
    const bool keepsWords = button != nullptr && !mayElide && button->icon().isNull();
    return (hasWords || keepsWords) && !widget->property("text").toString().isEmpty() &&
           (widget->width() < widget->sizeHint().width() ||
            widget->height() < widget->fontMetrics().height());
}

/// Keeps the places of the captions, and draws nothing.
class CaptionRecorder final : public ui::Canvas {
public:
    explicit CaptionRecorder(bool mayElide) : mayElide_(mayElide) {}
    [[nodiscard]] QStringList faults() const { return faults_; }

    [[nodiscard]] double pixelRatio() const override { return 1; }
    void clip(const QRectF& rect) override {
        clip_ = rect;
        shafts_.clear();
    }
    void fill(const QRectF& rect, const QColor& colour) override {
        // A panel over the scene hides what is under it on purpose.
        erase_if(written_, [&](const auto& each) {
            return colour.alpha() > 200 && rect.intersects(each.first);
        });
    }
    void disc(QPointF /*centre*/, double /*radius*/, const QColor& /*colour*/,
              const ui::Pen& /*rim*/) override {}
    void line(const QPolygonF& points, const ui::Pen& pen) override {
        // Named arrows are thicker than the others.
        lastThick_ = points.size() == 2 && pen.width >= 2.6 * ui::textScale()
                         ? std::optional(QLineF(points.first(), points.last()))
                         : std::nullopt;
        lastColour_ = pen.colour;
    }
    void triangle(QPointF tip, QPointF b, QPointF c, const QColor& colour) override {
        // A very short arrow is only a head, and a rod that ends there is not its shaft.
        if (lastThick_ && colour == lastColour_ &&
            QLineF(lastThick_->p2(), (b + c) / 2).length() < 0.01) {
            shafts_.emplace_back(lastThick_->p1(), tip);
        }
    }
    void ball(QPointF /*centre*/, double /*radius*/, const QColor& /*colour*/) override {}
    void area(const QPolygonF& /*top*/, double /*base*/, const QColor& /*colour*/,
              const QColor& /*atBase*/) override {}
    void polygon(const QPolygonF& /*corners*/, const QColor& /*colour*/) override {}
    void image(const QImage& /*image*/, const QRectF& /*rect*/) override {}
    void sprites(std::span<const ui::Sprite> /*sprites*/, const QColor& /*colour*/) override {}
    void caption(const ui::Caption& caption, QPointF topLeft) override {
        const QRectF letters =
            QRectF(topLeft, caption.extent()) - QMarginsF(1, 1, 1, 1) * caption.size / 4;
        if (caption.monospaced || !clip_.intersects(letters)) {
            return;
        }
        if (!clip_.contains(letters) || (!mayElide_ && caption.text.contains(u'…'))) {
            faults_ << "clipped caption “" + caption.text + "” at " + QDebug::toString(letters) +
                           " in " + QDebug::toString(clip_);
        }
        for (const auto& [place, text] : std::as_const(written_)) {
            if (place.intersects(letters)) {
                faults_ << "caption “" + caption.text + "” on “" + text + "”";
            }
        }
        const bool namesArrow = caption.background.alpha() > 0 && caption.background.alpha() < 255;
        if (namesArrow && !mayElide_ && std::ranges::any_of(shafts_, [&](QLineF shaft) {
                return ui::partWithin(letters, shaft).has_value();
            })) {
            faults_ << "caption “" + caption.text + "” on an arrow";
        }
        written_.emplace_back(letters, caption.text);
    }

private:
    bool mayElide_;
    QRectF clip_;
    std::optional<QLineF> lastThick_;
    QColor lastColour_;
    QList<QLineF> shafts_;
    QList<std::pair<QRectF, QString>> written_;
    QStringList faults_;
};

} // namespace

QStringList faultsOfWidgets(const QWidget& window, bool mayElide) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QWidget* parent = widget->parentWidget();
        if (widget->window() != &window || !isOnView(widget)) {
            continue;
        }
        if (lacksRoom(widget, mayElide)) {
            faults << "too small: " + nameOf(widget);
        }
        const bool scrolls = parent->objectName() == "qt_scrollarea_viewport";
        if (!scrolls && !parent->rect().contains(widget->geometry()) && !widget->size().isEmpty()) {
            faults << "outside its parent: " + nameOf(widget);
        }
        for (const QWidget* other : parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (other < widget && parent->layout() != nullptr && !other->isWindow() &&
                isOnView(other) && other->geometry().intersects(widget->geometry())) {
                faults << nameOf(widget) + " overlaps " + nameOf(other);
            }
        }
    }
    return faults;
}

QStringList faultsOfCaptions(bool mayElide, const std::function<void(ui::Canvas&)>& paint) {
    CaptionRecorder recorder(mayElide);
    paint(recorder);
    return recorder.faults();
}

} // namespace test
