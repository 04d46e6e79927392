#pragma once

#include "reading/lesson.h"
#include "reading/toml_file.h"

namespace ui {

/// Reads the parts of lesson.toml that describe runs. Every function throws
/// FieldFault for bad data.
class SetupReader {
public:
    /// Finds every table that describes a run: start, those under do, and the exercises. It
    /// leaves out the code exercises, which have programs of their own.
    SetupReader(const TomlFile& file, const simcore::Scenario& scenario);
    /// For one code exercise, whose table is then the start.
    SetupReader(const TomlFile& file, const simcore::Scenario& program, const JsonField& exercise)
        : file_(&file), scenario_(&program), tables_{{"start", exercise}} {}

    [[nodiscard]] static const QStringList& keys();
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] Setup setup(const QString& name, int depth = 0) const;
    /// The set-up that a field names, or the start if the field is not given.
    [[nodiscard]] Setup setupNamedBy(const JsonField& field, int depth = 0) const;

    [[nodiscard]] static const QStringList& readingKeys();
    /// If the field gives no step, the reading is taken at the step of the given run.
    [[nodiscard]] Reading reading(const JsonField& field, const Setup& run) const;
    [[nodiscard]] simcore::Changes changes(const JsonField& field) const;
    /// The base with a table's set, seed and edits.
    [[nodiscard]] ScriptPtr scriptOf(const JsonField& field, const simcore::Script& base) const;

private:
    [[nodiscard]] Channel channelOf(const JsonField& field, bool ofEntity) const;

    const TomlFile* file_;
    const simcore::Scenario* scenario_;
    simcore::DerivedQuantities derived_;
    std::map<QString, JsonField> tables_;
};

/// Returns the name. Throws unless it is valid in a placeholder, a link and a table's header.
[[nodiscard]] QString checkedName(const QString& name, const JsonField& blamed);

} // namespace ui
