// Starts the driven string, measures its modes and declares the scenario. The equation is in
// standing.h.
#include "waves/standing/standing.h"

#include "waves/specs.h"

#include <algorithm>

namespace simcore::waves {
namespace {

using std::numbers::pi;

NumberSpec frequencySpec(const std::string& name, int number, double initial) {
    return {.name = name,
            .label = TR("lab", "Frequency %1").with(number),
            .unit = "Hz",
            .timing = live,
            .initial = initial,
            .range = {0, 10'000},
            .slider = {0, Standing::highestSliderFrequency},
            .help = TR("lab", "The string resonates at whole multiples of c / 2L.")};
}

NumberSpec driveForceSpec(const std::string& name, int number, double initial) {
    return {.name = name,
            .label = TR("lab", "Drive %1").with(number),
            .unit = "N",
            .timing = live,
            .initial = initial,
            .range = {0, 1000},
            .slider = {0, 5},
            .help = TR("lab", "The amplitude of a periodic force. 0 turns it off.")};
}

} // namespace

void Standing::start(const Dice& /*dice*/) {
    // A wave travels at the right speed only if it is many cells long, and below π cells it may not
    // travel at all. The frequency can be changed in mid-run, so this allows for the whole slider.
    constexpr double cellsPerWave = 25;
    const double highest = std::max(
        {highestSliderFrequency, firstDrive.frequency, secondDrive.frequency, 4 * fundamental()});
    buildRope([this](double /*x*/) { return density; }, cellsPerWave * wavesAt(highest));

    const auto shapes = std::make_shared<std::vector<double>>();
    for (std::size_t n = 1; n <= modeCount; ++n) {
        for (std::size_t i = 1; i <= rope.cells(); ++i) {
            shapes->push_back(
                portable::sin(static_cast<double>(n) * pi * rope.middleOf(i) / length));
        }
    }
    modeShapes = shapes;
}

// As on a guitar, the string runs straight from the finger to each end.
void Standing::pluck(const Paint& stroke) {
    const double finger = std::clamp(stroke.to.x, 0.02 * length, 0.98 * length);
    const double height = std::clamp(stroke.to.y, -highestPluck, highestPluck);
    release(
        [&](double x) { return height * std::min(x / finger, (length - x) / (length - finger)); });
    for (std::size_t n = 1; n <= modeCount; ++n) {
        modePeaks[n - 1].restart(heightOfMode(n));
    }
}

std::span<const double> Standing::shapeOfMode(std::size_t n) const {
    return std::span(*modeShapes).subspan((n - 1) * rope.cells(), rope.cells());
}

// This is the Fourier coefficient, a = (2/L) ∫ u sin(n π x / L) dx.
double Standing::heightOfMode(std::size_t n) const {
    const std::span<const double> shape = shapeOfMode(n);
    double sum = 0;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        sum += rope.now[i + 1] * shape[i];
    }
    return sum * 2 * rope.dx / length;
}

// A mode swings with its own frequency, with that of a drive, or with a mixture of them. Half the
// longest of those periods is sure to hold the top of a swing.
void Standing::measureModes() {
    for (std::size_t n = 1; n <= modeCount; ++n) {
        double lowest = static_cast<double>(n) * fundamental();
        for (const Drive& each : {firstDrive, secondDrive}) {
            if (each.amplitude > 0 && each.frequency > 0) {
                lowest = std::min(lowest, each.frequency);
            }
        }
        modePeaks[n - 1].add(heightOfMode(n), rope.dt, 0.5 / lowest);
    }
}

bool Standing::isUndriven() const {
    return firstDrive.amplitude == 0 && secondDrive.amplitude == 0;
}

Text Standing::limitation() const {
    for (const Drive& each : {firstDrive, secondDrive}) {
        if (each.amplitude > 0 &&
            static_cast<double>(rope.cells()) < 12 * wavesAt(each.frequency)) {
            return tooFewCells();
        }
    }
    return {};
}

Scenario standing() {
    Declaration<Standing> declare({
        .id = "waves/standing",
        .revision = 2,
        .title = TR("lab", "Standing waves"),
        .summary = TR("lab", "Resonance, modes and beats."),
        .presets = {{TR("lab", "Fundamental"), {{"frequency", 0.5}}},
                    {TR("lab", "Off resonance"), {{"frequency", 1.25}}},
                    {TR("lab", "Two modes at once"),
                     {{"frequency", 0.5}, {"frequency_2", 2.0}, {"drive_force_2", 1.0}}},
                    {TR("lab", "Beats"),
                     {{"frequency", 0.9},
                      {"frequency_2", 1.1},
                      {"drive_force", 3.0},
                      {"drive_force_2", 3.0}}}},
        .vectors = {{TR("lab", "Velocity"), symbols("m/s"), true},
                    {TR("lab", "Drive"), symbols("N"), true}},
    });

    declare.parameter(nested(&Standing::firstDrive, &Drive::frequency),
                      frequencySpec("frequency", 1, 1.5));
    declare.parameter(nested(&Standing::firstDrive, &Drive::amplitude),
                      driveForceSpec("drive_force", 1, 1.5));
    declare.parameter(nested(&Standing::secondDrive, &Drive::frequency),
                      frequencySpec("frequency_2", 2, 1.7));
    declare.parameter(nested(&Standing::secondDrive, &Drive::amplitude),
                      driveForceSpec("drive_force_2", 2, 0));
    declare.parameter(nested(&Standing::rope, &Rope::damping), dampingSpec(0.5));
    declare.parameter(&Standing::density, densitySpec("density", TR("string", "Density"), 1));
    declareRope(
        declare,
        {.length = 1, .cells = 100, .courant = 0.9, .highestCourant = 1, .addsCells = true});

    declare.quantity(
        &Standing::probeHeight,
        {.name = "height", .label = TR("lab", "Height at 0.3 L"), .unit = "m", .plotted = true});
    declare.quantity(&Standing::energy, energySpec());
    declare.quantity(&Standing::fundamental,
                     {.name = "fundamental", .label = TR("lab", "Fundamental"), .unit = "Hz"});
    for (std::size_t n = 1; n <= 4; ++n) {
        // The default frequency drives mode 3.
        declare.quantity([n](const Standing& model) { return model.amplitudeOfMode(n); },
                         {.name = "mode_" + std::to_string(n),
                          .label = TR("lab", "Amplitude of mode %1").with(n),
                          .unit = "m",
                          .plotted = n == 3});
    }
    declare.quantity(&Standing::entityCount, cellsUsedSpec());

    // A flat string has no energy, so a microjoule stands in as its scale.
    const auto energyScale = [](const Standing& model) { return model.energy() + 1e-6; };
    declare.conserved(
        &Standing::energy,
        {.warning = warnings::energyDrifts(),
         .holds =
             [](const Standing& model) { return model.isUndriven() && model.rope.damping == 0; },
         .scale = energyScale});
    declare.neverRises(
        &Standing::energy,
        {.warning = warnings::energyGrows(), .holds = &Standing::isUndriven, .scale = energyScale});

    declare.brush(&Standing::pluck, pluckSpec());
    return declare.scenario();
}

} // namespace simcore::waves
