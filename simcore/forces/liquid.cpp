// Bodies of one volume and different masses fall into a liquid whose surface is at y = 0.
#include "engine/mechanics.h"
#include "markers.h"

#include <algorithm>

namespace simcore::forces {
namespace {

enum class DragLaw : std::uint8_t { linear, quadratic };

/// The liquid takes hold gradually over this height, as a body dips in.
constexpr double bodySize = 0.5;

struct Tank {
    double gravity = 0;
    double displacedMass = 0;
    double drag = 0;
    DragLaw law = DragLaw::linear;
    double depth = 0;

    [[nodiscard]] static double shareUnder(double y) {
        return std::clamp(0.5 - y / bodySize, 0.0, 1.0);
    }
    [[nodiscard]] double buoyancyAt(double y) const {
        return shareUnder(y) * displacedMass * gravity;
    }
    [[nodiscard]] double dragOn(const State<double>& body) const {
        const double growth = law == DragLaw::linear ? 1 : std::abs(body.velocity);
        return -shareUnder(body.position) * drag * growth * body.velocity;
    }
};

double accelerationIn(const Tank& tank, const State<double>& body, double mass) {
    // [liquidForces] Drag grows with speed until the forces
    // cancel. That speed is the terminal one.
    const double weight = -mass * tank.gravity;
    return (weight + tank.buoyancyAt(body.position) + tank.dragOn(body)) / mass;
}

/// A step much longer than the time in which drag stops a body would throw it backwards.
double longestSafeStep(const Tank& tank, const State<double>& body, double mass, double dt) {
    const double push = tank.gravity * std::max(1.0, tank.displacedMass / mass);
    const double speed = std::abs(body.velocity) + push * dt;
    const double braking = tank.drag / mass * (tank.law == DragLaw::linear ? 1 : 2 * speed);
    const double bobbing = std::sqrt(push / bodySize);
    return 0.5 / std::max(braking, bobbing);
}

/// Returns the number of parts into which the step was split.
int sink(State<double>& body, double mass, const Tank& tank, Integrator method, double dt,
         auto& trace) {
    const auto law = [&](const State<double>& at, double) {
        return accelerationIn(tank, at, mass);
    };
    const double floor = bodySize / 2 - tank.depth;
    int parts = 0;

    // [liquidParts] Strong drag needs short steps, so the step
    // is taken in parts. A part ends early on the floor.
    for (double left = dt; left > 0; ++parts) {
        if (body.position == floor && body.velocity <= 0 && law({floor, 0}, 0) <= 0) {
            body.velocity = 0;
            break;
        }
        double part = std::min(left, longestSafeStep(tank, body, mass, left));
        const State<double> start = body;
        body = integrate(method, start, part, law, trace);
        if (body.position < floor) {
            const auto isBelow = [&](double time) {
                return integrate(method, start, time, law, noTrace).position < floor;
            };
            part = start.position > floor ? momentBefore(part, isBelow) : part;
            body = {floor, 0};
        }
        left -= part;
    }

    return parts;
}

class Liquid final : public ModelOf<Liquid> {
public:
    explicit Liquid(const Settings& settings)
        : dt_(settings.real("dt")), height_(settings.real("height")) {
        const int count = settings.integer("count");
        const double lightest = settings.real("mass_min");
        for (int i = 0; i < count; ++i) {
            masses_.push_back(lightest +
                              (settings.real("mass_max") - lightest) * i / std::max(1, count - 1));
            bodies_.push_back({height_, 0});
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.bodies_); }

    void configure(const Settings& settings) override {
        method_ = settings.choice<Integrator>("integrator");
        tank_ = {settings.real("gravity"), settings.real("density") * settings.real("volume"),
                 settings.real("drag"), settings.choice<DragLaw>("drag_law"),
                 settings.real("depth")};
    }

    void advance(const Dice& /*dice*/) override { step(noTrace, 0); }

    Explanation advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) override {
        const Liquid before = *this;
        const auto subject = static_cast<std::size_t>(entity.value_or(0));
        StepLog log(entity.value_or(0));
        const int parts = step(log, subject);
        const ForceLaw law{marker::liquidForces, TR("lab", "a = (weight + buoyancy + drag) / m"),
                           before.forcesOn(subject), masses_[subject]};
        Explanation story = explainMotion(before, log, law, {1, {0, 1}});
        story.phases.push_back(phaseOf(
            *this, log.subject(), "rest", marker::liquidParts, TR("lab", "Rest of the step"),
            TR("lab", "Go on until the step is used up, or the body lies on the floor."),
            TR("lab", "Parts of this step: %1").with(parts),
            symbols("y = %1 m   v = %2 m/s")
                .with(bodies_[subject].position, bodies_[subject].velocity)));
        return story;
    }

    void place(std::size_t body, const State<Vec3>& state) {
        bodies_[body] = {state.position.x, state.velocity.x};
    }

    void drag(const Drag& drag) override {
        State<double>& body = bodies_[static_cast<std::size_t>(drag.entity)];
        body = {std::clamp(drag.position.y, bodySize / 2 - tank_.depth, 20.0),
                drag.velocity ? std::clamp(drag.velocity->y, -20.0, 20.0) : body.velocity};
    }

    [[nodiscard]] double timeStep() const override { return dt_; }
    [[nodiscard]] bool isFinite() const override {
        // Far below the usual limit, because the number of parts of a step grows with speed.
        return std::ranges::all_of(bodies_,
                                   [](const auto& body) { return std::abs(body.velocity) < 1e4; });
    }
    [[nodiscard]] Entity entityCount() const override {
        return static_cast<Entity>(bodies_.size());
    }
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t body) const override {
        return Vec3{static_cast<double>(body + 1) * 1.5, bodies_[body].position};
    }
    [[nodiscard]] Values quantitiesOf(std::size_t body) const override {
        return {masses_[body], bodies_[body].position, bodies_[body].velocity,
                terminalVelocityOf(body)};
    }
    [[nodiscard]] Values quantities() const override {
        return {bodies_.front().velocity, terminalVelocityOf(0), bodies_.back().velocity,
                terminalVelocityOf(bodies_.size() - 1)};
    }

    [[nodiscard]] std::vector<StatePart> state() const override {
        Records bodies{{{"mass"}, {"y"}, {"vy"}}};
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            bodies.values.insert(bodies.values.end(),
                                 {masses_[i], bodies_[i].position, bodies_[i].velocity});
        }
        return {{"bodies", bodies}};
    }

    [[nodiscard]] Scene scene(Entity /*selected*/) const override {
        const double width = static_cast<double>(bodies_.size() + 1) * 1.5;
        Scene scene = labScene({{0, -tank_.depth}, {width, height_ + 1}});
        scene.areas.push_back(block({{0, -tank_.depth}, {width, 0}}, Colour::water, 0.25F));
        scene.lines.push_back({{{0, 0}, {width, 0}}, Colour::water});
        scene.lines.push_back(
            {{{0, 0.5}, {0, -tank_.depth}, {width, -tank_.depth}, {width, 0.5}}, Colour::ink, 3});
        const double perNewton =
            1.5 / (std::max(std::ranges::max(masses_), tank_.displacedMass) * 9.81);
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            const Vec3 at = *positionOf(i);
            scene.discs.push_back(
                {at, bodySize / 2, colourNumber(i), 0.8F, static_cast<Entity>(i)});
            scene.labels.push_back({{at.x, height_ + 0.7},
                                    symbols("%1 kg").with(std::round(masses_[i] * 100) / 100),
                                    colourNumber(i)});
            addMotionArrows(scene, static_cast<Entity>(i), {at, {0, bodies_[i].velocity}},
                            {0, accelerationIn(tank_, bodies_[i], masses_[i])}, forcesOn(i),
                            {0.3, 0.1, perNewton});
        }
        return scene;
    }

private:
    int step(auto& trace, std::size_t subject) {
        int partsOfSubject = 0;
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            trace(NextBody{i});
            const int parts = sink(bodies_[i], masses_[i], tank_, method_, dt_, trace);
            partsOfSubject = i == subject ? parts : partsOfSubject;
        }
        return partsOfSubject;
    }

    [[nodiscard]] std::vector<Force> forcesOn(std::size_t body) const {
        return {{TR("lab", "Weight"), {0, -masses_[body] * tank_.gravity}},
                {TR("lab", "Buoyancy"), {0, tank_.buoyancyAt(bodies_[body].position)}},
                {TR("lab", "Drag"), {0, tank_.dragOn(bodies_[body])}}};
    }

    [[nodiscard]] double terminalVelocityOf(std::size_t body) const {
        const double ratio = (tank_.displacedMass - masses_[body]) * tank_.gravity / tank_.drag;
        if (!isBounded(ratio)) {
            return noValue;
        }
        return tank_.law == DragLaw::linear ? ratio
                                            : std::copysign(std::sqrt(std::abs(ratio)), ratio);
    }

    double dt_;
    double height_;
    Integrator method_{};
    Tank tank_;
    std::vector<double> masses_;
    std::vector<State<double>> bodies_;
};

} // namespace

Scenario liquid() {
    const Text massHelp =
        TR("lab", "The masses are spread evenly from the first body's to the last one's.");
    return {
        .id = "forces/liquid",
        .title = TR("lab", "Falling into a liquid"),
        .summary = TR("lab", "Buoyancy, drag and terminal speed."),
        .parameters =
            {whole("count", setUp, {4, {1, 12}}, "", TR("lab", "Bodies"),
                   TR("lab", "How many bodies there are.")),
             real("mass_min", setUp, {1, {0.1, 100}, Range{0.1, 10}}, "kg", TR("lab", "First mass"),
                  massHelp),
             real("mass_max", setUp, {4, {0.1, 100}, Range{0.1, 10}}, "kg", TR("lab", "Last mass"),
                  massHelp),
             real("volume", setUp, {0.0005, {0, 0.005}}, "m³", TR("lab", "Volume"),
                  TR("lab", "The volume of each body. They are drawn larger.")),
             real("height", setUp, {1, {0, 10}}, "m", TR("lab", "Height"),
                  TR("lab", "The height from which the fall starts.")),
             real("depth", setUp, {6, {1, 1000}, Range{1, 20}}, "m", TR("lab", "Depth"),
                  TR("lab", "The depth of the liquid.")),
             real("density", live, {1000, {0, 14'000}, Range{0, 4000}}, "kg/m³",
                  TR("lab", "Density"), TR("lab", "The density of the liquid.")),
             real("drag", live, {15, {0, 100}, Range{0, 40}}, "", TR("coefficient", "Drag"),
                  TR("lab", "The coefficient c of the drag law: in kg/s if it is linear, in kg/m "
                            "if it is quadratic.")),
             choice("drag_law", live, "linear",
                    {{"linear", symbols("−c v")}, {"quadratic", symbols("−c |v| v")}},
                    TR("lab", "Drag law"),
                    TR("lab", "Drag is linear in slow, syrupy flow, and quadratic in fast flow.")),
             gravityParameter(), integratorParameter("verlet"), timeStepParameter(0.01, 0.05)},
        .presets = {{TR("lab", "Honey"), {{"drag", 40.0}, {"density", 1400.0}}},
                    {TR("lab", "Quadratic drag"), {{"drag_law", "quadratic"}, {"drag", 8.0}}},
                    {TR("lab", "Some float"),
                     {{"volume", 0.0025}, {"drag", 4.0}, {"height", 3.0}}}},
        .quantities = {quantity("v_first", TR("lab", "Velocity of the first"), "m/s"),
                       quantity("terminal_first", TR("lab", "Terminal velocity of the first"),
                                "m/s"),
                       quantity("v_last", TR("lab", "Velocity of the last"), "m/s"),
                       quantity("terminal_last", TR("lab", "Terminal velocity of the last"),
                                "m/s")},
        .entityName = TR("lab", "Body %1"),
        .entityQuantities = {quantity("mass", TR("lab", "Mass"), "kg"), coordinate("y", "m"),
                             coordinate("vy", "m/s"),
                             quantity("terminal", TR("lab", "Terminal velocity"), "m/s")},
        .vectors = motionKinds({TR("lab", "Weight"), TR("lab", "Buoyancy"), TR("lab", "Drag")}),
        .draggable = true,
        .plot = {"v_first", "terminal_first", "v_last", "terminal_last"},
        .instability = integratorInstability(),
        .start = startModel<Liquid>,
    };
}

} // namespace simcore::forces
