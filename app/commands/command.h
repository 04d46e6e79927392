#pragma once

#include "arguments.h"

#include <cstdint>
#include <functional>

namespace app {

enum class Exit : std::uint8_t { success = 0, failure = 1, badInput = 2, stoppedEarly = 3 };

/// How much of Qt a command has to start.
enum class Platform : std::uint8_t { console, fonts, display };

struct Command {
    const char* name;
    const char* operands;
    Text summary;
    std::vector<Option> options;
    std::function<Exit(const Arguments&)> run;
    Platform platform = Platform::console;
};

[[nodiscard]] bool hasDisplay();

// Each is in the file of its name.
Command windowCommand();
Command listCommand();
Command describeCommand();
Command runCommand();
Command renderCommand();
Command explainCommand();
Command sweepCommand();
Command fitCommand();
Command analyseCommand();
Command tableCommand();
Command markCommand();
Command courseCommand();

} // namespace app
