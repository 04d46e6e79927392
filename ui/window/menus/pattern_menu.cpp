#include "menus/pattern_menu.h"

#include "controls/long_task.h"
#include "controls/messages.h"
#include "workbench.h"

#include <simcore/pattern.h>

#include <QClipboard>
#include <QGuiApplication>

namespace ui {

namespace {

/// A web page may have typeset the spaces.
std::string patternOnClipboard() {
    return QGuiApplication::clipboard()->text().replace(QChar::Nbsp, ' ').toStdString();
}

void startFromClipboard(QWidget* parent, Workbench& bench) {
    attempt(parent,
            [&] { startFromPattern(bench, simcore::scriptOfPattern(patternOnClipboard())); });
}

void copyPattern(QWidget* parent, Workbench& bench) {
    bench.player.pause();
    bench.document.cancelSeek();
    const Run run = bench.document.run();
    std::string rle;
    const bool made = runLongTask(parent, TR("plots", "Copy"), [&](const ProgressCallback& report) {
        simcore::Playhead playhead{simcore::History(0)};
        playhead.seek(run.recording.script(), run.step, [&](const simcore::Simulation& each) {
            reportOrStop(report,
                         static_cast<double>(each.step()) / static_cast<double>(run.step + 1));
            return true;
        });
        rle = simcore::rleOf(playhead.simulation());
    });
    if (made) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(rle));
        bench.document.notices().post(TR("export", "The pattern is on the clipboard, as RLE."));
    }
}

} // namespace

void startFromPattern(Workbench& bench, const simcore::Script& pattern) {
    bench.player.pause();
    bench.document.open(pattern.scenario());
    bench.document.edit(TR("undo", "New pattern"), [&pattern](Run& run) {
        run.recording.restart(pattern.start(), pattern.seed());
        run.step = 0;
        run.viewState.view = {};
    });
}

bool pastePattern(QWidget* parent, Workbench& bench) {
    const bool isPattern = simcore::looksLikePattern(patternOnClipboard());
    if (isPattern) {
        startFromClipboard(parent, bench);
    }
    return isPattern;
}

void addPatternActions(QMenu* menu, Actions& actions, Workbench& bench) {
    QAction* copy = actions.add(menu, "copyPattern", TR("export", "Copy the pattern as RLE"), {},
                                [&] { copyPattern(actions.frontWindow(), bench); });
    QAction* paste = actions.add(menu, "pastePattern", TR("export", "Paste a pattern"), {},
                                 [&] { startFromClipboard(actions.frontWindow(), bench); });
    QObject::connect(&actions, &Actions::stale, copy, [copy, paste, &bench] {
        // The pattern would give away a rule that an exercise hides.
        const bool offered = simcore::hasPatterns(bench.document.scenario()) &&
                             bench.document.run().hidden().empty();
        copy->setVisible(offered);
        paste->setVisible(offered);
    });
}

} // namespace ui
