#include "canvas/palette.h"

#include <array>

namespace ui {

// The hues are from Okabe and Ito's colour-blind-safe palette, adjusted to give enough contrast.
const Palette& paletteOf(Theme theme) {
    static const Palette light{.paper = 0xffffff,
                               .panel = 0xf4f6f9,
                               .rule = 0xd6dce4,
                               .grid = 0xe9edf2,
                               .selection = 0xdcecf6,
                               .marker = 0xfff0c8,
                               .ink = 0x18212e,
                               .muted = 0x5a6676,
                               .faint = 0xaab6c5,
                               .warning = 0xb3261e,
                               .accent = 0x0072b2,
                               .second = 0xcb7e00,
                               .third = 0x0c9b72,
                               .fourth = 0xa84c88,
                               .force = 0xbb4600,
                               .sand = 0xb9852f,
                               .snow = 0x5b84b1};
    static const Palette dark{.paper = 0x0b162b,
                              .panel = 0x17243c,
                              .rule = 0x34445f,
                              .grid = 0x1b2840,
                              .selection = 0x1f3d5e,
                              .marker = 0x453a18,
                              .ink = 0xf2f5fa,
                              .muted = 0xa3b1c5,
                              .faint = 0x44536a,
                              .warning = 0xff8f87,
                              .accent = 0x56b4e9,
                              .second = 0xeba81a,
                              .third = 0x4de0af,
                              .fourth = 0xe49bc4,
                              .force = 0xfe8b4a,
                              .sand = 0xd9a84e,
                              .snow = 0xffffff};
    // A lit room washes out pale colours and thin lines.
    static const Palette projector{.paper = 0xffffff,
                                   .panel = 0xededed,
                                   .rule = 0x6e6e6e,
                                   .grid = 0xc8c8c8,
                                   .selection = 0xc2ddf7,
                                   .marker = 0xffe58f,
                                   .ink = Qt::black,
                                   .muted = 0x303030,
                                   .faint = 0x7c8694,
                                   .warning = 0xa00000,
                                   .accent = 0x004f9e,
                                   .second = 0xa06400,
                                   .third = 0x07755c,
                                   .fourth = 0x8a2a70,
                                   .force = 0x972000,
                                   .sand = 0x946414,
                                   .snow = 0x2f5a8c,
                                   .lineWeight = 1.5};

    if (theme == Theme::light) {
        return light;
    }
    return theme == Theme::dark ? dark : projector;
}

QColor Palette::colourOf(simcore::Colour role) const {
    using simcore::Colour;
    if (rolesOfBranch.contains(role)) {
        return branch;
    }
    switch (role) {
    case Colour::none:
        return Qt::transparent;
    case Colour::ink:
        return ink;
    case Colour::muted:
        return muted;
    case Colour::faint:
        return faint;
    case Colour::first:
        return accent;
    case Colour::second:
        return second;
    case Colour::third:
    case Colour::velocity:
        return third;
    case Colour::fourth:
    case Colour::acceleration:
        return fourth;
    case Colour::force:
        return force;
    case Colour::sand:
        return sand;
    case Colour::snow:
        return snow;
    // Materials keep their natural colours in every theme.
    case Colour::water:
        return QColor::fromRgb(0x2a88de);
    case Colour::oil:
        return QColor::fromRgb(0x7d7a26);
    case Colour::wall:
        return QColor::fromRgb(0x7d8694);
    case Colour::wood:
        return QColor::fromRgb(0x86522a);
    case Colour::fire:
        return QColor::fromRgb(0xf04a12);
    case Colour::flame:
        return QColor::fromRgb(0xffc233);
    case Colour::smoke:
        return QColor::fromRgb(0x4f535c);
    case Colour::steam:
        return QColor::fromRgb(0xc4d8e8);
    case Colour::sky:
        return QColor::fromRgb(0x4aa3e8);
    case Colour::grass:
        return QColor::fromRgb(0x5a9e3f);
    }
    return {};
}

QColor Palette::series(std::size_t index) const {
    const std::array all{accent, second, third, fourth, force, muted};
    return all.at(index % all.size());
}

const Palette& Palette::forScene(const simcore::Scene& scene) const {
    const Palette& dark = paletteOf(Theme::dark);
    return scene.night && paper != dark.paper ? dark : *this;
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity) * colour.alphaF());
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace ui
