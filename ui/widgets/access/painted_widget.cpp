#include "access/painted_widget.h"

#include <QAccessibleWidget>
#include <QTimer>

namespace ui {

namespace {

class AccessiblePaintedWidget final : public QAccessibleWidget {
public:
    explicit AccessiblePaintedWidget(PaintedWidget* drawing)
        : QAccessibleWidget(drawing, drawing->role()) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        const auto* drawing = qobject_cast<const PaintedWidget*>(object());
        return kind == QAccessible::Description && drawing != nullptr
                   ? drawing->description()
                   : QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
    auto* drawing = qobject_cast<PaintedWidget*>(object);
    return drawing != nullptr ? new AccessiblePaintedWidget(drawing) : nullptr;
}

} // namespace

PaintedWidget::PaintedWidget(QAccessible::Role role)
    : role_(role), announceTimer_(new QTimer(this)) {
    QAccessible::installFactory(interfaceFor);
    announceTimer_->setSingleShot(true);
    announceTimer_->setInterval(300);
    connect(announceTimer_, &QTimer::timeout, this, [this] {
        QAccessibleEvent event(this, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    });
}

void PaintedWidget::describeAgain() {
    if (QAccessible::isActive()) {
        announceTimer_->start();
    }
}

void announce(QWidget* source, const QString& message) {
    if (message.isEmpty()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, message);
#else
    QAccessibleEvent event(source, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace ui
