#include "theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

#include <array>

namespace ui::theme {
namespace {

/// Fusion, except that a click on a slider's track takes the handle there,
/// and that a dialog's buttons have no icons.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons) {
            return 0;
        }
        return hint == SH_Slider_AbsoluteSetButtons
                   ? int{Qt::LeftButton}
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

// The hues are Okabe and Ito's, which stay distinct with colour blindness.
// The pale ones are darkened, or a projector would wash them out.
QColor colourOf(simcore::Colour role, bool atNight) {
    using enum simcore::Colour;
    const auto pick = [atNight](QRgb byDay, QRgb byNight) {
        return QColor(atNight ? byNight : byDay);
    };
    switch (role) {
    case none:
        return Qt::transparent;
    case ink:
        return pick(theme::ink.rgb(), 0xf2f5fa);
    case muted:
        return pick(theme::muted.rgb(), 0x93a2b8);
    case first:
        return pick(accent.rgb(), 0x56b4e9);
    case second:
        return pick(0xc27800, 0xf0b030);
    case third:
    case velocity:
        return pick(0x00855f, 0x3fd0a0);
    case fourth:
    case acceleration:
        return pick(0xa84c88, 0xe59ac6);
    case force:
        return pick(0xc94f00, 0xff8c4a);
    case sand:
        return pick(0xb9852f, 0xd9a84e);
    case snow:
        return pick(0x5b84b1, 0xffffff);
    case faint:
        return pick(0xaab6c5, 0x44536a);
    case water:
        return pick(0x1f7fd1, 0x2f8fe6);
    case oil:
        return pick(0x6f6a1e, 0x7d7a26);
    case wall:
        return pick(0x6b7482, 0x8a93a1);
    case wood:
        return pick(0x7a4a22, 0x86522a);
    case fire:
        return {0xf0, 0x4a, 0x12};
    case flame:
        return {0xff, 0xc2, 0x33};
    case smoke:
        return {0x4f, 0x53, 0x5c};
    case steam:
        return {0xc4, 0xd8, 0xe8};
    }
    return {};
}

QColor seriesColour(std::size_t index) {
    using enum simcore::Colour;
    constexpr std::array roles{first, second, third, fourth, force, muted};
    return colourOf(roles.at(index % roles.size()));
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity) * colour.alphaF());
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

void apply() {
    QApplication::setStyle(new Style);
    QPalette palette(panel, panel);
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, paper);
    palette.setColor(QPalette::PlaceholderText, muted);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, blend(muted, panel, 0.4));
    }
    QApplication::setPalette(palette);

    QFile file(":/theme/widgets.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"$paper", paper},
        {"$panel", panel},
        {"$rule", rule},
        {"$ink", ink},
        {"$muted", muted},
        {"$accent", accent},
        {"$selection", selection},
        {"$warning", warning},
        {"$marker", marker},
        {"$thumb", blend(muted, paper, 0.5)},
        {"$result", colourOf(simcore::Colour::velocity)}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
}

} // namespace ui::theme
