#pragma once

#include "composing/captioning.h"
#include "composing/replay.h"

namespace ui {

struct Animation {
    Subject subject = Subject::scene;
    FileType type = FileType::gif;
    QSize size;
    StepRange steps;
    Step every = 1;
    Captioning captioning;
};

inline constexpr int largestFilmSide = 4096;

/// A frame for the first step, and for every so many after it, at the scenario's own pace
/// as far as the format allows. It ends early where the numbers stop being finite.
void saveAnimation(Run run, const Animation& animation, const QString& path,
                   const ProgressCallback& report);

} // namespace ui
