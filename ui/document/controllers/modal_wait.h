#pragma once

#include <QGuiApplication>
#include <QTimer>

#include <functional>

namespace ui {

/// Does something now or, while a modal dialog is open, soon after it has closed. Nothing is done
/// if the context is deleted before then.
inline void whenNoDialogIsOpen(const QObject* context, const std::function<void()>& action) {
    if (QGuiApplication::modalWindow() == nullptr) {
        action();
    } else {
        QTimer::singleShot(200, context,
                           [context, action] { whenNoDialogIsOpen(context, action); });
    }
}

} // namespace ui
