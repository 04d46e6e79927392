#pragma once

#include "reading/lesson.h"
#include "reading/toml_file.h"

namespace ui {

/// Reads the parts of lesson.toml that describe runs. All of it throws FieldFault.
class SetupReader {
public:
    /// Finds every table that describes a run: start, those under do, and the exercises.
    SetupReader(const TomlFile& file, const simcore::Scenario& scenario);

    [[nodiscard]] static const QStringList& keys();
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] Setup setup(const QString& name, int depth = 0) const;
    /// The set-up that a field names, or the start if the field is not given.
    [[nodiscard]] Setup setupNamedBy(const JsonField& field, int depth = 0) const;

    [[nodiscard]] static const QStringList& readingKeys();
    /// Where the field gives no step, the reading is taken at this one.
    [[nodiscard]] Reading reading(const JsonField& field, const Setup& run) const;
    [[nodiscard]] simcore::Changes changes(const JsonField& field) const;

private:
    [[nodiscard]] ScriptPtr scriptOf(const JsonField& field, const simcore::Script& base) const;
    [[nodiscard]] Channel channelOf(const JsonField& field, bool ofEntity) const;

    const TomlFile* file_;
    const simcore::Scenario* scenario_;
    std::map<QString, JsonField> tables_;
};

/// A name that can stand in a placeholder, a link and the header of a table.
[[nodiscard]] QString checkedName(const QString& name, const JsonField& blamed);

} // namespace ui
