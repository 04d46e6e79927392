#include "engine/parallel.h"

#include <simcore/threads.h>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <optional>

namespace simcore {

void limitThreads(int most) {
    static std::optional<tbb::global_control> limit;
    limit.emplace(tbb::global_control::max_allowed_parallelism, std::max(1, most));
}

void forStretches(std::size_t count, bool backwards,
                  const std::function<void(std::size_t first, std::size_t end)>& work) {
    // Waking a thread takes about as long as working through this many items.
    constexpr std::size_t length = 16'384;
    if (count <= 2 * length) {
        work(0, count);
        return;
    }
    const std::size_t stretches = (count + length - 1) / length;
    tbb::parallel_for(std::size_t{0}, stretches, [&](std::size_t turn) {
        const std::size_t first = (backwards ? stretches - 1 - turn : turn) * length;
        work(first, std::min(count, first + length));
    });
}

} // namespace simcore
