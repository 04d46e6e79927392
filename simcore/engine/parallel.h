#pragma once

#include <cstddef>
#include <functional>

namespace simcore {

/// Calls a function for stretches that together cover 0 to count, on several threads if there
/// is enough to do. The stretches are the same for any number of threads; their order is not.
/// Going backwards in every other step starts with what the last step left in the cache.
void forStretches(std::size_t count, bool backwards,
                  const std::function<void(std::size_t first, std::size_t end)>& work);

} // namespace simcore
