#pragma once

namespace simcore {

/// From now on a step uses at most this many threads. Results never depend on it.
void limitThreads(int most);

} // namespace simcore
