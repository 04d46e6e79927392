#pragma once

#include <simcore/catalog.h>

#include <string>
#include <string_view>
#include <vector>

// Scenarios that are written in Python. docs/programs.md describes the language.
namespace simcore {

/// Raised whenever a program that was accepted gives other results on purpose.
inline constexpr int languageVersion = 1;

/// The context of the texts of the built-in programs. They are translated by their English words.
inline constexpr const char* programWordsContext = "built-in programs";

/// Thrown for a fault in a program's text or in its set-up.
class BadProgram : public BadInput {
public:
    BadProgram(const std::string& file, const ProgramFault& fault)
        : BadInput(fault.inFile(file)), fault_(std::make_shared<const ProgramFault>(fault)) {}
    [[nodiscard]] const ProgramFault& fault() const { return *fault_; }

private:
    std::shared_ptr<const ProgramFault> fault_;
};

/// The scenario that a program defines, with the id "program/NAME". It joins the catalog's built-in
/// ones for as long as the process lives, and the same name and text give the same object again.
/// The first call runs the set-up, which may take a second. Throws BadProgram.
[[nodiscard]] const Scenario& programScenario(const std::string& name, std::string_view source);

/// Without a byte order mark, and with a plain line feed at the end of each line.
[[nodiscard]] std::string normalisedSource(std::string_view source);

/// The names that a program can use, for an editor. The owner is "builtins", a module such as
/// "math" or "passo", or a type such as "list".
[[nodiscard]] std::vector<std::string> builtinNames(std::string_view owner);

} // namespace simcore
