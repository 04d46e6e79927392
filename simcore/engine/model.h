#pragma once

#include "engine/archive.h"
#include "engine/invariants.h"
#include "engine/random.h"
#include "engine/trace.h"
#include "scenarios.h"

#include <simcore/simulation.h>

#include <cmath>
#include <limits>
#include <utility>

namespace simcore {

/// What a quantity holds until it has been measured.
inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// A run has blown up when a number of its state passes this limit. It leaves room to square
/// such numbers and add up the squares, so that energies are finite whenever the state is.
inline constexpr double blowUpLimit = 1e140;
inline bool isBounded(double value) { return std::abs(value) < blowUpLimit; }
inline bool isBounded(Vec2 value) { return isBounded(value.x) && isBounded(value.y); }

/// Connects the names of a scenario to the members of its model. A Declaration fills these
/// lists, together with the lists of the same names in the Scenario.
struct Bindings {
    struct Parameter {
        std::function<void(Model&, const Value&)> assign;
        std::function<void(Model&)> onEdit; ///< May be empty.
    };
    /// Computes one or more quantities, and writes each to its place among the values.
    using Measurer = std::function<void(const Model&, std::size_t entity, Values&)>;
    struct Quantities {
        std::size_t count = 0;
        std::vector<Measurer> measurers;
    };

    std::vector<Parameter> parameters;
    Quantities quantities;
    Quantities entityQuantities;
    std::vector<std::function<void(Model&, const Paint&)>> brushes;

    std::vector<Invariant> invariants;
    std::vector<ConvergenceSpec<Model>> convergences;
    std::function<bool(const Model&)> mayFail; ///< May be empty.
};

/// The state of a scenario and its rule. A model knows nothing of the clock, the screen or the
/// user's language. Simulation documents the functions that it only passes on.
class Model {
public:
    virtual ~Model() = default;

    /// Builds the state of step 0. The parameters are in their members by then.
    virtual void start(const Dice& /*dice*/) {}
    /// Works out what follows from the live parameters. It runs after start, after an edit and
    /// after rewinding, so calling it twice must change nothing.
    virtual void applyParameters() {}
    virtual void advance(const Dice& dice) = 0;
    virtual Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) = 0;
    virtual void drag(const Drag& /*drag*/) {}

    [[nodiscard]] virtual double timeStep() const { return 1; }
    [[nodiscard]] virtual bool isFinite() const { return true; }
    /// Whether a state that came from a file is safe to show and to step.
    [[nodiscard]] virtual bool isValid() const { return isFinite(); }
    /// Empty, or a sentence that says why the chosen method or values can't give a right result.
    [[nodiscard]] virtual Text limitation() const { return {}; }
    [[nodiscard]] virtual Entity entityCount() const { return 1; }
    [[nodiscard]] virtual std::optional<Vec3> positionOf(std::size_t /*entity*/) const {
        return {};
    }
    [[nodiscard]] virtual std::vector<Vec3> outline() const { return {}; }
    [[nodiscard]] virtual Scene scene(Entity selected) const = 0;
    [[nodiscard]] virtual std::vector<StatePart> state() const { return {}; }
    [[nodiscard]] virtual std::optional<std::string> textLine() const { return {}; }

    /// What a model remembers only in order to draw it, such as a trail. It is saved and
    /// rewound like the fields of the state, but it is no result, so the hash leaves it out.
    static void pictureFields(auto& /*self*/, auto& /*visit*/) {}

    // These follow from the scenario's declaration.
    void bind(std::shared_ptr<const Bindings> bindings);
    [[nodiscard]] const Bindings& bindings() const { return *bindings_; }
    void assignParameters(const Settings& settings);
    void noteEdit(std::size_t parameter);
    void paint(std::size_t brush, const Paint& stroke) { bindings_->brushes[brush](*this, stroke); }
    [[nodiscard]] Values quantities() const;
    [[nodiscard]] Values quantitiesOf(std::size_t entity) const;

    // These follow from its invariants.
    void restartWatches();
    void watchBeforeStep();
    void watchAfterStep();
    /// How far an invariant is broken, as a share of its scale.
    [[nodiscard]] double drift(std::size_t invariant) const;
    [[nodiscard]] Text warning() const;
    /// Like the picture, these are saved and rewound, but not hashed.
    static void watchFields(auto& self, auto& visit) {
        for (auto& watch : self.watches_) {
            visit(watch);
        }
    }

    // These follow from the model's lists of fields.
    [[nodiscard]] virtual std::unique_ptr<Model> clone() const = 0;
    virtual void saveState(Writer& writer) const = 0;
    virtual void savePicture(Writer& writer) const = 0;
    virtual void load(Reader& reader) = 0;

private:
    std::shared_ptr<const Bindings> bindings_;
    std::vector<InvariantWatch> watches_; ///< One for each invariant.
};

/// A phase that shows a model as it stands.
inline Phase phaseOf(const Model& model, Entity subject, const char* name, const Marker& marker,
                     const Text& title, const Text& formula, const Text& substituted,
                     const Text& result) {
    return {name,
            title,
            formula,
            substituted,
            result,
            listingAt(marker),
            model.scene(subject),
            model.quantitiesOf(static_cast<std::size_t>(subject))};
}

/// Copies, saves and loads a model that lists its state in a function fields(self, visit).
/// Parameters are no part of that list.
template <class Self, class Base = Model> class ModelOf : public Base {
public:
    [[nodiscard]] std::unique_ptr<Model> clone() const final {
        return std::make_unique<Self>(static_cast<const Self&>(*this));
    }
    void saveState(Writer& writer) const final {
        Self::fields(static_cast<const Self&>(*this), writer);
    }
    void savePicture(Writer& writer) const final {
        Self::pictureFields(static_cast<const Self&>(*this), writer);
    }
    void load(Reader& reader) final {
        Self::fields(static_cast<Self&>(*this), reader);
        Self::pictureFields(static_cast<Self&>(*this), reader);
    }

private:
    ModelOf() = default;
    ModelOf(const ModelOf&) = default;
    friend Self;
};

} // namespace simcore
