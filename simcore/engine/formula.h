#pragma once

#include <simcore/text.h>

#include <memory>
#include <span>

namespace simcore {

/// A user's formula, in ASCII. It can do nothing but compute, and gives the same bits on every
/// machine. It is not safe to share between threads; a copy is.
class Formula {
public:
    static constexpr std::size_t longest = 1000;

    /// The names must outlive it. Throws BadInput, with the place, for a faulty formula.
    Formula(const std::string& typed, std::span<const char* const> variables);
    Formula(const Formula& other) : Formula(other.typed_, other.variables_) {}
    Formula& operator=(const Formula& other) { return *this = Formula(other); }
    Formula(Formula&& other) noexcept;
    Formula& operator=(Formula&& other) noexcept;
    ~Formula();

    /// Takes the variables' values in the order of their names.
    [[nodiscard]] double operator()(std::span<const double> values) const;
    [[nodiscard]] bool uses(std::size_t variable) const;

private:
    class Engine;

    std::string typed_;
    std::span<const char* const> variables_;
    std::unique_ptr<Engine> engine_;
};

} // namespace simcore
