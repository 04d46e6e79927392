#pragma once

#include <simcore/catalog.h>

// Declares the function that makes each scenario of the catalog.
#define SCENARIO(chapter, name)                                                                    \
    namespace simcore::chapter {                                                                   \
    Scenario name();                                                                               \
    }
#include "scenarios.inc"
#undef SCENARIO
