#pragma once

#include "canvas/palette.h"

#include <QObject>

#include <functional>

namespace ui {

/// The user's choice of how the windows look.
struct Look {
    static constexpr int leastTextPercent = 80;
    static constexpr int mostTextPercent = 200;

    Theme theme = Theme::light;
    int textPercent = 100; ///< Of the system's size.
};

/// Dresses all the application's widgets, at once.
void applyLook(Look look);
[[nodiscard]] Look currentLook();
[[nodiscard]] inline const Palette& colours() { return paletteOf(currentLook().theme); }
[[nodiscard]] inline double textScale() { return currentLook().textPercent / 100.0; }
/// Calls a function now, and again after each change for as long as its owner lives.
void onLook(QObject* owner, const std::function<void()>& restyle);

/// Qt keeps the style, the palette and the font for the whole application, so there is one.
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
