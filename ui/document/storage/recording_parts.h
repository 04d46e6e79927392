#pragma once

#include "files/json_field.h"
#include "run/contents.h"

#include <QJsonArray>
#include <QJsonObject>

// The parts of a recording as JSON, each with its reader. docs/recordings.md has the format.
namespace ui {

/// The scenarios of a run: one, or else each version of its program.
using Versions = std::vector<const simcore::Scenario*>;
[[nodiscard]] Versions versionsIn(const simcore::Recording& recording);
[[nodiscard]] QJsonArray jsonOfPrograms(const Run& run);
/// For these two, the field is the run's whole object, not its list of programs.
[[nodiscard]] Versions readVersions(const JsonField& field);
void readDrafts(const JsonField& field, const Versions& versions, Run& run);

[[nodiscard]] QJsonValue jsonOf(const simcore::Value& value);
[[nodiscard]] simcore::Value readParameterValue(const JsonField& field);
/// The same, but a program's choices are its author's words, and are not tidied as a formula is.
[[nodiscard]] simcore::Value readValueFor(const simcore::Scenario& scenario,
                                          const JsonField& field);

[[nodiscard]] QJsonObject jsonOf(const simcore::Edit& edit);
[[nodiscard]] simcore::Edit readEdit(const JsonField& field, const simcore::Scenario& scenario);

[[nodiscard]] QJsonArray jsonOfBranches(const simcore::Recording& recording);
/// The second field may name a parameter that is hidden in all of them.
[[nodiscard]] std::vector<simcore::Branch>
readBranches(const JsonField& field, const JsonField& hiddenInAll, const Versions& versions);
/// The id of one of a recording's branches.
[[nodiscard]] simcore::BranchId readBranchId(const JsonField& field,
                                             std::span<const simcore::Branch> branches);

/// All of a bookmark but its slide. The run must stand at it.
[[nodiscard]] QJsonObject jsonOfMoment(const Bookmark& bookmark, const Run& run);
[[nodiscard]] QJsonArray jsonOfBookmarks(const Contents& contents);
/// One that names no scenario belongs to the open run.
void readBookmarks(const JsonField& field, Contents& contents);

[[nodiscard]] QJsonArray jsonOfDerived(const simcore::DerivedQuantities& derived);
[[nodiscard]] simcore::DerivedQuantities readDerived(const JsonField& field,
                                                     const simcore::Scenario& scenario);

[[nodiscard]] QJsonArray jsonOfMeasurements(const Run& run);
void readMeasurements(const JsonField& field, Run& run);

/// The place in a list of the quantity that the field names.
[[nodiscard]] std::size_t readQuantity(const JsonField& field,
                                       std::span<const simcore::Quantity> quantities);

[[nodiscard]] QJsonObject jsonOfAnalysis(const Analysis& analysis);
[[nodiscard]] Analysis readAnalysis(const JsonField& field);

[[nodiscard]] QJsonObject jsonOfViewState(const Run& run);
/// What the field leaves out stays as it is in the run.
void readViewState(const JsonField& field, Run& run);
void readViewAndComparison(const JsonField& field, Run& run);

} // namespace ui
