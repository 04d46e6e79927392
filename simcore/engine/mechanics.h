#pragma once

#include "engine/integrators.h"
#include "engine/model.h"
#include "engine/shapes.h"
#include "engine/terms.h"
#include "engine/trace.h"
#include "engine/vector_list.h"

// What the scenarios that solve Newton's equation share, beyond the integrators:
// their arrows, and the telling of a step.
namespace simcore {

/// Why such a run blows up, and what helps.
[[nodiscard]] Text integratorInstability();

struct Force {
    Text label;
    Vec3 value;
};

/// How long arrows are drawn, in metres for each m/s, m/s² and newton.
struct ArrowScales {
    double velocity = 1;
    double acceleration = 1;
    double force = 1;
};

/// Velocity, acceleration, then the named forces.
[[nodiscard]] std::vector<VectorKind> motionKinds(const std::vector<Text>& forces,
                                                  bool forcesAtFirst = true);
/// Adds one body's arrows, in the order of motionKinds.
void addMotionArrows(Scene& scene, Entity body, const State<Vec3>& state, Vec3 acceleration,
                     const std::vector<Force>& forces, const ArrowScales& scales);

/// A trace that notes what an integrator does to one body, the first time in a step.
/// Of the adaptive method it notes the stages of the first sub-step, and the end of each.
class StepLog {
public:
    struct Entry {
        Stage stage;
        State<Vec3> state;
        Vec3 acceleration;
    };

    struct SubStepEnd {
        ErrorEstimate error;
        State<Vec3> state;
    };

    explicit StepLog(Entity subject) : subject_(static_cast<std::size_t>(subject)) {}

    void operator()(NextBody next) { listening_ = next.body == subject_; }
    void operator()(StepLength step) {
        finished_ = finished_ || (listening_ && !entries_.empty());
        dt_ = isNoting() ? step.dt : dt_;
    }
    template <class V>
    void operator()(Stage stage, const V& position, const V& velocity, const V& acceleration) {
        if (isNoting() && subSteps_.empty()) {
            entries_.push_back({stage, {partOf(position), partOf(velocity)}, partOf(acceleration)});
        }
    }
    void operator()(SubStepTry subStep) {
        if (isNoting() && subSteps_.empty()) {
            entries_.resize(1); // Forgets a try that was too long.
            dt_ = subStep.length;
        }
    }
    template <class V>
    void operator()(const ErrorEstimate& error, const V& position, const V& velocity) {
        if (isNoting()) {
            subSteps_.push_back({error, {partOf(position), partOf(velocity)}});
        }
    }

    [[nodiscard]] Entity subject() const { return static_cast<Entity>(subject_); }
    [[nodiscard]] double dt() const { return dt_; }
    /// Empty if the body was at rest, and so was not integrated.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Empty for a method with a fixed step.
    [[nodiscard]] const std::vector<SubStepEnd>& subSteps() const { return subSteps_; }
    /// Where the integrator left the body. All zero if it was not integrated.
    [[nodiscard]] State<Vec3> end() const {
        if (!subSteps_.empty()) {
            return subSteps_.back().state;
        }
        return entries_.empty() ? State<Vec3>{} : entries_.back().state;
    }

private:
    [[nodiscard]] bool isNoting() const { return listening_ && !finished_; }
    static Vec3 partOf(double number) { return {number, 0}; }
    static Vec3 partOf(Vec3 vector) { return vector; }
    [[nodiscard]] Vec3 partOf(const VectorList& list) const { return list.each[subject_]; }

    std::size_t subject_;
    bool listening_ = true;
    bool finished_ = false;
    double dt_ = 0;
    std::vector<Entry> entries_;
    std::vector<SubStepEnd> subSteps_;
};

/// How a scenario's coordinates are written and drawn.
struct Notation {
    int dimensions = 2;
    Vec3 axis{1, 0};     ///< Where a single coordinate points in the scene.
    bool angles = false; ///< The arrows of angles show how the body moves as they change.

    [[nodiscard]] Text show(Vec3 value) const;
};

/// A term in the colour of a law's first, second or later force.
template <class T> Text forceTerm(std::size_t index, const T& value) {
    return term(forceColour(index), value);
}

/// The names of some forces, with plus signs between them.
[[nodiscard]] Text sumOfNames(const std::vector<Force>& forces);

/// The first phase of a step: the scenario's own law of force.
struct ForceLaw {
    Marker marker;
    Text formula; ///< What follows "a =", and so in the substituted one.
    std::vector<Force> forces;
    double mass = 1;
    Text substituted; ///< Only for a law that is not a sum of forces over a mass.
};

/// Makes a copy of the model, with the subject in some state.
using ModelMaker = std::function<std::unique_ptr<Model>(const State<Vec3>&)>;

[[nodiscard]] std::vector<Phase> integrationPhases(const StepLog& log, const ForceLaw& law,
                                                   const Notation& notation,
                                                   const ModelMaker& place);

/// The phases of the law and of the integrator. The model, as it was before the step,
/// needs a function place(entity, state).
template <class M>
Explanation explainMotion(const M& before, const StepLog& log, const ForceLaw& law,
                          const Notation& notation = {}) {
    return {log.subject(),
            integrationPhases(log, law, notation,
                              [&](const State<Vec3>& state) -> std::unique_ptr<Model> {
                                  auto copy = std::make_unique<M>(before);
                                  copy->place(static_cast<std::size_t>(log.subject()), state);
                                  return copy;
                              })};
}

inline State<Vec2> flat(const State<Vec3>& state) {
    return {state.position.flat(), state.velocity.flat()};
}

inline bool isBounded(const State<Vec2>& state) {
    return isBounded(state.position) && isBounded(state.velocity);
}

/// The part "bodies" of a state, with x, y, vx and vy for each.
[[nodiscard]] StatePart bodiesPart(std::span<const Vec2> positions,
                                   std::span<const Vec2> velocities);
[[nodiscard]] inline StatePart bodiesPart(const State<Vec2>& body) {
    return bodiesPart({&body.position, 1}, {&body.velocity, 1});
}

} // namespace simcore
