#include "access/input_method_filter.h"

#include <QCoreApplication>
#include <QInputMethodEvent>

#include <utility>

namespace ui {
namespace {

bool isReadOnly(const QObject& control) { return control.property("readOnly").toBool(); }

} // namespace

InputMethodFilter::InputMethodFilter(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool InputMethodFilter::isRepetition(const QInputMethodEvent& event) {
    const QString& text = event.commitString();
    const QString composed = std::exchange(composing_, event.preeditString());
    // Typing the same syllable again starts with composing it, so that is never taken for this.
    const bool repeats = !text.isEmpty() && text == committed_ && composing_.isEmpty();
    if (!composing_.isEmpty()) {
        committed_.clear();
    } else if (!text.isEmpty()) {
        committed_ = text == composed ? text : QString();
    }
    return repeats;
}

bool InputMethodFilter::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
        committed_.clear();
        return false;
    case QEvent::InputMethod:
        return isRepetition(*static_cast<QInputMethodEvent*>(event)) || isReadOnly(*watched);
    case QEvent::InputMethodQuery:
        if (isReadOnly(*watched)) {
            static_cast<QInputMethodQueryEvent*>(event)->setValue(Qt::ImEnabled, false);
            return true;
        }
        return false;
    default:
        return false;
    }
}

} // namespace ui
