#include "marking/hand_in.h"

#include "files/input_file.h"
#include "files/json_text.h"
#include "storage/recording_parts.h"

#include <QJsonArray>

namespace ui {

namespace {

constexpr const char* handInFormat = "passo-hand-in";
constexpr int handInVersion = 1;

QJsonValue jsonOfAnswer(const Answer& answer) {
    if (const auto* changes = std::get_if<simcore::Changes>(&answer)) {
        QJsonObject values;
        for (const auto& [name, value] : *changes) {
            values.insert(QString::fromStdString(name), jsonOf(value));
        }
        return values;
    }
    const auto* number = std::get_if<double>(&answer);
    return number != nullptr ? QJsonValue(*number) : QJsonValue(std::get<QString>(answer));
}

Answer readAnswer(const JsonField& field) {
    if (field.value().isString()) {
        return field.text();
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

} // namespace

QByteArray writeHandIn(const HandIn& work) {
    QJsonArray attempts;
    for (const Attempt& each : work.attempts) {
        attempts.append(QJsonObject{{"lesson", each.lesson},
                                    {"exercise", each.exercise},
                                    {"scenario", each.scenario},
                                    {"revision", each.revision},
                                    {"time", each.time.toUTC().toString(Qt::ISODate)},
                                    {"answer", jsonOfAnswer(each.answer)},
                                    {"passed", each.passed}});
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
        work.attempts.push_back({each["lesson"].text(), each["exercise"].text(),
                                 each["scenario"].text(),
                                 static_cast<int>(each["revision"].whole(1, 1'000'000)),
                                 QDateTime::fromString(each["time"].text(), Qt::ISODate),
                                 readAnswer(each["answer"]), each["passed"].isOn(false)});
    }
    return work;
}

HandIn openHandIn(const QString& path) {
    return opening(path, [&] { return readHandIn(readFile(path, HandIn::largestMegabytes)); });
}

} // namespace ui
