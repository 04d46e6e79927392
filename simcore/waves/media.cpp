// A pulse meets the knot between two strings of different density. The rule is in rope.h.
#include "engine/shapes.h"
#include "waves/rope_narrator.h"
#include "waves/rope_picture.h"

namespace simcore::waves {
namespace {

constexpr double height = 0.1;

class Media final : public ModelOf<Media, RopeModel> {
public:
    explicit Media(const Settings& settings)
        : length_(settings.real("length")), knot_(settings.real("knot") * length_) {
        rope_ = ropeOf(settings, [&](double x) {
            return settings.real(x < knot_ ? "density_1" : "density_2");
        });
        rope_.left = rope_.right = End::absorbing;
        const Bump pulse{knot_ * 0.4, knot_ / 9, height};
        launch(rope_, pulse);
        // Once its tail has reached the knot, all that is on the left has been reflected.
        passed_ = (knot_ - pulse.centre + 3.5 * pulse.width) /
                  std::sqrt(rope_.tension / rope_.density.front());
    }

    static void fields(auto& self, auto& visit) {
        visit(self.rope_, self.reflected_, self.transmitted_);
    }

    void configure(const Settings& /*settings*/) override {}

    void advance(const Dice& dice) override {
        waves::advance(rope_, {}, noTrace);
        measure(dice.step());
    }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        Explanation story = waves::advanceExplained(*this, rope_, {}, entity);
        measure(dice.step());
        return story;
    }

    [[nodiscard]] Values quantities() const override {
        return {reflected_,
                transmitted_,
                reflection(),
                1 + reflection(),
                rope_.now[cellAt(rope_, knot_)],
                energyOf(rope_)};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        constexpr double reach = 2.1 * height;
        Scene scene = pictureOf(rope_, reach, selected);
        scene.areas.push_back(block({{knot_, -reach}, {length_, reach}}, Colour::faint, 0.2F));
        const auto mark = [&](double from, double to, double share, const char* label) {
            scene.lines.push_back({{{from, share * height}, {to, share * height}},
                                   Colour::second,
                                   1.3,
                                   Stroke::dashed});
            scene.labels.push_back({{(from + to) / 2, -0.88 * reach},
                                    symbols(label).with(std::round(share * 1000) / 1000),
                                    Colour::second});
        };
        mark(0, knot_, reflection(), "r = %1");
        mark(knot_, length_, 1 + reflection(), "t = %1");
        scene.handles.push_back({{knot_, -0.6 * reach}, [length = length_](Vec2 to) -> Changes {
                                     return {{"knot", to.x / length}};
                                 }});
        return scene;
    }

private:
    /// From theory, with the impedance Z = √(tension × density).
    [[nodiscard]] double reflection() const {
        const double first = std::sqrt(rope_.tension * rope_.density.front());
        const double second = std::sqrt(rope_.tension * rope_.density.back());
        return (first - second) / (first + second);
    }

    // The pulses leave at the ends, so keep the largest that each side has seen.
    void measure(std::int64_t step) {
        for (std::size_t i = 1; i <= rope_.cells(); ++i) {
            const bool onLeft = placeOf(rope_, i) < knot_;
            double& largest = onLeft ? reflected_ : transmitted_;
            const bool counts = !onLeft || static_cast<double>(step) * rope_.dt >= passed_;
            if (counts &&
                (std::isnan(largest) || std::abs(rope_.now[i] / height) > std::abs(largest))) {
                largest = rope_.now[i] / height;
            }
        }
    }

    double length_;
    double knot_;
    double passed_;
    double reflected_ = noValue;
    double transmitted_ = 0;
};

} // namespace

Scenario media() {
    return {
        .id = "waves/media",
        .title = TR("lab", "Two media"),
        .summary = TR("lab", "Part of a pulse passes, and part returns."),
        .parameters =
            std::vector{densityParameter("density_1", 1, TR("string", "Density %1").with(1)),
                        densityParameter("density_2", 4, TR("string", "Density %1").with(2)),
                        real("knot", setUp, {0.55, {0.25, 0.85}}, "", TR("lab", "Knot"),
                             TR("lab", "Where the two strings meet, as a share of the length."))} +
            ropeParameters(4, 1000, 1, 1),
        .presets = {{TR("lab", "Into a lighter string"), {{"density_2", 0.25}}},
                    {TR("lab", "Matched"), {{"density_2", 1.0}}},
                    {TR("lab", "Almost a wall"), {{"density_2", 36.0}}}},
        .quantities = {quantity("reflected", TR("lab", "Reflected, measured")),
                       quantity("transmitted", TR("lab", "Transmitted, measured")),
                       quantity("exact_reflected", TR("lab", "Reflected, from theory")),
                       quantity("exact_transmitted", TR("lab", "Transmitted, from theory")),
                       quantity("knot_height", TR("lab", "Height of the knot"), "m"),
                       quantity("energy", TR("lab", "Total energy"), "J")},
        .entityName = TR("lab", "Cell %1"),
        .entityQuantities = cellQuantities(),
        .vectors = {{TR("lab", "Velocity"), symbols("m/s"), true}},
        .plot = {"reflected", "transmitted", "exact_reflected", "exact_transmitted"},
        .start = startModel<Media>,
    };
}

} // namespace simcore::waves
