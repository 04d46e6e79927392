#pragma once

#include "programs/definition.h"
#include "programs/host.h"

#include <simcore/program.h>
#include <simcore/timeline.h>

#include <cstdlib>

/// Whether a program's calls all end soon. An endless loop takes seconds to meet the real limit.
inline bool endsSoon(const std::string& source) {
    namespace python = simcore::python;
    constexpr std::int64_t work = 100'000;
    simcore::Definition definition;
    definition.program = python::compile(source, simcore::passoLibrary());
    python::State state(definition.program);
    simcore::Sketch sketch;
    simcore::ProgramHost host(definition, 1);
    host.valueFor = [](const simcore::DeclaredParameter& declared) {
        return declared.parameter.defaultValue;
    };
    host.sketch = &sketch;
    python::Machine machine(state, simcore::Random(1), &host);
    machine.lowerWorkLimit(work);
    machine.collectsEagerly = source.size() % 2 == 0;
    machine.runTopLevel();
    for (const char* name : {"step", "step", "step", "draw"}) {
        if (const python::Value function = state.global(name); function.isSet()) {
            machine.call(function, {});
        }
    }
    return state.global("step").isSet();
}

/// Runs any text on the machine. If it has steps, they are also traced, drawn and rewound.
inline void fuzzProgram(const std::string& source) {
    try {
        if (!endsSoon(source)) {
            return;
        }
        const simcore::Script script(simcore::programScenario("fuzz", source));
        simcore::Playhead playhead{simcore::History()};
        playhead.seek(script, 2);
        simcore::Simulation traced = playhead.simulation();
        std::ignore =
            traced.advanceExplained(source.size() % 3 == 0 ? std::optional(0) : std::nullopt,
                                    {.count = 20, .withScenes = true});
        std::ignore = traced.state();
        playhead.seek(script, 9);
        playhead.seek(script, 8);
        playhead.seek(script, 5);
        while (traced.step() < 5) {
            traced.advance();
        }
        if (traced.isFinite() && traced.hash() != playhead.simulation().hash()) {
            std::abort();
        }
    } catch (const simcore::python::Fault&) {
        return;
    }
}
