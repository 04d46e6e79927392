// A string with fixed ends, shaken near its left one. The rule is in rope.h.
#include "engine/portable_math.h"
#include "engine/shapes.h"
#include "waves/rope_narrator.h"
#include "waves/rope_picture.h"

#include <algorithm>
#include <numbers>

namespace simcore::waves {
namespace {

using std::numbers::pi;

constexpr std::size_t modeCount = 10;
constexpr double reach = 0.25;

struct Mode {
    double height = 0;
    double amplitude = 0;
};

class Standing final : public ModelOf<Standing, RopeModel> {
public:
    explicit Standing(const Settings& settings) : length_(settings.real("length")) {
        rope_ = ropeOf(settings, [&](double) { return settings.real("density"); });
        auto shapes = std::make_shared<std::vector<double>>();
        for (std::size_t n = 1; n <= modeCount; ++n) {
            for (std::size_t i = 1; i <= rope_.cells(); ++i) {
                shapes->push_back(
                    portable::sin(static_cast<double>(n) * pi * placeOf(rope_, i) / length_));
            }
        }
        shapes_ = shapes;
    }

    static void fields(auto& self, auto& visit) { visit(self.rope_, self.phases_); }

    void configure(const Settings& settings) override {
        rope_.damping = settings.real("damping");
        forces_ = {settings.real("drive_force"), settings.real("drive_force_2")};
        frequencies_ = {settings.real("frequency"), settings.real("frequency_2")};
    }

    void advance(const Dice& /*dice*/) override { waves::advance(rope_, nextPush(), noTrace); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        return waves::advanceExplained(*this, rope_, nextPush(), entity);
    }

    // A real pluck: straight from the finger to each end.
    void paint(const Paint& stroke) override {
        const double finger = std::clamp(stroke.to.x, 0.02 * length_, 0.98 * length_);
        release(rope_, [&](double x) {
            return std::clamp(stroke.to.y, -reach, reach) *
                   std::min(x / finger, (length_ - x) / (length_ - finger));
        });
    }

    [[nodiscard]] Values quantities() const override {
        return {rope_.now[cellAt(rope_, 0.3 * length_)],
                energyOf(rope_),
                fundamental(),
                mode(1).amplitude,
                mode(2).amplitude,
                mode(3).amplitude,
                mode(4).amplitude};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        std::vector<Line> curves;
        std::vector<double> amplitudes;
        for (std::size_t n = 1; n <= modeCount; ++n) {
            const auto [height, amplitude] = mode(n);
            amplitudes.push_back(amplitude);
            Line& curve = curves.emplace_back(
                Line{.colour = colourNumber(1 + n % 3), .width = 1.3, .stroke = Stroke::dashed});
            for (std::size_t i = 0; i < rope_.cells() && amplitude > reach / 30;
                 i += rope_.cells() / 100 + 1) {
                curve.points.emplace_back(placeOf(rope_, i + 1), height * shapeOf(n)[i]);
            }
        }
        const double top =
            grownToHold({{}, {1, reach}}, {}, {0, std::ranges::max(amplitudes)}).high.y;
        Scene scene = pictureOf(rope_, top, selected);
        scene.lines.insert(scene.lines.begin(), curves.begin(), curves.end());
        const Push push = pushNow();
        scene.arrows.push_back({{placeOf(rope_, push.cell), rope_.now[push.cell]},
                                {0, push.force},
                                top / 3 / std::max(1e-9, forces_.x + forces_.y),
                                Colour::force,
                                {},
                                1});

        Inset spectrum =
            diagram(TR("lab", "Amplitude of each mode"), {{0.4, 0}, {modeCount + 0.6, top}});
        addBars(spectrum.scene, amplitudes, 0.5, 1);
        const double driven = frequencies_.x / fundamental();
        spectrum.scene.lines.push_back(
            {{{driven, 0}, {driven, top}}, Colour::force, 1.5, Stroke::dashed});
        scene.insets.push_back(spectrum);
        return scene;
    }

private:
    [[nodiscard]] Push pushNow() const {
        // Close to the end no low mode has a node, so the drive reaches them all.
        return {cellAt(rope_, 0.035 * length_), forces_.x * portable::sin(2 * pi * phases_.x) +
                                                    forces_.y * portable::sin(2 * pi * phases_.y)};
    }

    // Counting the phase, not the time, lets the frequency change without a jerk.
    Push nextPush() {
        const Push push = pushNow();
        phases_ += frequencies_ * rope_.dt;
        phases_ = {std::fmod(phases_.x, 1.0), std::fmod(phases_.y, 1.0)};
        return push;
    }

    [[nodiscard]] double fundamental() const {
        return std::sqrt(rope_.tension / rope_.density[1]) / (2 * length_);
    }
    [[nodiscard]] std::span<const double> shapeOf(std::size_t n) const {
        return std::span(*shapes_).subspan((n - 1) * rope_.cells(), rope_.cells());
    }

    /// How much of sin(n π x / L) is in the string: its Fourier coefficient.
    [[nodiscard]] Mode mode(std::size_t n) const {
        double now = 0;
        double before = 0;
        for (std::size_t i = 0; i < rope_.cells(); ++i) {
            now += rope_.now[i + 1] * shapeOf(n)[i] * 2 * rope_.dx / length_;
            before += rope_.before[i + 1] * shapeOf(n)[i] * 2 * rope_.dx / length_;
        }
        const double omega = 2 * pi * static_cast<double>(n) * fundamental();
        return {now, length(Vec2{(now + before) / 2, (now - before) / (omega * rope_.dt)})};
    }

    double length_;
    std::shared_ptr<const std::vector<double>> shapes_;
    Vec2 forces_;
    Vec2 frequencies_;
    Vec2 phases_;
};

std::vector<Parameter> driveParameters(int number, const char* frequencyName, double frequency,
                                       const char* forceName, double force) {
    return {real(frequencyName, live, {frequency, {0, 10'000}, Range{0, 4}}, "Hz",
                 TR("lab", "Frequency %1").with(number),
                 TR("lab", "The string resonates at whole multiples of c / 2L.")),
            real(forceName, live, {force, {0, 1000}, Range{0, 5}}, "N",
                 TR("lab", "Drive %1").with(number),
                 TR("lab", "The amplitude of a periodic force. 0 turns it off."))};
}

} // namespace

Scenario standing() {
    const auto ofMode = [](const char* name, int n) {
        return quantity(name, TR("lab", "Amplitude of mode %1").with(n), "m");
    };
    return {
        .id = "waves/standing",
        .title = TR("lab", "Standing waves"),
        .summary = TR("lab", "Resonance, modes and beats."),
        .parameters = driveParameters(1, "frequency", 1.5, "drive_force", 1.5) +
                      driveParameters(2, "frequency_2", 1.7, "drive_force_2", 0) +
                      std::vector{ropeDampingParameter(0.5),
                                  densityParameter("density", 1, TR("string", "Density"))} +
                      ropeParameters(1, 100, 0.9, 1),
        .presets = {{TR("lab", "Fundamental"), {{"frequency", 0.5}}},
                    {TR("lab", "Off resonance"), {{"frequency", 1.25}}},
                    {TR("lab", "Two modes at once"),
                     {{"frequency", 0.5}, {"frequency_2", 2.0}, {"drive_force_2", 1.0}}},
                    {TR("lab", "Beats"),
                     {{"frequency", 0.9},
                      {"frequency_2", 1.1},
                      {"drive_force", 3.0},
                      {"drive_force_2", 3.0}}}},
        .quantities = {quantity("height", TR("lab", "Height at 0.3 L"), "m"),
                       quantity("energy", TR("lab", "Total energy"), "J"),
                       quantity("fundamental", TR("lab", "Fundamental"), "Hz"), ofMode("mode_1", 1),
                       ofMode("mode_2", 2), ofMode("mode_3", 3), ofMode("mode_4", 4)},
        .entityName = TR("lab", "Cell %1"),
        .entityQuantities = cellQuantities(),
        .vectors = {{TR("lab", "Velocity"), symbols("m/s"), true},
                    {TR("lab", "Drive"), symbols("N"), true}},
        .brushes = {{TR("lab", "Pluck"), Brush::Kind::hold}},
        .plot = {"height", "mode_3"},
        .start = startModel<Standing>,
    };
}

} // namespace simcore::waves
