#include "reading/course.h"

#include "files/encoding.h"
#include "files/input_file.h"
#include "reading/packed_course.h"
#include "reading/toml_file.h"
#include "text/language.h"

#include <QCollator>
#include <QDir>
#include <QDirIterator>
#include <QUrl>

namespace ui {

namespace {

using simcore::BadInput;

/// The language of all the course's pages; empty if they have several.
QString onlyLanguageOf(const Course& course) {
    QStringList found;
    QDirIterator pages(course.path, {"??.md"}, QDir::Files, QDirIterator::Subdirectories);
    while (pages.hasNext()) {
        found << pages.nextFileInfo().baseName();
    }
    found.removeDuplicates();
    return found.size() == 1 ? found.first() : QString();
}

Lesson readLesson(const Course& course, const QString& id) {
    Lesson lesson{.id = id, .course = course.name};
    const auto reading = [&](const QString& file, const std::function<void()>& read) {
        try {
            read();
        } catch (const BadInput& error) {
            lesson.problems.push_back(
                {file, static_cast<int>(error.place().value_or(1)), error.message()});
        }
    };
    const auto files = [&](const QString& name) { return course.textOf(id + '/' + name); };
    reading(lesson.dataFile(),
            [&] { readLessonData(TomlFile(course.textOf(lesson.dataFile())), files, lesson); });
    for (const Language& language : languages()) {
        const QString file = id + '/' + language.code + ".md";
        if (QFileInfo::exists(course.path + '/' + file)) {
            reading(file, [&] {
                lesson.pages[language.code] =
                    readPage(file, course.textOf(file, language.code), lesson.problems);
            });
        }
    }
    if (lesson.pages.empty()) {
        lesson.problems.push_back(
            {lesson.dataFile(), 1,
             TR("course",
                "This lesson has no text. Put en.md, it.md, de.md, ko.md or ja.md beside it.")});
    }
    return lesson;
}

void findLessons(Course& course, const QString& prefix, int depth) {
    QStringList names = QDir(course.path + '/' + prefix)
                            .entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::sort(names, order);
    for (const QString& name : std::as_const(names)) {
        const QDir inside(course.path + '/' + prefix + name);
        if (inside.exists("lesson.toml") || !inside.entryList({"??.md"}).isEmpty()) {
            course.lessons.push_back(readLesson(course, prefix + name));
        }
        if (depth > 1) {
            findLessons(course, prefix + name + '/', depth - 1);
        }
    }
}

/// A chapter's opening comes before its scenarios, and a lesson that names neither comes last.
std::ptrdiff_t placeInCatalog(const Lesson& lesson) {
    const auto all = simcore::catalog();
    if (lesson.scenario != nullptr && !lesson.scenario->isEditable()) {
        return 2 * (lesson.scenario - all.data()) + 1;
    }
    return 2 * (std::ranges::find(all, lesson.chapter, &simcore::Scenario::chapter) - all.begin());
}

} // namespace

const Lesson* Course::lesson(const QString& id) const {
    const auto found = std::ranges::find(lessons, id, &Lesson::id);
    return found == lessons.end() ? nullptr : &*found;
}

const Lesson* Course::lessonOn(const simcore::Scenario& scenario) const {
    const auto found = std::ranges::find(lessons, &scenario, &Lesson::scenario);
    return found == lessons.end() ? nullptr : &*found;
}

QByteArray Course::bytesOf(const QString& file) const {
    // First by its name, so that nothing outside is even looked at. Then again without links.
    const QString named = QDir::cleanPath(path + '/' + file);
    const bool isInside = named.startsWith(path + '/');
    if (packed && isInside && packed->contains(named.mid(path.size() + 1))) {
        return packed->at(named.mid(path.size() + 1));
    }
    const QString real = isInside ? QFileInfo(named).canonicalFilePath() : named;
    if (real.isEmpty()) {
        throw BadInput(TR("files", "There is no such file."));
    }
    if (!real.startsWith(path + '/')) {
        throw BadInput(TR("course", "It lies outside the course's folder."));
    }
    return readFile(real, 16);
}

// Old Windows editors save in the code page of their language.
QString Course::textOf(const QString& file, QString language) const {
    const QByteArray bytes = bytesOf(file);
    checkSize(bytes.size(), 1);
    QString encoding = encodingOf(bytes);
    if (!encoding.startsWith("utf")) {
        language = language.isEmpty() ? onlyLanguageOf(*this) : language;
        static const QHash<QString, QString> codePages{{"ja", "shift-jis"}, {"ko", "cp949"}};
        encoding = language.isEmpty() ? encoding : codePages.value(language, "windows-1252");
    }
    if (encoding.isEmpty()) {
        throw BadInput(TR("course", "Its encoding can't be told. Save it as UTF-8."));
    }
    return decoded(bytes, encoding).replace("\r\n", "\n").replace('\r', '\n');
}

Course openCourse(const QString& path) {
    if (QFileInfo(path).isFile()) {
        return openPackedCourse(path);
    }
    Course course{QFileInfo(path).canonicalFilePath()};
    bool byCatalog = false;
    withFileNameInErrors(QDir(path).filePath("course.toml"), [&] {
        if (course.path.isEmpty()) {
            throw BadInput(TR("files", "There is no such file."));
        }
        const JsonField root = TomlFile(course.textOf("course.toml")).root();
        root.allowOnly({"name", "order"});
        course.name = root["name"].text().simplified();
        byCatalog = root["order"].isGiven() && root["order"].oneOf({"folders", "catalog"}) == 1;
        if (course.name.isEmpty()) {
            throw root["name"].fault(TR("files", "A text in quotation marks is expected."));
        }
    });
    findLessons(course, {}, 2);
    if (byCatalog) {
        std::ranges::stable_sort(course.lessons, {}, placeInCatalog);
    }
    return course;
}

ImageFile imageIn(const Course& course, const Lesson& lesson, const QString& address) {
    const QUrl url(address);
    if (!url.scheme().isEmpty() || !url.host().isEmpty()) {
        throw simcore::BadInput(TR("course", "It lies outside the course's folder."));
    }
    return ImageFile(course.bytesOf(lesson.id + '/' + url.path()));
}

} // namespace ui
