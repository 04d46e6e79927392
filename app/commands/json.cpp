#include "json.h"

#include "storage/document_file.h"
#include "storage/recording_parts.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace app {
namespace {

struct Converter {
    // Qt writes NaN, which stands for no value, as null.
    QJsonValue operator()(double number) const { return number; }
    QJsonValue operator()(const std::string& text) const { return QString::fromStdString(text); }

    QJsonValue operator()(const simcore::JsonText& json) const {
        return QJsonDocument::fromJson(QByteArray::fromStdString('[' + json.text + ']'))[0];
    }

    template <class T> QJsonValue operator()(const std::vector<T>& items) const {
        QJsonArray array;
        for (const T& item : items) {
            array.append((*this)(item));
        }
        return array;
    }

    QJsonValue operator()(const simcore::Records& records) const {
        QJsonArray array;
        for (auto value = records.values.begin(); value != records.values.end();) {
            QJsonObject record;
            for (const auto& [name, isSwitch] : records.columns) {
                record.insert(QLatin1String(name.c_str()),
                              isSwitch ? QJsonValue(*value != 0) : QJsonValue(*value));
                ++value;
            }
            array.append(record);
        }
        return array;
    }
};

} // namespace

QJsonObject reportOf(const simcore::Simulation& simulation, const ui::Run& run) {
    const simcore::Scenario& scenario = simulation.scenario();
    QJsonObject parameters;
    for (const simcore::Parameter& parameter : scenario.parameters) {
        parameters.insert(parameter.name.c_str(),
                          parameter.name == run.hidden()
                              ? QJsonValue()
                              : ui::jsonOf(simulation.settings().value(parameter.name)));
    }
    QJsonObject quantities;
    const simcore::Values values = ui::shownQuantities(simulation, run);
    for (std::size_t i = 0; i < values.size(); ++i) {
        quantities.insert(scenario.quantities[i].name.c_str(), values[i]);
    }
    const simcore::DerivedQuantities derived = ui::shownDerived(run);
    const simcore::Values computed = derived.valuesIn(simulation, 0);
    for (std::size_t i = 0; i < computed.size(); ++i) {
        quantities.insert(derived.quantities()[i].name.c_str(), computed[i]);
    }
    return {{"scenario", scenario.id.c_str()},
            {"seed", static_cast<qint64>(run.recording.script().seed())},
            {"step", qint64{simulation.step()}},
            {"time", simulation.time()},
            {"hash", ui::hashText(simulation.hash())},
            {"parameters", parameters},
            {"quantities", quantities}};
}

QJsonObject stateOf(const simcore::Simulation& simulation) {
    QJsonObject state;
    for (const auto& [name, content] : simulation.state()) {
        state.insert(name.c_str(), std::visit(Converter(), content));
    }
    return state;
}

} // namespace app
