// A pulse on a string, with a choice of ends. The rule is in rope.h.
#include "engine/shapes.h"
#include "waves/rope_narrator.h"
#include "waves/rope_picture.h"

#include <algorithm>

namespace simcore::waves {
namespace {

constexpr double reach = 0.25;

// The space-time diagram: a row of shades for each of the recent moments, newest first.
constexpr std::size_t historyColumns = 160;
constexpr std::size_t historyRows = 80;
constexpr std::uint8_t level = 128;

class String final : public ModelOf<String, RopeModel> {
public:
    explicit String(const Settings& settings)
        : length_(settings.real("length")), history_(historyColumns * historyRows, level),
          // The diagram covers the way there and back.
          stepsPerRow_(std::max<std::int64_t>(
              1,
              std::llround(2 * settings.real("cells") / settings.real("courant") / historyRows))) {
        rope_ = ropeOf(settings, [&](double) { return settings.real("density"); });
        launch(rope_, {length_ / 4, length_ / 18, 0.6 * reach});
    }

    static void fields(auto& self, auto& visit) { visit(self.rope_, self.history_); }

    void configure(const Settings& settings) override {
        rope_.damping = settings.real("damping");
        rope_.left = settings.choice<End>("left_end");
        rope_.right = settings.choice<End>("right_end");
        probe_ = cellAt(rope_, settings.real("probe") * length_);
    }

    void advance(const Dice& dice) override {
        waves::advance(rope_, {}, noTrace);
        record(dice.step());
    }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        Explanation story = waves::advanceExplained(*this, rope_, {}, entity);
        record(dice.step());
        return story;
    }

    void paint(const Paint& stroke) override {
        const Bump bump{std::clamp(stroke.to.x, 0.0, length_), length_ / 18,
                        std::clamp(stroke.to.y, -reach, reach)};
        release(rope_, [&](double x) { return bump.at(x); });
    }

    [[nodiscard]] Values quantities() const override {
        return {rope_.now[probe_], largestHeightOf(rope_), energyOf(rope_),
                std::sqrt(rope_.tension / rope_.density[1])};
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        // The scale gives way only to a string that is blowing up.
        const double top =
            grownToHold({{}, {1, reach}}, {}, {0, largestHeightOf(rope_) / 1.3}).high.y;
        Scene scene = pictureOf(rope_, top, selected);
        const Box strip{{0, -2.9 * top}, {length_, -1.35 * top}};
        scene.bounds.low.y = strip.low.y;
        scene.shading = Shading{historyColumns, historyRows, history_, strip};
        scene.lines.push_back(frameAround(strip, Colour::faint));
        scene.labels.push_back({{length_ / 2, strip.low.y + 0.2 * top},
                                TR("lab", "The string's past, with the present at the top"),
                                Colour::muted,
                                true});

        const double x = placeOf(rope_, probe_);
        scene.lines.push_back({{{x, -top}, {x, 0.85 * top}}, Colour::second, 1.5, Stroke::dashed});
        scene.handles.push_back({{x, 0.85 * top}, [length = length_](Vec2 to) -> Changes {
                                     return {{"probe", to.x / length}};
                                 }});
        return scene;
    }

private:
    void record(std::int64_t step) {
        if (step % stepsPerRow_ != 0) {
            return;
        }
        // NOLINTNEXTLINE(modernize-use-ranges): the ranges form is C++23.
        std::shift_right(history_.begin(), history_.end(), historyColumns);
        for (std::size_t column = 0; column < historyColumns; ++column) {
            const double height = rope_.now[cellAt(rope_, (static_cast<double>(column) + 0.5) *
                                                              length_ / historyColumns)];
            history_[column] = static_cast<std::uint8_t>(
                level + std::lround(127 * std::clamp(height / (0.6 * reach), -1.0, 1.0)));
        }
    }

    double length_;
    std::vector<std::uint8_t> history_;
    std::int64_t stepsPerRow_;
    std::size_t probe_ = 1;
};

Parameter endParameter(const char* name, const Text& label) {
    return choice(name, live, "fixed",
                  {{"fixed", TR("lab", "Fixed")},
                   {"free", TR("lab", "Free")},
                   {"absorbing", TR("lab", "Absorbing")}},
                  label,
                  TR("lab", "A fixed end sends a pulse back upside down, a free end upright, and "
                            "an absorbing end not at all."));
}

} // namespace

Scenario string() {
    return {
        .id = "waves/string",
        .title = TR("lab", "String"),
        .summary = TR("lab", "The wave equation, cell by cell."),
        .parameters =
            std::vector{endParameter("left_end", TR("lab", "Left end")),
                        endParameter("right_end", TR("lab", "Right end")), ropeDampingParameter(0),
                        real("probe", live, {0.6, {0, 1}}, "", TR("lab", "Probe"),
                             TR("lab", "Where the height is measured, as a share of the length.")),
                        densityParameter("density", 1, TR("string", "Density"))} +
            ropeParameters(2, 200, 1, 1.2),
        .presets = {{TR("lab", "Free ends"), {{"left_end", "free"}, {"right_end", "free"}}},
                    {TR("lab", "Few cells"), {{"cells", 30.0}, {"courant", 0.3}}},
                    {TR("lab", "Just unstable"), {{"courant", 1.01}}}},
        .quantities = {quantity("probe_height", TR("lab", "Height at the probe"), "m"),
                       quantity("peak", TR("lab", "Largest height"), "m"),
                       quantity("energy", TR("lab", "Total energy"), "J"),
                       quantity("wave_speed", TR("lab", "Wave speed from theory"), "m/s")},
        .entityName = TR("lab", "Cell %1"),
        .entityQuantities = cellQuantities(),
        .vectors = {{TR("lab", "Velocity"), symbols("m/s"), true}},
        .brushes = {{TR("lab", "Pluck"), Brush::Kind::hold}},
        .plot = {"probe_height", "peak"},
        .instability = TR(
            "lab", "The Courant number is above 1: a wave travels more than one cell in a step, "
                   "but each cell "
                   "hears only from its neighbours. The shortest ripples then grow in every step."),
        .start = startModel<String>,
    };
}

} // namespace simcore::waves
