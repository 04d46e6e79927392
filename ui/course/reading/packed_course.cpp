#include "reading/packed_course.h"

#include "files/digest.h"
#include "files/input_file.h"
#include "files/json_text.h"
#include "markup/markdown.h"
#include "reading/toml_file.h"
#include "storage/sealed_value.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace ui {
namespace {

using simcore::BadInput;

constexpr const char* packedFormat = "passo-course";
constexpr int packedVersion = 1;

bool quotesSolution(const Lesson& lesson, const QString& exercise) {
    for (const auto& [language, page] : lesson.pages) {
        for (const auto& match : placeholderPattern().globalMatch(page.source)) {
            if (match.captured(1).section('.', 0, 1) == exercise + ".solution") {
                return true;
            }
        }
    }
    return false;
}

QJsonObject dataForTheClass(const Course& course, const Lesson& lesson) {
    QJsonObject data = TomlFile(course.textOf(lesson.dataFile())).root().value().toObject();
    QJsonArray exercises;
    for (const auto each : data["exercise"].toArray()) {
        QJsonObject exercise = each.toObject();
        // A replay decides these. Only an explanation that quotes the solution still needs it.
        const bool isReplayed =
            exercise.contains("goals") || exercise.contains("measure") ||
            (exercise.contains("check") && exercise["same"].toArray().isEmpty());
        if (isReplayed && !quotesSolution(lesson, exercise["name"].toString())) {
            exercise.remove("solution");
        }
        exercises.append(exercise);
    }
    if (!exercises.isEmpty()) {
        data["exercise"] = exercises;
    }
    return data;
}

/// The .py files that the class's copy of a lesson's data still names.
QJsonObject programsOf(const Lesson& lesson, const QJsonObject& data) {
    QStringList named{data["program"].toString()};
    for (const auto exercise : data["exercise"].toArray()) {
        for (const char* key : {"program", "solution", "check"}) {
            named << exercise.toObject().value(key).toString();
        }
    }
    QJsonObject programs;
    for (const auto& [name, text] : lesson.programs) {
        if (named.contains(name)) {
            programs[name] = text;
        }
    }
    return programs;
}

/// The images that the pages show, by their paths in the course.
QJsonObject imagesOf(const Course& course) {
    QJsonObject images;
    for (const Lesson& lesson : course.lessons) {
        for (const auto& [language, page] : lesson.pages) {
            for (const MarkdownSpan& span : spansIn(parseMarkdown(lesson.filled(page.source)))) {
                const QString file = QDir::cleanPath(lesson.id + '/' + QUrl(span.image).path());
                if (span.kind == MarkdownSpan::Kind::image && !images.contains(file)) {
                    const QByteArray bytes = imageIn(course, lesson, span.image).portable();
                    images[file] = QString::fromLatin1(bytes.toBase64());
                }
            }
        }
    }
    return images;
}

Lesson unpackedLesson(const JsonField& field, const QString& course) {
    Lesson lesson{.id = field["id"].text(), .course = course, .hasSolutions = false};
    const auto files = [&field](const QString& name) {
        if (!field["programs"][name].isGiven()) {
            throw BadInput(TR("files", "There is no such file."));
        }
        return field["programs"][name].text();
    };
    readLessonData(TomlFile(field["data"].value().toObject()), files, lesson);
    for (const QString& language : field["pages"].keys()) {
        const QString text = field["pages"][language].text();
        checkSize(text.size(), 1);
        lesson.pages[language] =
            readPage(lesson.id + '/' + language + ".md", text, lesson.problems);
    }
    if (lesson.pages.empty()) {
        throw field["pages"].fault(TR("course", "At least %1 entries are expected.").with(1));
    }
    return lesson;
}

/// Judges by the name of the file, or by its start.
bool isPackedCourse(const QString& path) {
    static const QRegularExpression format(R"("format"\s*:\s*"passo-course")");
    QFile file(path);
    return QFileInfo(path).isFile() &&
           (QFileInfo(path).suffix().toLower() == packedCourseEnding ||
            (file.open(QIODevice::ReadOnly) &&
             QString::fromUtf8(asUtf8(file.read(512))).contains(format)));
}

} // namespace

QByteArray packCourse(const Course& course) {
    QJsonArray lessons;
    for (const Lesson& lesson : course.lessons) {
        QJsonObject pages;
        for (const auto& [language, page] : lesson.pages) {
            pages[language] = page.source;
        }
        const QJsonObject data = dataForTheClass(course, lesson);
        lessons.append(QJsonObject{{"id", lesson.id},
                                   {"data", data},
                                   {"pages", pages},
                                   {"programs", programsOf(lesson, data)}});
    }
    const QByteArray content =
        QJsonDocument(QJsonObject{{"lessons", lessons}, {"images", imagesOf(course)}})
            .toJson(QJsonDocument::Compact);
    const QByteArray file =
        readableJson({{"format", packedFormat},
                      {"version", packedVersion},
                      {"name", course.name},
                      {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                      {"checksum", digestOf(content)},
                      {"sealed", QString::fromLatin1(scrambled(content).toBase64())}});
    checkSize(file.size(), largestPackMegabytes);
    return file;
}

bool isCourse(const QString& path) {
    return isPackedCourse(path) || QFileInfo::exists(path + "/course.toml");
}

Course openPackedCourse(const QString& path) {
    return withFileNameInErrors(path, [&path] {
        const QByteArray bytes = readFile(path, largestPackMegabytes);
        const JsonField root(parsedJson(bytes));
        if (root["format"].value() != packedFormat) {
            throw BadInput(TR("course", "It is not a packed course."));
        }
        readVersion(root["version"], packedVersion);
        const QByteArray content =
            scrambled(QByteArray::fromBase64(root["sealed"].text().toLatin1()));
        Course course{QFileInfo(path).canonicalFilePath(), root["name"].text().simplified()};
        if (root["checksum"].text() != digestOf(content) || course.name.isEmpty()) {
            throw BadInput(TR("course", "It is damaged. Ask for another copy."));
        }
        const JsonField inside(parsedJson(content));
        for (const JsonField& lesson : inside["lessons"].items(1000)) {
            course.lessons.push_back(unpackedLesson(lesson, course.name));
        }
        course.packedAt = QDateTime::fromString(root["time"].text(), Qt::ISODateWithMs);
        course.packed.emplace();
        for (const QString& file : inside["images"].keys()) {
            (*course.packed)[file] =
                QByteArray::fromBase64(inside["images"][file].text().toLatin1());
        }
        return course;
    });
}

} // namespace ui
