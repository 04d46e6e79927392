#pragma once

#include <simcore/catalog.h>

// Declares the function that makes each scenario of the catalog.
#define SCENARIO(chapter, name)                                                                    \
    namespace simcore::chapter {                                                                   \
    Scenario name();                                                                               \
    }
#define PROGRAM(chapter, name, revision)
#include "scenarios.inc"
#undef PROGRAM
#undef SCENARIO
