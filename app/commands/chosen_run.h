#pragma once

#include "command.h"
#include "storage/document_file.h"
#include "warning_log.h"

#include <simcore/timeline.h>

#include <iosfwd>

namespace app {

using simcore::Step;

/// The run that a command line describes.
struct ChosenRun {
    /// Throws BadInput.
    explicit ChosenRun(const Arguments& arguments);

    std::optional<ui::DocumentFile> file;
    ui::Contents contents; ///< All of the file, with the run in it.
    ui::Run run;           ///< It stands at its last step.
    simcore::Script script;
    Step reported = 0;
    std::optional<double> reportedTime; ///< If the end was given as a time.
    int threads = 1;
    std::string programFile; ///< How the faults of a program name it.
};

/// The options that describe a run, followed by a command's own.
[[nodiscard]] std::vector<Option> runOptionsAnd(const std::vector<Option>& own);

/// A number in the scenario's unit of time, or with another unit. Throws BadInput.
[[nodiscard]] double readTime(const char* option, const QString& typed,
                              const simcore::Scenario& scenario);
/// A step, or a time with its unit such as 1.5s, which stands for the nearest step. Throws
/// BadInput.
[[nodiscard]] Step readMoment(const char* option, const QString& typed,
                              const simcore::Script& script, Step last);

/// Throws BadInput for the parameter that the run hides.
void refuseIfHidden(const simcore::Parameter& parameter, const ui::Run& run);

/// Whether a word names a recording, a program or a pattern, and not a scenario or a command.
[[nodiscard]] bool namesFile(const QString& word);
/// Whether it names a recording or a document.
[[nodiscard]] bool namesDocument(const QString& word);
[[nodiscard]] const simcore::Scenario& chosenScenario(const Arguments& arguments);

/// Plays a run to its end, then seeks to the step to report, as the window would.
class PlayedRun {
public:
    explicit PlayedRun(const ChosenRun& run);

    [[nodiscard]] const simcore::Simulation& simulation() const { return playhead_.simulation(); }
    [[nodiscard]] simcore::Playhead& playhead() { return playhead_; }
    [[nodiscard]] const simcore::History& history() const { return history_; }
    [[nodiscard]] bool stoppedEarly() const { return lastFinite_.has_value(); }
    /// Writes what a program has printed up to the reported step.
    void printOutput(const simcore::Script& script, std::ostream& stream);
    /// Lets a fault of a program's draw() count too.
    void checkPicture();
    /// Says so if the result stopped being physics, the numbers stopped being finite, or a program
    /// has a fault.
    [[nodiscard]] Exit finish() const;

private:
    simcore::History history_;
    simcore::Playhead playhead_{history_};
    std::optional<Step> lastFinite_;
    Text warning_;
    std::string programFile_;
    std::optional<simcore::ProgramFault> fault_;
};

} // namespace app
