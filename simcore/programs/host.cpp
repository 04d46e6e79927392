#include "programs/host.h"

#include "python/operations/mistakes.h"

#include <simcore/program.h>

#include <array>
#include <cmath>

namespace simcore {
namespace {

/// Value noise: each corner of a lattice has a random height, and between them it is blended.
double noiseAt(Seed seed, const std::array<double, 3>& point) {
    double sum = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        std::uint64_t key = scramble(seed);
        double weight = 1;
        for (unsigned axis = 0; axis < 3; ++axis) {
            const double below = std::floor(point.at(axis));
            const double t = point.at(axis) - below;
            const double smooth = t * t * t * (t * (6 * t - 15) + 10); // Flat at both ends.
            const unsigned side = (corner >> axis) & 1U;
            weight *= side == 1 ? smooth : 1 - smooth;
            key =
                scramble(key + static_cast<std::uint64_t>(static_cast<std::int64_t>(below)) + side);
        }
        sum += weight * Random(key).uniform();
    }
    return sum;
}

python::Value noise(python::Machine& m, const python::Arguments& a) {
    std::array<double, 3> point{};
    const std::array given{a[0], a.either(1, "y"), a.either(2, "z")};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        point.at(axis) = given.at(axis).isSet() ? realOf(m, given.at(axis)) : 0;
        if (!(std::abs(point.at(axis)) < 1e15)) {
            failValue(m, "noise", given.at(axis));
        }
    }
    return python::Value::ofFloat(noiseAt(hostOf(m).seed, point));
}

} // namespace

const python::Library& passoLibrary() {
    static const python::Library whole = [] {
        python::Library library = python::standardLibrary();
        library.add(python::Kind::PassoModule, {{"noise", 1, 3, noise, "y z", 100}});
        addDeclarations(library);
        addDrawing(library);
        addStage(library);
        return library;
    }();
    return whole;
}

void callIfDefined(python::Machine& machine, std::string_view name,
                   std::initializer_list<python::Value> arguments) {
    const python::Value function = machine.state.global(name);
    if (!function.isSet()) {
        return;
    }
    try {
        machine.call(function, arguments);
    } catch (python::Fault& fault) {
        // No line makes this call, so a fault of the call itself belongs to the definition.
        if (fault.span.from.line == 0) {
            fault.span =
                machine.program.globals[*machine.program.findGlobal(name)].firstAssignment();
        }
        throw;
    }
}

std::vector<std::string> builtinNames(std::string_view owner) {
    std::vector<std::string> names;
    for (const python::Builtin& builtin : passoLibrary().all()) {
        if (!builtin.isMissing() && owner == nameOf(builtin.owner)) {
            names.push_back(builtin.name);
        }
    }
    return names;
}

} // namespace simcore
