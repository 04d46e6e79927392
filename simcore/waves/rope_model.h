// What the three scenarios on a string share: setting it up, stepping it and measuring it.
// The equation and its rule are in rope.h.
#pragma once

#include "engine/model.h"
#include "waves/rope.h"

#include <functional>

namespace simcore::waves {

/// A bell curve.
struct Bump {
    double centre = 0;
    double width = 1;
    double height = 0;

    [[nodiscard]] double at(double x) const;
};

/// What is measured of one cell.
struct CellMotion {
    double x = 0;
    double height = 0;
    double velocity = 0;
};

/// The base of every model of a string. Its entities are the real cells, counted from 0, so
/// entity k is the rope's cell k + 1.
struct RopeModel : Model {
    static constexpr double mostCells = 10'000;

    // Parameters. The tension, the damping and the ends are in the rope.
    double length = 1;
    std::size_t chosenCells = 1;
    double courant = 1;

    // State
    Rope rope;

    /// Called once before each step, for the outside force during that step.
    virtual PointForce nextDrive() { return {}; }
    /// Called after each step, with its number.
    virtual void afterStep(std::int64_t /*step*/) {}

    void advance(const Dice& dice) final {
        waves::advance(rope, nextDrive(), noTrace);
        afterStep(dice.step());
    }
    [[nodiscard]] double timeStep() const final { return rope.dt; }
    [[nodiscard]] Entity entityCount() const final { return static_cast<Entity>(rope.cells()); }

    // rope_model.cpp
    /// Makes a flat string at rest. Its lightest part, where waves are fastest, sets the time step.
    /// It gets the chosen number of cells, or as many as its shortest waves need if that is more.
    void buildRope(const std::function<double(double x)>& densityAt, double neededCells = 0);
    /// Gives the string a pulse that travels to the right.
    void launch(const Bump& pulse);
    /// Gives the string a shape, and lets go of it from rest.
    void release(const std::function<double(double x)>& shape);
    /// These follow a change of that end in mid-run.
    void changeLeftEnd();
    void changeRightEnd();
    /// Interpolates between the middles of two cells.
    [[nodiscard]] double heightAt(double x) const;
    [[nodiscard]] double largestHeight() const;
    /// The speed of a wave at the left end.
    [[nodiscard]] double waveSpeed() const;
    [[nodiscard]] double energy() const;
    [[nodiscard]] CellMotion motionOf(std::size_t entity) const;
    [[nodiscard]] bool isFinite() const final;
    [[nodiscard]] std::vector<Vec3> outline() const final;
    [[nodiscard]] std::vector<StatePart> state() const final;

    // rope_picture.cpp
    /// Shows the heights from −top to top. The string is drawn thicker where it is denser.
    [[nodiscard]] Scene ropeScene(double top, Entity selected) const;

    // rope_narrator.cpp
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) final;
};

} // namespace simcore::waves
