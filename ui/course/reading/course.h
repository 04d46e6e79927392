#pragma once

#include "images/image_file.h"
#include "reading/lesson.h"

#include <QDateTime>

namespace ui {

/// A folder with course.toml and a subfolder for each lesson, or one file that was packed from it.
struct Course {
    /// Where the program's own course lies among its resources.
    static constexpr const char* builtIn = ":/course";

    QString path; ///< Canonical, so that we can check that a file lies inside a folder.
    QString name;
    std::vector<Lesson> lessons;
    /// The files of a packed course, by their paths inside it.
    std::optional<std::map<QString, QByteArray>> packed;
    QDateTime packedAt;

    [[nodiscard]] bool isBuiltIn() const { return path.startsWith(':'); }
    /// Whether it is a folder that its author can work on.
    [[nodiscard]] bool isEditable() const { return !isBuiltIn() && !packed; }
    [[nodiscard]] const Lesson* lesson(const QString& id) const;
    /// The first one. Null if there is none.
    [[nodiscard]] const Lesson* lessonOn(const simcore::Scenario& scenario) const;
    /// Throws BadInput if the file is missing, or lies outside the course.
    [[nodiscard]] QByteArray bytesOf(const QString& file) const;
    /// A text file of a folder. Its language tells the code page, if it isn't in Unicode.
    [[nodiscard]] QString textOf(const QString& file, QString language = {}) const;
};

/// Throws BadInput if the path is no course. A lesson's faults go into Lesson::problems instead.
[[nodiscard]] Course openCourse(const QString& path);

/// The image that a lesson's page names. Throws BadInput if it is missing, lies outside the
/// course, or is no image.
[[nodiscard]] ImageFile imageIn(const Course& course, const Lesson& lesson, const QString& address);

} // namespace ui
