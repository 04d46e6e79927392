#pragma once

#include "reading/lesson.h"

namespace ui {

/// A folder with course.toml, and a subfolder for each lesson.
struct Course {
    /// Where the program's own course lies among its resources.
    static constexpr const char* builtIn = ":/course";

    QString folder; ///< A canonical path, so that we can check that a file lies inside it.
    QString name;
    std::vector<Lesson> lessons;

    [[nodiscard]] const Lesson* lesson(const QString& id) const;
    /// The full path of a file. Throws BadInput if it is missing, or lies outside the folder.
    [[nodiscard]] QString pathOf(const QString& file) const;
    [[nodiscard]] QByteArray bytesOf(const QString& file) const;
};

/// Throws BadInput if the folder is no course. A lesson's faults go into Lesson::problems instead.
[[nodiscard]] Course openCourse(const QString& folder);

} // namespace ui
