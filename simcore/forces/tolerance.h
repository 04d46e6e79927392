#pragma once

#include <simcore/text.h>

namespace simcore::forces {

/// Remembers whether the adaptive method has ever run out of tries.
struct ToleranceRecord {
    bool wasMissed = false;

    void note(bool metTolerance) { wasMissed = wasMissed || !metTolerance; }

    [[nodiscard]] Text warning() const {
        return wasMissed ? TR("warnings", "The motion was too abrupt even for the shortest "
                                          "sub-steps, so the result may be wrong.")
                         : Text();
    }

    static void fields(auto& self, auto& visit) { visit(self.wasMissed); }
};

} // namespace simcore::forces
