#include "settings/preferences.h"
#include "theme/look.h"
#include "theme/saved_look.h"
#include "ui/user.h"

#include <QClipboard>
#include <QSettings>

namespace test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple lightOf(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())};
}

Triple through(const Matrix& matrix, const Triple& light) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
        return std::max(0.0, row[0] * light[0] + row[1] * light[1] + row[2] * light[2]);
    });
    return result;
}

constexpr Matrix toXyz{
    {{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};

// As the Web Content Accessibility Guidelines define it.
double contrastOf(const QColor& a, const QColor& b) {
    const double ratio =
        (through(toXyz, lightOf(a))[1] + 0.05) / (through(toXyz, lightOf(b))[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

simcore::Vec3 cielabOf(const Triple& light) {
    const auto bent = [](double part) {
        return part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
    };
    const auto [x, y, z] = through(toXyz, light);
    return {116 * bent(y) - 16, 500 * (bent(x / 0.9505) - bent(y)),
            200 * (bent(y) - bent(z / 1.089))};
}

// Normal sight, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes
// (2009).
constexpr std::array<Matrix, 4> kindsOfSight{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
    {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
    {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
}};

constexpr std::array allThemes{ui::Theme::light, ui::Theme::dark, ui::Theme::projector};

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    static void everyColourStandsOut() {
        for (const ui::Theme theme : allThemes) {
            const ui::Palette& palette = ui::paletteOf(theme);
            const bool strong = theme == ui::Theme::projector;
            for (auto role = static_cast<int>(simcore::Colour::ink);
                 role <= static_cast<int>(simcore::Colour::snow); ++role) {
                QVERIFY(contrastOf(palette.colourOf(static_cast<simcore::Colour>(role)),
                                   palette.paper) >= (strong ? 4.5 : 3));
            }
            for (const QColor& ground :
                 {palette.paper, palette.panel, palette.selection, palette.marker}) {
                for (const QColor& words : {palette.ink, palette.muted, palette.warning}) {
                    QVERIFY(contrastOf(words, ground) >= 4.5);
                }
            }
            QVERIFY(contrastOf(palette.paper, palette.accent) >= 4.5);
        }
    }

    // A difference of 2.3 in CIELAB is just noticeable.
    static void huesStayApartWithColourBlindness() {
        for (const ui::Theme theme : allThemes) {
            for (const Matrix& sight : kindsOfSight) {
                const auto seen = [&](std::size_t hue) {
                    return cielabOf(through(sight, lightOf(ui::paletteOf(theme).series(hue))));
                };
                for (std::size_t a = 0; a < 5; ++a) {
                    for (std::size_t b = 0; b < a; ++b) {
                        QVERIFY(length(seen(a) - seen(b)) >= 15);
                    }
                }
            }
        }
    }

    static void aSwitchEqualsAFreshStart() {
        const auto work = [](User& user) { user.press("Ctrl+Right N ."); };
        const auto darken = [](User& user) {
            user.choose("themeMenu", "Dark");
            user.choose("textSizeMenu", "130");
        };
        const auto looksOf = [](User& user) {
            QList<QImage> images;
            for (const char* name :
                 {"viewport", "plot", "lanes", "lesson", "source", "startButton"}) {
                user.find(name).setFixedSize(300, 200);
                images << user.find(name).grab().toImage();
            }
            return images;
        };
        QList<QImage> switched;
        {
            User user("sand/pile");
            work(user);
            std::ignore = looksOf(user);
            darken(user);
            switched = looksOf(user);
            QCOMPARE(switched.first().pixelColor(1, 1), ui::paletteOf(ui::Theme::dark).paper);
        }
        User fresh("sand/pile", "en", false);
        fresh.press("Ctrl+4 Escape");
        work(fresh);
        QCOMPARE(ui::currentLook().textPercent, 130);
        QCOMPARE(looksOf(fresh), switched);
    }

    static void exportsStayLight() {
        User user("forces/projectile");
        user.press("Ctrl+Right R");
        for (const char* keys : {"Ctrl+Shift+C", "Ctrl+Shift+P"}) {
            user.choose("themeMenu", "Light");
            user.press(keys);
            const QImage light = QGuiApplication::clipboard()->image();
            QGuiApplication::clipboard()->clear();
            user.choose("themeMenu", "Dark");
            user.press(keys);
            QVERIFY(!light.isNull());
            QCOMPARE(QGuiApplication::clipboard()->image(), light);
        }
    }

    static void aDamagedSettingGivesTheDefault() {
        QSettings().setValue("theme", "neon");
        QSettings().setValue("text_percent", 90'000);
        QCOMPARE(ui::preferences::look().theme, ui::Theme::light);
        QCOMPARE(ui::preferences::look().textPercent, 100);
    }
};

const bool lookAdded = addSuite<LookTest>("look");

} // namespace test

#include "look_test.moc"
