#include "overwriting.h"

#include "chosen_run.h"
#include "files/input_file.h"
#include "files/json_text.h"
#include "files/output_file.h"
#include "marking/finding.h"
#include "storage/program_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <filesystem>
#include <set>

namespace app {
namespace {

/// Sees through links and other spellings, also where the file is yet to be made.
bool isSameFile(const QString& first, const QString& second) {
    const std::filesystem::path a = QFileInfo(first).filesystemAbsoluteFilePath();
    const std::filesystem::path b = QFileInfo(second).filesystemAbsoluteFilePath();
    std::error_code missing;
    return std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), missing) ||
           (!QFileInfo::exists(first) && a.filename() == b.filename() &&
            std::filesystem::equivalent(a.parent_path(), b.parent_path(), missing));
}

bool isInput(const QString& path, const Arguments& arguments, const QStringList& moreInputs = {}) {
    return std::ranges::any_of(arguments.operands() + moreInputs, [&](const QString& input) {
        return namesFile(input) && isSameFile(input, path);
    });
}

bool holdsSomething(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.size() > 0;
}

/// Empty for a file that is no JSON, of which only the start is read.
QByteArray jsonTextOf(const QString& path) {
    constexpr qint64 mostBytes = qint64{256} << 20;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && ui::startsAsJsonObject(file.peek(4096))
               ? ui::asUtf8(file.read(std::min(file.size(), mostBytes)))
               : QByteArray();
}

/// A recording, a document or a hand-in. A damaged one may still be repaired, so it counts.
bool isWorkFile(const QFileInfo& file) {
    static const QRegularExpression format(R"("format"\s*:\s*"passo-)");
    const bool isNamedSo = QStringList{"passo", "handin"}.contains(file.suffix().toLower());
    if (!file.isReadable()) {
        return isNamedSo;
    }
    const QByteArray text = jsonTextOf(file.filePath());
    return !text.isEmpty() && (isNamedSo || QString::fromLatin1(text).contains(format) ||
                               ui::looksLikeHandIn(file.filePath()));
}

/// A picture in a course may be drawn anew, as that leaves it the same kind of file.
bool isCourseFile(const QFileInfo& file, bool becomesPicture) {
    static const QRegularExpression text(R"(^[a-z]{2}\.md$)");
    static const QRegularExpression picture(R"(\.(png|jpe?g|gif|svg)$)");
    const QString name = file.fileName().toLower();
    if (name == "course.toml" || name == "lesson.toml") {
        return true;
    }
    const bool isInCourse = std::ranges::any_of(
        std::array{"lesson.toml", "course.toml", "../course.toml", "../../course.toml"},
        [&](const char* sign) { return file.dir().exists(sign); });
    return isInCourse && (name.contains(text) || (name.contains(picture) && !becomesPicture));
}

bool isOwnFile(const QString& path, bool becomesPicture) {
    const QFileInfo real(QFileInfo(path).canonicalFilePath());
    return holdsSomething(path) && (isWorkFile(real) || ui::isProgramFile(real.fileName()) ||
                                    isCourseFile(real, becomesPicture));
}

using Parts = std::multiset<QByteArray>;

/// Gathers what no command line can make again. Whatever is not known to be remade counts.
void gatherHandmade(const QString& key, const QJsonValue& value, Parts& parts) {
    static const QStringList remade{"format", "version", "revision", "hash",       "state",
                                    "desk",   "branch",  "step",     "id",         "parent",
                                    "fork",   "length",  "seed",     "parameters", "inherits"};
    static const QStringList keptWhole{"bookmarks", "measurements", "derived", "edits"};
    if (remade.contains(key) || value.isNull() || value.isUndefined() || value == QString() ||
        (key == "edits" && value.toObject().contains("set"))) {
        return;
    }
    if (value.isArray()) {
        for (const auto item : value.toArray()) {
            gatherHandmade(key, item, parts);
        }
    } else if (value.isObject() && !keptWhole.contains(key)) {
        const QJsonObject object = value.toObject();
        for (const QString& inner : object.keys()) {
            gatherHandmade(inner, object[inner], parts);
        }
    } else {
        parts.insert(QJsonDocument(QJsonArray{key, value}).toJson(QJsonDocument::Compact));
    }
}

bool isRecording(const QJsonObject& file) { return file["format"] == "passo-recording"; }
bool isDocument(const QJsonObject& file) { return file["format"] == "passo-document"; }

/// A bare recording has none.
Parts handmadePartsOf(const QJsonObject& file) {
    Parts parts;
    for (const QString& key : isRecording(file) ? QStringList{"bookmarks", "measurements",
                                                              "derived", "branches", "other_runs"}
                                                : file.keys()) {
        gatherHandmade(key, file[key], parts);
    }
    return parts;
}

bool losesNothing(const QJsonObject& old, const QJsonObject& next) {
    return (isRecording(old) || (isDocument(old) && isDocument(next))) &&
           std::ranges::includes(handmadePartsOf(next), handmadePartsOf(old));
}

[[noreturn]] void refuseToReplace(const Text& reason, const QString& path) {
    throw BadInput(TR("errors", "%1 Choose another name, or replace it with --force.")
                       .with(reason.with(path.toStdString())));
}

} // namespace

void guardOutputs(const Arguments& arguments, const QStringList& moreInputs, bool becomesPicture) {
    const QString path = arguments.value(arguments.has("--out") ? "--out" : "--csv").value_or("-");
    if (path == "-") {
        return;
    }
    if (arguments.has("--save") && !ui::isStream(path) &&
        isSameFile(path, arguments.required("--save"))) {
        throw BadInput(TR("errors", "--csv and --save both name “%1”.").with(path.toStdString()));
    }
    if (arguments.has("--force") || !QFileInfo(path).isFile()) {
        return;
    }
    if (isInput(path, arguments, moreInputs)) {
        refuseToReplace(TR("errors", "“%1” is an input of this command."), path);
    }
    if (isOwnFile(path, becomesPicture)) {
        refuseToReplace(
            TR("errors",
               "“%1” is a recording, a document, a program, a hand-in or part of a course."),
            path);
    }
}

void guardPackedCourse(const Arguments& arguments, const QString& name) {
    const QString path = arguments.required("--out");
    const QJsonDocument old =
        QJsonDocument::fromJson(holdsSomething(path) ? jsonTextOf(path) : QByteArray());
    if (old["format"] != "passo-course" || old["name"] != name) {
        guardOutputs(arguments);
    }
}

void guardSave(const Arguments& arguments, const std::function<QByteArray()>& newContent) {
    const QString path = arguments.value("--save").value_or(QString());
    if (arguments.has("--force") || !holdsSomething(path) ||
        (namesDocument(path) && isInput(path, arguments)) ||
        (ui::isStream(path) && !isOwnFile(path, false))) {
        return;
    }
    if (!losesNothing(QJsonDocument::fromJson(jsonTextOf(path)).object(),
                      ui::parsedJson(newContent()))) {
        refuseToReplace(TR("errors", "“%1” holds something that saving this run would destroy."),
                        path);
    }
}

Option forceOption() {
    return {"--force", "", TR("help", "Replace a file even if work in it is lost.")};
}

} // namespace app
