#pragma once

#include "python/machine/machine.h"

// The faults that many operations share. Each says what went wrong, with the values involved,
// and what to try.
namespace simcore::python {

/// A value in a few characters, as it would be written. It never runs the program's own code.
[[nodiscard]] std::string brief(const State& state, Value value);
[[nodiscard]] inline std::string brief(const Machine& m, Value value) {
    return brief(m.state, value);
}
[[nodiscard]] std::string typeName(const Machine& m, Value value);

/// For a value of the wrong type. The wanted one is written as code, such as "int".
[[noreturn]] void failType(const Machine& m, Value value, std::string_view wanted,
                           std::string words = {});
/// For a value of the right type that an operation still can't take.
[[noreturn]] void failValue(const Machine& m, std::string_view operation, Value value,
                            std::string words = {});
[[noreturn]] void failOperands(const Machine& m, const std::string& sign, Value left, Value right,
                               std::string words);
[[noreturn]] void failEmpty(Error error, std::string_view operation, std::string words = {});
[[noreturn]] void failAbsent(const Machine& m, Value element, Value container,
                             std::string words = {});
[[noreturn]] void failKey(Machine& m, Value key);
[[noreturn]] void failAttribute(const Machine& m, Value object, NameId name,
                                const std::vector<std::string>& known);
[[noreturn]] void failUnbound(const Machine& m, const Frame& frame, Register variable);
[[noreturn]] void failRecursion(Error error);
/// What the search for the nearest name costs.
[[nodiscard]] inline std::int64_t workOfAdvice(const Machine& m) {
    return 300 * (200 + std::ssize(m.program.names));
}
/// What a global means while the program has given it no value.
[[nodiscard]] Value builtinOrFail(Machine& m, const Global& global);

// These give a value as the type that an operation needs, or fail.
[[nodiscard]] std::int64_t wholeOf(const Machine& m, Value value);
[[nodiscard]] inline double realOf(const Machine& m, Value value) {
    if (!value.isNumber()) {
        failType(m, value, "float");
    }
    return value.real();
}
/// Far from 0 an angle has lost its digits, and is refused.
[[nodiscard]] double checkedAngle(double radians);
[[nodiscard]] const std::string& textOf(const Machine& m, Value value);

} // namespace simcore::python
