#include "storage/recording_parts.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ui {

QJsonArray jsonOfMeasurements(const Run& run) {
    QJsonArray json;
    std::vector<MeasurementPtr> all = run.measurements;
    std::ranges::copy(run.measurementsSetAside, std::back_inserter(all));
    for (const MeasurementPtr& each : all) {
        QJsonArray times;
        QJsonArray values;
        for (const QPointF& point : each->points) {
            times.append(point.x());
            values.append(point.y());
        }
        const Channel channel = channelOf(*each);
        json.append(QJsonObject{
            {"name", each->name},
            {"quantity",
             QString::fromStdString(run.scenario().program ? each->quantity
                                                           : channel.in(run.scenario()).name)},
            {"entity", channel.ofEntity ? QJsonValue(each->probe.entity) : QJsonValue()},
            {"times", times},
            {"values", values}});
    }
    return json;
}

void readMeasurements(const JsonField& field, Run& run) {
    constexpr qsizetype mostSeries = 100;
    constexpr qsizetype mostPoints = 500'000;
    constexpr double largest = 1e150;
    const simcore::Scenario& scenario = run.scenario();
    for (const JsonField& each : field.items(mostSeries)) {
        const bool ofEntity = each["entity"].isGiven();
        Measurement measurement{.name = each["name"].text()};
        if (ofEntity) {
            measurement.probe = {Probe::Kind::entityQuantities,
                                 static_cast<Entity>(each["entity"].whole(0, 100'000'000))};
        }
        measurement.quantity = each["quantity"].text().toStdString();
        // A program's column is found afterwards, since it may belong to another version.
        if (!scenario.program) {
            measurement.column = readQuantity(each["quantity"], ofEntity ? scenario.entityQuantities
                                                                         : scenario.quantities);
        }
        const std::vector<JsonField> times = each["times"].items(mostPoints);
        const std::vector<JsonField> values = each["values"].items(mostPoints);
        if (values.size() != times.size()) {
            throw each["values"].fault(TR("files", "One value for each time is expected."));
        }
        for (std::size_t i = 0; i < times.size(); ++i) {
            measurement.points << QPointF(times[i].number(-largest, largest),
                                          values[i].number(-largest, largest));
        }
        std::ranges::stable_sort(measurement.points, {}, &QPointF::x);
        run.measurements.push_back(std::make_shared<const Measurement>(std::move(measurement)));
    }
}

} // namespace ui
