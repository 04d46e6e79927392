// Well-known patterns of the Game of Life, to start from or to stamp.
#pragma once

#include "sand/life/rle.h"

#include <cstdint>

namespace simcore::sand {

enum class LifePattern : std::uint8_t {
    glider,
    spaceship,
    rPentomino,
    gliderGun,
    oneCell,
    random,
    own
};

/// The rows are equally long.
inline PatternRows rowsOf(LifePattern pattern) {
    switch (pattern) {
    case LifePattern::glider:
        return {".o.", //
                "..o", //
                "ooo"};
    case LifePattern::spaceship:
        return {"o..o.", //
                "....o", //
                "o...o", //
                ".oooo"};
    case LifePattern::rPentomino:
        return {".oo", //
                "oo.", //
                ".o."};
    case LifePattern::gliderGun:
        // Found by Bill Gosper.
        return {"........................o...........", //
                "......................o.o...........", //
                "............oo......oo............oo", //
                "...........o...o....oo............oo", //
                "oo........o.....o...oo..............", //
                "oo........o...o.oo....o.o...........", //
                "..........o.....o.......o...........", //
                "...........o...o....................", //
                "............oo......................"};
    case LifePattern::oneCell:
        return {"o"};
    case LifePattern::random: // These have no fixed shape.
    case LifePattern::own:
        break;
    }
    return {};
}

} // namespace simcore::sand
