#include "chosen_run.h"
#include "console.h"
#include "storage/recording_parts.h"
#include "text/wording.h"

#include <QJsonArray>

#include <array>

namespace app {
namespace {

using simcore::Parameter;
using simcore::ParameterType;
using ui::say;

QStringList choicesOf(const Parameter& parameter) {
    QStringList names;
    for (const simcore::Choice& choice : parameter.choices) {
        names << choice.name.c_str();
    }
    return names;
}

QJsonObject declarationOf(const Parameter& parameter) {
    constexpr std::array typeNames{"real", "integer", "boolean", "choice", "formula"};
    const bool isNumber = std::holds_alternative<double>(parameter.defaultValue);
    return {{"name", parameter.name.c_str()},
            {"type", typeNames.at(static_cast<std::size_t>(parameter.type))},
            {"label", say(parameter.label)},
            {"unit", say(parameter.unit)},
            {"help", say(parameter.help)},
            {"default", ui::jsonOf(parameter.defaultValue)},
            {"min", isNumber ? parameter.range.min : QJsonValue()},
            {"max", isNumber ? parameter.range.max : QJsonValue()},
            {"choices", QJsonArray::fromStringList(choicesOf(parameter))},
            {"live", parameter.timing == simcore::Timing::live}};
}

QJsonObject descriptionOf(const simcore::Scenario& scenario) {
    QJsonArray parameters;
    for (const Parameter& parameter : scenario.parameters) {
        parameters.append(declarationOf(parameter));
    }
    QJsonArray quantities;
    for (const auto& [name, label, unit] : scenario.quantities) {
        quantities.append(
            QJsonObject{{"name", name.c_str()}, {"label", say(label)}, {"unit", say(unit)}});
    }
    return {{"id", scenario.id.c_str()},
            {"title", say(scenario.title)},
            {"parameters", parameters},
            {"quantities", quantities}};
}

QString allowedIn(const Parameter& parameter) {
    if (parameter.type == ParameterType::choice) {
        return choicesOf(parameter).join(" | ");
    }
    if (parameter.type == ParameterType::formula) {
        return "…";
    }
    if (parameter.type == ParameterType::boolean) {
        return "true | false";
    }
    return ui::sayExactly(parameter.range.min) + " … " + ui::sayExactly(parameter.range.max);
}

void printParameters(const simcore::Scenario& scenario, simcore::Timing timing,
                     const Text& heading) {
    std::vector<std::pair<QString, QString>> rows;
    for (const Parameter& parameter : scenario.parameters) {
        if (parameter.timing == timing) {
            rows.emplace_back(parameter.name.c_str() +
                                  ('=' + ui::machineValue(parameter.defaultValue)),
                              ui::sayWithUnit(say(parameter.label), parameter.unit) + "  [" +
                                  allowedIn(parameter) + ']');
            rows.emplace_back("", say(parameter.help));
        }
    }
    if (!rows.empty()) {
        print('\n' + say(heading));
        printPairs(rows);
    }
}

Exit describe(const Arguments& arguments) {
    const simcore::Scenario& scenario = chosenScenario(arguments);
    if (arguments.has("--json")) {
        print(QJsonDocument(descriptionOf(scenario)));
        return Exit::success;
    }
    print(say(scenario.title) + " – " + say(scenario.summary));
    printParameters(scenario, simcore::Timing::setUp, TR("parameters", "Set-up"));
    printParameters(scenario, simcore::Timing::live, TR("parameters", "While running"));
    print('\n' + say(TR("plots", "Quantities")));
    std::vector<std::pair<QString, QString>> rows;
    rows.reserve(scenario.quantities.size());
    for (const auto& [name, label, unit] : scenario.quantities) {
        rows.emplace_back(name.c_str(), ui::sayWithUnit(say(label), unit));
    }
    printPairs(rows);
    return Exit::success;
}

} // namespace

Command describeCommand() {
    return {"describe",
            "ID|FILE.py",
            TR("help", "Show a scenario's parameters and quantities."),
            {jsonOption()},
            describe};
}

} // namespace app
