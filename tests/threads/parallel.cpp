// Stands in for simcore/engine/parallel.cpp under ThreadSanitizer, which can't see oneTBB's
// synchronisation. Neighbouring stretches go to different threads, so that any overlap shows.
#include "engine/parallel.h"

#include <simcore/threads.h>

#include <algorithm>
#include <thread>
#include <vector>

namespace simcore {

void limitThreads(int /*most*/) {}

void forStretches(std::size_t count, bool /*backwards*/,
                  const std::function<void(std::size_t first, std::size_t end)>& work) {
    constexpr std::size_t length = 16'384;
    constexpr std::size_t threadCount = 3;
    const auto workFrom = [&](std::size_t start) {
        for (std::size_t first = start; first < count; first += threadCount * length) {
            work(first, std::min(count, first + length));
        }
    };
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < threadCount && i * length < count; ++i) {
        others.emplace_back(workFrom, i * length);
    }
    workFrom(0);
}

} // namespace simcore
