#include "marking/hand_in.h"

#include "files/input_file.h"
#include "files/json_text.h"
#include "storage/recording_parts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace ui {

namespace {

constexpr const char* handInFormat = "passo-hand-in";
constexpr int handInVersion = 2;

QJsonValue jsonOfAnswer(const Answer& answer) {
    if (const auto* changes = std::get_if<simcore::Changes>(&answer)) {
        QJsonObject values;
        for (const auto& [name, value] : *changes) {
            values.insert(QString::fromStdString(name), jsonOf(value));
        }
        return values;
    }
    if (const auto* code = std::get_if<SourceCode>(&answer)) {
        return QJsonArray::fromStringList(code->text.split('\n'));
    }
    const auto* number = std::get_if<double>(&answer);
    return number != nullptr ? QJsonValue(*number) : QJsonValue(std::get<QString>(answer));
}

Answer readAnswer(const JsonField& field) {
    if (field.value().isString()) {
        return field.text();
    }
    if (field.value().isArray()) {
        QStringList lines;
        for (const JsonField& line : field.items(std::numeric_limits<int>::max())) {
            lines << line.text();
        }
        return SourceCode{lines.join('\n')};
    }
    if (!field.value().isObject()) {
        return field.number();
    }
    simcore::Changes changes;
    for (const QString& name : field.keys()) {
        changes.emplace_back(name.toStdString(), readParameterValue(field[name]));
    }
    return changes;
}

QJsonObject jsonOfAttempt(const Attempt& attempt) {
    return {{"lesson", attempt.lesson},
            {"exercise", attempt.exercise},
            {"scenario", attempt.scenario},
            {"revision", attempt.revision},
            {"time", attempt.time.toUTC().toString(Qt::ISODate)},
            {"answer", jsonOfAnswer(attempt.answer)},
            {"passed", attempt.passed},
            {"edition", attempt.edition}};
}

Attempt readAttempt(const JsonField& field) {
    return {field["lesson"].text(),
            field["exercise"].text(),
            field["scenario"].text(),
            static_cast<int>(field["revision"].whole(1, 1'000'000)),
            QDateTime::fromString(field["time"].text(), Qt::ISODate),
            readAnswer(field["answer"]),
            field["passed"].isOn(false),
            field["edition"].text()};
}

std::optional<Attempt> attemptIn(const QString& json) {
    try {
        return readAttempt(JsonField(parsedJson(json.toUtf8())));
    } catch (const simcore::BadInput&) {
        return std::nullopt;
    }
}

} // namespace

const Attempt* HandIn::decidingAttempt(const Lesson& lesson, const Exercise& exercise) const {
    const Attempt* found = nullptr;
    for (const Attempt& each : attempts) {
        if (each.lesson == lesson.id && each.exercise == exercise.name &&
            (found == nullptr || !found->solves(exercise))) {
            found = &each;
        }
    }
    return found;
}

const Attempt* HandIn::predictionFor(const Lesson& lesson) const {
    const auto found = std::ranges::find_if(attempts, [&lesson](const Attempt& each) {
        return each.lesson == lesson.id && each.exercise == Attempt::prediction;
    });
    return found != attempts.end() ? &*found : nullptr;
}

QByteArray writeHandIn(const HandIn& work) {
    QJsonArray attempts;
    for (const Attempt& each : work.attempts) {
        attempts.append(jsonOfAttempt(each));
    }
    return readableJson({{"format", handInFormat},
                         {"version", handInVersion},
                         {"course", work.course},
                         {"student", work.student},
                         {"attempts", attempts}});
}

HandIn readHandIn(const QByteArray& bytes) {
    const JsonField root(parsedJson(bytes));
    if (root["format"].value() != handInFormat) {
        throw simcore::BadInput(TR("marking", "It is not a Passo hand-in."));
    }
    readVersion(root["version"], handInVersion);
    HandIn work{root["course"].text(), root["student"].text().simplified()};
    for (const JsonField& each : root["attempts"].items(50'000)) {
        work.attempts.push_back(readAttempt(each));
    }
    return work;
}

std::vector<Attempt> salvageAttempts(const QByteArray& bytes) {
    // An attempt is an object in braces, in which the answer may be another. Looking ahead
    // tries every opening brace, so that damage can't swallow the attempt after it.
    static const QString plain = R"([^{}"]++|"(?:[^"\\\n]++|\\.)*+")";
    static const QRegularExpression object(
        QString(R"((?=(\{(?:%1|\{(?:%1)*+\})*+\})))").arg(plain));
    const QString text = QString::fromUtf8(asUtf8(bytes));
    std::vector<Attempt> attempts;
    for (const QRegularExpressionMatch& match : object.globalMatch(text)) {
        if (const std::optional<Attempt> attempt = attemptIn(match.captured(1))) {
            attempts.push_back(*attempt);
        }
    }
    return attempts;
}

std::vector<Attempt> unitedAttempts(std::vector<Attempt> first, std::span<const Attempt> second) {
    const auto asWritten = [](const Attempt& attempt) {
        return QJsonDocument(jsonOfAttempt(attempt)).toJson(QJsonDocument::Compact);
    };
    std::multiset<QByteArray> unmatched;
    for (const Attempt& each : first) {
        unmatched.insert(asWritten(each));
    }
    for (const Attempt& each : second) {
        if (unmatched.extract(asWritten(each)).empty()) {
            first.push_back(each);
        }
    }
    return first;
}

QString asFileName(const QString& name) {
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    return name.left(60).replace(others, "-");
}

} // namespace ui
