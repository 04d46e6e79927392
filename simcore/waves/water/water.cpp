// Fills and measures the tank, and declares the scenario. The equations are in tank.h.
#include "waves/water/water.h"

#include "engine/common.h"
#include "engine/portable_math.h"
#include "waves/specs.h"

namespace simcore::waves {
namespace {

double bellCurve(double distance, double width) {
    return portable::exp(-distance * distance / (width * width));
}

} // namespace

void Water::start(const Dice& /*dice*/) {
    damBreak = DamBreak(restDepth * (1 + bumpHeight), restDepth * downstreamDepth, tank.gravity);
    tank.dx = length / static_cast<double>(cells);
    for (std::size_t i = 0; i < cells; ++i) {
        tank.bed.push_back(startBed(i));
        tank.columns.push_back({.depth = std::max(0.0, startLevel(i) - tank.bed[i])});
    }
}

double Water::startBed(std::size_t i) const {
    if (shape != TankShape::beach) {
        return 0;
    }
    // The beach rises from the middle of the tank, and a sandbank lies before it.
    const double along = tank.middleOf(i) / length;
    return restDepth * (std::max(0.0, along - 0.5) * 3.2 + 0.3 * bellCurve(along - 0.4, 0.04));
}

double Water::startLevel(std::size_t i) const {
    if (shape == TankShape::dam) {
        return damBreak.depthAt(tank.middleOf(i) - length / 2, 0);
    }
    const double along = tank.middleOf(i) / length;
    const double crest = shape == TankShape::bump ? 0.5 : 0.12;
    return restDepth * (1 + bumpHeight * bellCurve(along - crest, 0.06));
}

// Raises a mound of water whose top is at the pointer.
void Water::addWater(const Paint& stroke) {
    const double top = std::clamp(stroke.to.y, 0.0, 2.5 * restDepth);
    for (std::size_t i = 0; i < cells; ++i) {
        const double rise = std::max(0.0, top - tank.levelOf(i));
        tank.columns[i].depth += rise * bellCurve(tank.middleOf(i) - stroke.to.x, length / 30);
    }
    waterWasAdded = true;
}

std::size_t Water::probeColumn() const {
    return std::min(cells - 1, static_cast<std::size_t>(probe * static_cast<double>(cells)));
}

double Water::volume() const {
    double sum = 0;
    for (const Column& column : tank.columns) {
        sum += column.depth * tank.dx;
    }
    return sum;
}

// Kinetic plus potential energy, for a metre of width and a density of 1. Bores use some of it up.
double Water::energy() const {
    double sum = 0;
    for (std::size_t i = 0; i < cells; ++i) {
        const Column& column = tank.columns[i];
        const double centreHeight = tank.bed[i] + column.depth / 2;
        sum += column.momentum * column.velocity() / 2 + tank.gravity * column.depth * centreHeight;
    }
    return sum * tank.dx;
}

// On fewer cells, the bump loses more than 5% of its height in crossing the tank once.
Text Water::limitation() const { return hasFewCells() ? tooFewCells() : Text(); }

double Water::topSpeed() const {
    double fastest = 0;
    for (const Column& column : tank.columns) {
        fastest = std::max(fastest, std::abs(column.velocity()));
    }
    return fastest;
}

// Stoker's solution is for a tank without walls, so it holds only until a wave reaches one.
bool Water::hasExactSolution() const {
    return shape == TankShape::dam && !waterWasAdded &&
           std::max(damBreak.rarefactionSpeed(), damBreak.boreSpeed()) * time() < length / 2;
}

double Water::exactDepth(std::size_t i) const {
    return damBreak.depthAt(tank.middleOf(i) - length / 2, time());
}

double Water::meanError() const {
    if (!hasExactSolution()) {
        return noValue;
    }
    double mean = 0;
    for (std::size_t i = 0; i < cells; ++i) {
        mean += std::abs(tank.columns[i].depth - exactDepth(i)) * tank.dx / length;
    }
    return mean;
}

ColumnMotion Water::motionOf(std::size_t i) const {
    const Column& column = tank.columns[i];
    return {.x = tank.middleOf(i), .depth = column.depth, .velocity = column.velocity()};
}

std::vector<Vec3> Water::outline() const {
    std::vector<Vec3> surface;
    surface.reserve(cells);
    for (std::size_t i = 0; i < cells; ++i) {
        surface.emplace_back(tank.middleOf(i), tank.levelOf(i));
    }
    return surface;
}

std::vector<StatePart> Water::state() const {
    std::vector<double> depths;
    std::vector<double> velocities;
    for (const Column& column : tank.columns) {
        depths.push_back(column.depth);
        velocities.push_back(column.velocity());
    }
    return {{"depths", depths}, {"velocities", velocities}, {"bed", tank.bed}};
}

Scenario water() {
    const Text beach = TR("lab", "Beach");
    const Text dam = TR("lab", "Dam break");
    Declaration<Water> declare({
        .id = "waves/water",
        .revision = 2,
        .title = TR("lab", "Shallow water"),
        .summary = TR("lab", "A bump, a beach and a dam break."),
        .presets = {{beach, {{"start", "beach"}}},
                    {dam, {{"start", "dam"}, {"length", 24.0}}},
                    {TR("lab", "Lake at rest"), {{"start", "beach"}, {"bump", 0.0}}}},
        .vectors = {{TR("lab", "Velocity"), symbols("m/s"), true}},
    });

    declare.parameter(&Water::probe, probeSpec(0.7));
    declare.parameter(&Water::showsExact, common::showExact());
    declare.parameter(&Water::shape,
                      {.name = "start",
                       .label = TR("lab", "Tank"),
                       .initial = TankShape::bump,
                       .options = {{TankShape::bump, "bump", TR("lab", "Bump")},
                                   {TankShape::beach, "beach", beach},
                                   {TankShape::dam, "dam", dam}},
                       .help = TR("lab", "The shape of the bed and of the water at the start.")});
    declare.parameter(&Water::restDepth,
                      {.name = "depth",
                       .label = TR("lab", "Depth"),
                       .unit = "m",
                       .initial = 0.4,
                       .range = {0.01, 2},
                       .help = TR("lab", "Small waves travel at √(gravity × depth).")});
    declare.parameter(
        &Water::bumpHeight,
        {.name = "bump",
         .label = TR("height", "Bump"),
         .initial = 0.5,
         .range = {0, 1},
         .help = TR("lab", "How far the water is raised at the start, as a share of the depth.")});
    declare.parameter(
        &Water::downstreamDepth,
        {.name = "downstream",
         .label = TR("lab", "Below the dam"),
         .initial = 0.3,
         .range = {0.001, 1},
         .help = TR("lab", "The depth on the low side of the dam, as a share of the depth.")});
    declare.parameter(&Water::length, {.name = "length",
                                       .label = TR("lab", "Length"),
                                       .unit = "m",
                                       .initial = 12,
                                       .range = {2, 1000},
                                       .slider = {2, 40},
                                       .help = TR("lab", "The length of the tank.")});
    NumberSpec gravity = common::gravity(setUp);
    gravity.range.min = 0.1; // Without weight, water has no surface waves.
    declare.parameter(nested(&Water::tank, &Tank::gravity), gravity);
    declare.parameter(
        &Water::cells,
        {.name = "cells",
         .label = TR("lab", "Cells"),
         .initial = 600,
         .range = {10, 4000},
         .slider = {200, 2000},
         .help = TR("lab", "More cells follow finer detail, and need shorter steps.")});
    declare.parameter(&Water::dt, common::timeStep(0.01, 0.05));

    declare.quantity(&Water::probeHeight, probeHeightSpec());
    declare.quantity(
        &Water::volume,
        {.name = "volume", .label = TR("lab", "Volume per metre of width"), .unit = "m²"});
    declare.quantity(&Water::topSpeed,
                     {.name = "top_speed", .label = TR("lab", "Highest speed"), .unit = "m/s"});
    declare.quantity(&Water::waveSpeed, waveSpeedSpec());
    declare.quantity(&Water::meanError, common::error());

    const auto column = declare.entity(TR("lab", "Cell %1"), &Water::motionOf);
    column.quantity(&ColumnMotion::x, {.name = "x", .unit = "m"});
    column.quantity(&ColumnMotion::depth, {.name = "h", .unit = "m"});
    column.quantity(&ColumnMotion::velocity, {.name = "u", .unit = "m/s"});

    declare.conserved(&Water::volume, {.warning = warnings::massDrifts(), .accuracy = 1e-10});
    declare.neverRises(&Water::energy, {.warning = warnings::energyGrows()});

    declare.brush(&Water::addWater,
                  {.name = "water", .label = TR("lab", "Add water"), .kind = Brush::Kind::stamp});
    return declare.scenario();
}

} // namespace simcore::waves
