#include "present/keep_awake.h"

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#else
#include "text/wording.h"

#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace ui {

#if defined(Q_OS_WIN)

KeepAwake::KeepAwake() { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED); }
KeepAwake::~KeepAwake() { SetThreadExecutionState(ES_CONTINUOUS); }

#else

// The desktop honours the request until the connection that made it closes.
KeepAwake::KeepAwake() {
    QDBusMessage request = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                          "/org/freedesktop/ScreenSaver",
                                                          "org.freedesktop.ScreenSaver", "Inhibit");
    request << "Passo" << say(TR("bookmarks", "A lecture is being presented."));
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, "keepAwake").send(request);
}

KeepAwake::~KeepAwake() { QDBusConnection::disconnectFromBus("keepAwake"); }

#endif

} // namespace ui
