#pragma once

#include "reading/lesson.h"
#include "reading/toml_file.h"

namespace ui {

/// Reads the parts of lesson.toml that name programs, and keeps their texts in the lesson. Every
/// function throws FieldFault for bad data.
class CodeReader {
public:
    CodeReader(const TomlFile& file, LessonFiles files, Lesson& lesson)
        : file_(&file), files_(std::move(files)), lesson_(&lesson) {}

    /// The scenario of the .py file that a field names.
    [[nodiscard]] const simcore::Scenario& program(const JsonField& field) const;
    /// The name, the start and the task of a code exercise.
    [[nodiscard]] Exercise exercise(const JsonField& field) const;

private:
    [[nodiscard]] std::string source(const JsonField& field) const;
    void readComparison(const JsonField& field, CodeTask& task) const;

    const TomlFile* file_;
    LessonFiles files_;
    Lesson* lesson_;
};

} // namespace ui
