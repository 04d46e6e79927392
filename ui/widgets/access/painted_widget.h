#pragma once

#include <QAccessible>
#include <QWidget>

class QTimer;

namespace ui {

/// A widget that paints itself, and so has to tell screen readers in words what it shows.
class PaintedWidget : public QWidget {
    Q_OBJECT

public:
    explicit PaintedWidget(QAccessible::Role role);

    [[nodiscard]] QAccessible::Role role() const { return role_; }
    /// What the widget shows, in words. Called only on demand.
    [[nodiscard]] virtual QString description() const = 0;

protected:
    /// Tells screen readers that the description has changed, once changes have
    /// stopped for a moment.
    void describeAgain();

private:
    QAccessible::Role role_;
    QTimer* announceTimer_;
};

/// Has screen readers say a message that appears away from the focus.
void announce(QWidget* source, const QString& message);

} // namespace ui
