#pragma once

#include "reading/course.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ui {

class Notices;

using CoursePtr = std::shared_ptr<const Course>;

/// The built-in course, and after it those that the user has added. They are there again at the
/// next start, and a folder is read again whenever its author saves a file.
class Shelf : public QObject {
    Q_OBJECT

public:
    explicit Shelf(Notices& notices);

    [[nodiscard]] const std::vector<CoursePtr>& courses() const { return courses_; }
    /// Null if there is none with this path.
    [[nodiscard]] CoursePtr find(const QString& path) const;

    /// Takes a folder or a packed course, in the place of an added one with the same name. A packed
    /// one is copied, so that its file may be deleted. Throws BadInput or Failure.
    CoursePtr add(const QString& path);
    /// Leaves the course's own files, and all progress, as they are.
    void remove(const CoursePtr& course);

signals:
    void changed();

private:
    void remember();
    void reload();
    void watch(const QString& folder, int depth);

    Notices* notices_;
    std::vector<CoursePtr> courses_;
    QStringList unreadable_; ///< Their drive may be back at the next start.
    QFileSystemWatcher watcher_;
    QTimer reloadTimer_;
};

} // namespace ui
