#pragma once

#include <simcore/text.h>

#include <QObject>

namespace ui {

/// Carries short messages from anywhere in the program to the bar above the scene.
class Notices : public QObject {
    Q_OBJECT
public:
    void post(const simcore::Text& message) { emit posted(message); }

signals:
    void posted(const simcore::Text& message);
};

} // namespace ui
