#pragma once

namespace simcore {

/// Joins lambdas into one visitor, with a case for each alternative of a variant.
template <class... Cases> struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases> Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace simcore
