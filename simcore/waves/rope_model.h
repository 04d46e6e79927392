#pragma once

#include "engine/declare.h"
#include "engine/model.h"
#include "waves/rope.h"

// What the three scenarios on a string share: setting it up, and measuring it.
namespace simcore::waves {

/// A string at rest, from the parameters length, cells, tension and courant.
/// The time step suits its fastest part.
[[nodiscard]] Rope ropeOf(const Settings& settings,
                          const std::function<double(double x)>& densityAt);
[[nodiscard]] std::vector<Parameter> ropeParameters(double length, double cells, double courant,
                                                    double highestCourant);
[[nodiscard]] Parameter densityParameter(const char* name, double start, const Text& label);
[[nodiscard]] Parameter ropeDampingParameter(double start);
[[nodiscard]] std::vector<Quantity> cellQuantities();

/// The middle of a cell, counted as in Rope.
[[nodiscard]] inline double placeOf(const Rope& rope, std::size_t cell) {
    return (static_cast<double>(cell) - 0.5) * rope.dx;
}
[[nodiscard]] std::size_t cellAt(const Rope& rope, double x);
/// Without the ghosts.
[[nodiscard]] inline std::span<const double> heightsOf(const Rope& rope) {
    return std::span(rope.now).subspan(1, rope.cells());
}

struct Bump {
    double centre = 0;
    double width = 1;
    double height = 0;

    [[nodiscard]] double at(double x) const;
};
/// Gives the string a shape that travels to the right.
void launch(Rope& rope, const Bump& pulse);
/// Gives the string a shape, and lets go of it from rest.
void release(Rope& rope, const std::function<double(double x)>& shape);

[[nodiscard]] double energyOf(const Rope& rope);
[[nodiscard]] double largestHeightOf(const Rope& rope);
/// The part of a model that is the same for every string. An entity is a cell.
class RopeModel : public Model {
public:
    [[nodiscard]] double timeStep() const final { return rope_.dt; }
    [[nodiscard]] bool isFinite() const final;
    [[nodiscard]] Entity entityCount() const final { return static_cast<Entity>(rope_.cells()); }
    [[nodiscard]] Values quantitiesOf(std::size_t cell) const final;
    [[nodiscard]] std::vector<Vec3> outline() const final;
    [[nodiscard]] std::vector<StatePart> state() const final;

protected:
    Rope rope_;
};

} // namespace simcore::waves
