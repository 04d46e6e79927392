#pragma once

#include "canvas/palette.h"

#include <QObject>

#include <functional>

class QWidget;

namespace ui {

/// The user's choice of how the windows look.
struct Look {
    static constexpr int leastTextPercent = 80;
    static constexpr int mostTextPercent = 200;

    Theme theme = Theme::light;
    int textPercent = 100; ///< As a percentage of the system's text size.
};

/// Applies a look to all the application's widgets immediately.
void applyLook(Look look);
[[nodiscard]] Look currentLook();
[[nodiscard]] inline const Palette& colours() { return paletteOf(currentLook().theme); }
[[nodiscard]] inline double textScale() { return currentLook().textPercent / 100.0; }
/// Gives a dialog a size that grows with the text, as far as its parent has room.
void resizeWithText(QWidget& dialog, QSize atNormalText);
/// Calls a function now, and again after each change for as long as its owner lives.
void onLook(QObject* owner, const std::function<void()>& restyle);

/// Holds the current look. There is one instance, because Qt's style, palette and font are global.
class ThemeManager : public QObject {
    Q_OBJECT

public:
    explicit ThemeManager(QObject* parent);
    void apply(Look look);
    [[nodiscard]] Look look() const { return look_; }

signals:
    void changed();

private:
    Look look_;
    double systemPointSize_;
};

} // namespace ui
