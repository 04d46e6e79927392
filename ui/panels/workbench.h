#pragma once

#include "controllers/fitter.h"
#include "controllers/lecture.h"
#include "controllers/phase_walker.h"
#include "controllers/programmer.h"
#include "controllers/sweeper.h"
#include "study/study.h"

namespace ui {

/// All the state behind the window. Panels observe these, and never each other.
struct Workbench {
    explicit Workbench(const simcore::Scenario& scenario) : document(scenario) {
        QObject::connect(&study, &Study::runWanted, &programmer, &Programmer::run);
    }

    Document document;
    Player player{document};
    PhaseWalker walker{document, player};
    Programmer programmer{document, player};
    Sweeper sweeper{document};
    Fitter fitter{document};
    Lecture lecture{document, player, walker, sweeper};
    Study study{document, player, walker};
};

} // namespace ui
