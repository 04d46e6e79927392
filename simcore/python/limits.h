#pragma once

#include <cstdint>

// What a program may use. All of it is counted and none of it timed, so a program that goes
// too far stops at the same instruction on every machine.
namespace simcore::python::limits {

inline constexpr std::int64_t sourceBytes = 500'000;
/// Blocks, brackets and operators inside each other, in the source.
inline constexpr int sourceNesting = 100;
inline constexpr std::int64_t instructions = 500'000;
/// The variables, the constants, or the intermediate results of one function.
inline constexpr int registers = 30'000;

/// For one call by the host. A simple instruction costs 1, and all else in proportion.
inline constexpr std::int64_t work = 300'000'000;
inline constexpr std::int64_t outputBytes = 4'000'000;
inline constexpr std::int64_t memoryBytes = 128'000'000;
/// A class and those that it derives from.
inline constexpr int bases = 30;
inline constexpr int calls = 1000;
/// The registers of all the calls in progress.
inline constexpr int stackValues = 250'000;
/// Whatever recurses in C++: data inside data, and calls made by a built-in or an operator.
inline constexpr int nesting = 200;

} // namespace simcore::python::limits
