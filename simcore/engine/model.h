#pragma once

#include "engine/archive.h"
#include "engine/random.h"
#include "engine/trace.h"
#include "scenarios.h"

#include <simcore/simulation.h>

#include <cmath>
#include <limits>
#include <utility>

namespace simcore {

inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Whether a number of the state is still usable. The limit leaves room to square it
/// and add up the squares, so that energies are finite whenever the state is.
inline constexpr double blowUpLimit = 1e140;
inline bool isBounded(double value) { return std::abs(value) < blowUpLimit; }
inline bool isBounded(Vec2 value) { return isBounded(value.x) && isBounded(value.y); }

/// What a scenario implements. Simulation documents the functions that it passes on.
/// A model knows nothing of the clock, the screen or the user's language.
class Model {
public:
    virtual ~Model() = default;

    [[nodiscard]] virtual std::unique_ptr<Model> clone() const = 0;
    virtual void save(Writer& writer) const = 0;
    virtual void load(Reader& reader) = 0;

    /// Reads the live parameters: at the start, after an edit and after loading.
    virtual void configure(const Settings& settings) = 0;
    virtual void advance(const Dice& dice) = 0;
    virtual Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) = 0;
    virtual void paint(const Paint& /*stroke*/) {}
    virtual void drag(const Drag& /*drag*/) {}

    [[nodiscard]] virtual double timeStep() const { return 1; }
    [[nodiscard]] virtual bool isFinite() const { return true; }
    /// Whether a state that came from a file is safe to show and to step.
    [[nodiscard]] virtual bool isValid() const { return isFinite(); }
    [[nodiscard]] virtual Values quantities() const = 0;
    [[nodiscard]] virtual Entity entityCount() const = 0;
    [[nodiscard]] virtual Values quantitiesOf(std::size_t entity) const = 0;
    [[nodiscard]] virtual std::optional<Vec3> positionOf(std::size_t /*entity*/) const {
        return {};
    }
    [[nodiscard]] virtual std::vector<Vec3> outline() const { return {}; }
    [[nodiscard]] virtual Scene scene(Entity selected) const = 0;
    [[nodiscard]] virtual std::vector<StatePart> state() const = 0;
    [[nodiscard]] virtual std::optional<std::string> textLine() const { return {}; }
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

/// Copies, saves and loads a model that lists its state in fields(self, visit).
template <class Self, class Base = Model> class ModelOf : public Base {
public:
    [[nodiscard]] std::unique_ptr<Model> clone() const final {
        return std::make_unique<Self>(static_cast<const Self&>(*this));
    }
    void save(Writer& writer) const final { writer(static_cast<const Self&>(*this)); }
    void load(Reader& reader) final { reader(static_cast<Self&>(*this)); }

private:
    ModelOf() = default;
    ModelOf(const ModelOf&) = default;
    friend Self;
};

} // namespace simcore
