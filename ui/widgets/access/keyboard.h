#pragma once

#include <QPointer>
#include <QWidget>

class QKeyEvent;

namespace ui {

/// Decides which keys go to the focused control, in all windows. Space and the
/// arrow keys normally control playback. A control that was reached by keyboard
/// shows a ring, and gets the keys that it needs.
class Keyboard : public QObject {
    Q_OBJECT

public:
    explicit Keyboard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void notice(QWidget* focused, Qt::FocusReason reason);
    void mark(QWidget* control);
    [[nodiscard]] bool hasFocusRing(const QWidget* control) const {
        return !ring_.isNull() && ring_->parent() == control;
    }

    QPointer<QWidget> ring_;
    bool usesKeys_ = false; ///< Whether the last input came from the keyboard.
};

} // namespace ui
