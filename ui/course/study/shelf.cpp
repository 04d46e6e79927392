#include "study/shelf.h"

#include "editing/notices.h"
#include "files/digest.h"
#include "files/input_file.h"
#include "files/output_file.h"
#include "reading/packed_course.h"
#include "settings/preferences.h"

#include <QDir>
#include <QStandardPaths>

namespace ui {
namespace {

/// Where a packed course is kept.
QString placeOfCopy(const Course& course) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/courses");
    folder.mkpath("."); // If this fails, writing the file reports it.
    return folder.filePath(digestOf(course.name.toUtf8(), 24) + '.' + packedCourseEnding);
}

} // namespace

Shelf::Shelf(Notices& notices)
    : notices_(&notices), courses_{std::make_shared<const Course>(openCourse(Course::builtIn))} {
    // An editor saves in several moves, and some replace the file.
    reloadTimer_.setSingleShot(true);
    reloadTimer_.setInterval(200);
    const auto soon = qOverload<>(&QTimer::start);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &reloadTimer_, soon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &reloadTimer_, soon);
    connect(&reloadTimer_, &QTimer::timeout, this, &Shelf::reload);
    for (const QString& path : preferences::courses()) {
        try {
            if (!path.isEmpty() && !find(path)) {
                courses_.push_back(std::make_shared<const Course>(openCourse(path)));
                watch(courses_.back()->path, 2);
            }
        } catch (const simcore::BadInput&) {
            unreadable_ << path;
        }
    }
}

CoursePtr Shelf::find(const QString& path) const {
    const auto found = std::ranges::find(courses_, path, &Course::path);
    return found != courses_.end() ? *found : nullptr;
}

CoursePtr Shelf::add(const QString& path) {
    Course read = openCourse(path);
    if (read.isBuiltIn()) {
        return courses_.front();
    }
    if (read.packed) {
        const QString copy = placeOfCopy(read);
        const CoursePtr kept = find(QFileInfo(copy).canonicalFilePath());
        if (kept && kept->packedAt > read.packedAt) {
            notices_->post(
                TR("course", "This file is older than your copy of “%1”, which stays as it is.")
                    .with(read.name.toStdString()));
            return kept;
        }
        if (kept && kept->packedAt < read.packedAt) {
            notices_->post(TR("course", "“%1” has been updated. Your progress is kept.")
                               .with(read.name.toStdString()));
        }
        writeFile(copy, readFile(path, largestPackMegabytes));
        read.path = QFileInfo(copy).canonicalFilePath();
    }
    std::erase_if(courses_, [&read](const CoursePtr& each) {
        return !each->isBuiltIn() && (each->name == read.name || each->path == read.path);
    });
    unreadable_.removeAll(read.path);
    watch(read.path, 2);
    CoursePtr added = courses_.emplace_back(std::make_shared<const Course>(std::move(read)));
    remember();
    return added;
}

void Shelf::remove(const CoursePtr& course) {
    if (!course->isBuiltIn()) {
        std::erase(courses_, CoursePtr(course));
        remember();
    }
}

void Shelf::remember() {
    QStringList paths = unreadable_;
    for (const CoursePtr& course : std::span(courses_).subspan(1)) {
        paths << course->path;
    }
    preferences::setCourses(paths);
    emit changed();
}

void Shelf::watch(const QString& folder, int depth) {
    if (!QFileInfo(folder).isDir()) {
        return;
    }
    watcher_.addPath(folder);
    for (const QFileInfo& entry : QDir(folder).entryInfoList(
             {"*.md", "*.toml", "*.py", "*.png", "*.jpg", "*.jpeg", "*.gif", "*.bmp", "*.svg"},
             QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (entry.isFile()) {
            watcher_.addPath(entry.filePath());
        } else if (depth > 0) {
            watch(entry.filePath(), depth - 1);
        }
    }
}

void Shelf::reload() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    for (CoursePtr& course : courses_) {
        try {
            if (course->isEditable()) {
                watch(course->path, 2);
                course = std::make_shared<const Course>(openCourse(course->path));
            }
        } catch (const simcore::BadInput& error) {
            notices_->post(error.message());
        }
    }
    emit changed();
}

} // namespace ui
