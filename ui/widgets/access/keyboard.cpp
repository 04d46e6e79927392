#include "access/keyboard.h"

#include "access/latin_keys.h"

#include "theme/look.h"

#include <QApplication>
#include <QFocusFrame>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace ui {

namespace {

/// The ring around the focused control. It is drawn inside the control's edge, in two colours, so
/// that it shows on any background. It is a QFocusFrame because screen readers ignore those.
class FocusRing final : public QFocusFrame {
public:
    explicit FocusRing(QWidget* control) : QFocusFrame(control) {
        setObjectName("focusRing");
        control->installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours().paper, 1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 3, 3);
        painter.setPen(QPen(colours().ink, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
    }

private:
    void fit() {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(5, 5, -5, -5));
    }
};

bool needsKey(const QWidget& control, const QKeyEvent& event) {
    const auto isA = [&control](std::initializer_list<const char*> kinds) {
        return std::ranges::any_of(kinds, [&](const char* kind) { return control.inherits(kind); });
    };
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    switch (event.key()) {
    case Qt::Key_Space:
        return isA({"QAbstractButton", "QComboBox"});
    case Qt::Key_Left:
    case Qt::Key_Right:
        return isA({"QAbstractItemView", "QAbstractSlider", "QRadioButton", "QTabBar"});
    case Qt::Key_Home:
    case Qt::Key_End:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return isA({"QAbstractScrollArea", "QAbstractSlider"});
    default:
        return false;
    }
}

/// Lets Enter press a button. Space can't after a mouse click, because it then controls playback.
bool pressesButton(QWidget& control, const QKeyEvent& event) {
    auto* button = qobject_cast<QAbstractButton*>(&control);
    auto* tool = qobject_cast<QToolButton*>(&control);
    const bool meansOk = tool == nullptr && control.window()->inherits("QDialog");
    if (button == nullptr || meansOk ||
        (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)) {
        return false;
    }
    if (tool != nullptr && tool->menu() != nullptr) {
        tool->showMenu();
    } else {
        button->click();
    }
    return true;
}

/// Resends a key as the Latin key in its place, so that shortcuts work while a
/// layout types kana or jamo.
bool sendsLatinKey(QWidget& control, const QKeyEvent& event) {
    const std::optional<Qt::Key> key = latinKeyFor(event.key());
    const bool types = control.testAttribute(Qt::WA_InputMethodEnabled) &&
                       !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (!key || types) {
        return false;
    }
    QKeyEvent twin(QEvent::KeyPress, *key,
                   event.modifiers().setFlag(Qt::ShiftModifier,
                                             event.modifiers().testFlag(Qt::ShiftModifier) &&
                                                 *key != Qt::Key_Plus));
    QApplication::sendEvent(&control, &twin);
    return true;
}

} // namespace

Keyboard::Keyboard(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

void Keyboard::mark(QWidget* control) {
    delete ring_;
    ring_ = control != nullptr ? new FocusRing(control) : nullptr;
}

void Keyboard::notice(QWidget* focused, Qt::FocusReason reason) {
    if (focused->window()->windowType() == Qt::Popup || focused->inherits("QMenuBar")) {
        return;
    }
    const bool comesBack =
        hasFocusRing(focused) && reason != Qt::OtherFocusReason && reason != Qt::MouseFocusReason;
    // The first control of a dialog or of a floating dock gets the focus with its window.
    const bool opens = reason == Qt::ActiveWindowFocusReason && usesKeys_ &&
                       focused->window()->parentWidget() != nullptr;
    const bool asked = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
                       reason == Qt::ShortcutFocusReason;
    mark(comesBack || opens || (asked && usesKeys_) ? focused : nullptr);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        usesKeys_ = false;
        mark(nullptr);
    }
    QWidget* focused = QApplication::focusWidget();
    if (watched != focused) {
        return false;
    }
    if (event->type() == QEvent::FocusIn) {
        notice(focused, static_cast<QFocusEvent*>(event)->reason());
    } else if (event->type() == QEvent::ShortcutOverride) {
        usesKeys_ = true;
        if (hasFocusRing(focused) && needsKey(*focused, *static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::KeyPress) {
        usesKeys_ = true;
        const auto& key = *static_cast<QKeyEvent*>(event);
        return pressesButton(*focused, key) || sendsLatinKey(*focused, key);
    }
    return false;
}

} // namespace ui
