#pragma once

#include "frames/frame.h"
#include "scene/scene_painter.h"

#include <simcore/recording.h>

#include <QString>

#include <set>

namespace ui {

/// A quantity of the whole scenario, or of the selected entity.
struct Channel {
    bool ofEntity = false;
    std::size_t index = 0;

    [[nodiscard]] const simcore::Quantity& in(const simcore::Scenario& scenario) const {
        return (ofEntity ? scenario.entityQuantities : scenario.quantities).at(index);
    }
    [[nodiscard]] Probe probe(Entity selected) const {
        return ofEntity ? Probe{Probe::Kind::entityQuantities, selected} : Probe{};
    }
    auto operator<=>(const Channel&) const = default;
};

[[nodiscard]] inline Channel channelOf(const Measurement& measurement) {
    return {measurement.probe.kind == Probe::Kind::entityQuantities, measurement.column};
}

struct PlotSetup {
    std::vector<Channel> curves;
    std::optional<Channel> against; ///< Time, if empty.
    std::optional<StepRange> zoom;
};

struct Stopwatch {
    std::optional<Step> start;
    std::optional<Step> stop;
};

/// The parts of the window that a presentation can include.
enum class Control : std::uint8_t { transport, timeline, plot, step };

/// What lies on the desk around a run: how it is looked at and measured.
struct ViewState {
    QString path; ///< Of the file that the run came from or went to.
    View view;
    Display display;
    PlotSetup plot;
    Entity selected = simcore::noEntity;
    std::optional<simcore::BranchId> compared;

    std::optional<std::size_t> brush; ///< The pointer selects, if empty.
    double brushRadius = 3;
    std::vector<simcore::Vec3> ruler;      ///< Its two ends, or empty if put away.
    std::vector<simcore::Vec3> protractor; ///< An arm, the vertex and the other arm.
    std::optional<Stopwatch> stopwatch;

    std::set<std::string> pinnedParameters;
    std::set<Control> pinnedControls{Control::transport, Control::timeline, Control::step};
};

struct Bookmark {
    Step step = 0;
    simcore::BranchId branch = 0;
    std::optional<simcore::BranchId> compared;
    View view;
    QString title;
    QString note;
    QString question; ///< Holds back what follows, until it is revealed.
};

/// Everything that belongs to one open scenario. Copying it is cheap.
struct Run {
    explicit Run(const simcore::Scenario& scenario);

    simcore::Recording recording;
    Step step = 0;
    std::vector<Bookmark> bookmarks;
    std::vector<MeasurementPtr> measurements;
    std::string
        hidden; ///< The parameter that an exercise asks for. It is neither shown nor changed.
    SavedStatePtr saved; ///< Of the file that it came from, until the replay has been checked.
    ViewState viewState;

    /// The branch compared with, if it exists and isn't the current one.
    [[nodiscard]] const simcore::Branch* other() const;
};

/// How many edits two scripts share from their start.
[[nodiscard]] std::size_t sharedEdits(const simcore::Script& a, const simcore::Script& b);

/// The quantities that can be plotted or watched just now.
[[nodiscard]] std::vector<Channel> channelsOf(const Run& run);
[[nodiscard]] QString nameOf(Channel channel, const Run& run);

} // namespace ui
