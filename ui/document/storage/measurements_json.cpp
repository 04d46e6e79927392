#include "storage/recording_parts.h"

#include "run/deriving.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ui {
namespace {

const QStringList& certaintyNames() {
    static const QStringList names{"determined", "at_limit", "entangled", "no_effect"};
    return names;
}

QJsonObject jsonOfFit(const FitReport& fit) {
    QJsonArray values;
    for (const auto& [name, solved] : fit.values) {
        values.append(
            QJsonObject{{"name", name.c_str()},
                        {"value", solved.estimate.value},
                        {"error", solved.estimate.error},
                        {"certainty", certaintyNames()[static_cast<int>(solved.certainty)]}});
    }
    return {{"past", hashText(fit.script)},
            {"values", values},
            {"rms", fit.rms},
            {"points", qint64{fit.count}},
            {"leaves_pattern", fit.leavesPattern},
            {"depends_on_time_step", fit.dependsOnTimeStep}};
}

FitReport readFit(const JsonField& field) {
    FitReport fit{.script = field["past"].text().toULongLong(nullptr, 16),
                  .rms = field["rms"].number(0),
                  .count = field["points"].whole(0, simcore::maxStep),
                  .leavesPattern = field["leaves_pattern"].isOn(false),
                  .dependsOnTimeStep = field["depends_on_time_step"].isOn(false)};
    for (const JsonField& each : field["values"].items(100)) {
        const double error =
            std::isnan(each["error"].value().toDouble(qQNaN())) ? qQNaN() : each["error"].number(0);
        fit.values.push_back({each["name"].text().toStdString(),
                              {{each["value"].number(), error},
                               static_cast<Certainty>(each["certainty"].oneOf(certaintyNames()))}});
    }
    return fit;
}

QJsonObject jsonOfAlignment(const Alignment& alignment) {
    return {{"offset", alignment.offset},
            {"scale", alignment.scale},
            {"delay", alignment.delay},
            {"skip_first", qint64{alignment.skippedFirst}},
            {"skip_last", qint64{alignment.skippedLast}}};
}

Alignment readAlignment(const JsonField& field, qsizetype rows) {
    constexpr double largest = 1e100;
    const qsizetype spare = std::max<qsizetype>(0, rows - 1);
    const qsizetype first = field["skip_first"].whole(0, spare);
    if (std::abs(field["scale"].number()) < 1 / largest) {
        throw field["scale"].fault(TR("fit", "The scale factor can't be 0."));
    }
    return {field["offset"].number(-largest, largest), field["scale"].number(-largest, largest),
            field["delay"].number(-largest, largest), first,
            field["skip_last"].whole(0, spare - first)};
}

} // namespace

QJsonArray jsonOfDerived(const simcore::DerivedQuantities& derived) {
    QJsonArray json;
    for (const auto& [name, formula, unit] : derived.derivations()) {
        json.append(QJsonObject{
            {"name", name.c_str()}, {"formula", formula.c_str()}, {"unit", unit.c_str()}});
    }
    return json;
}

simcore::DerivedQuantities readDerived(const JsonField& field, const simcore::Scenario& scenario) {
    const std::vector<JsonField> items = field.items(simcore::DerivedQuantities::most);
    std::vector<simcore::Derivation> all;
    all.reserve(items.size());
    for (const JsonField& each : items) {
        const QStringList parts{each["name"].text(), each["formula"].text(), each["unit"].text()};
        all.push_back(
            each.withPathInErrors([&] { return derivationFrom(parts[0], parts[1], parts[2]); }));
    }
    simcore::DerivedQuantities derived(all);
    // A formula may be meant for another version of a program.
    for (std::size_t i = 0; i < items.size() && !scenario.isEditable(); ++i) {
        items[i]["formula"].withPathInErrors([&] { derived.check(i, scenario); });
    }
    return derived;
}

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
        QJsonObject entry{
            {"name", each->name},
            {"quantity",
             QString::fromStdString(run.scenario().isEditable() ? each->quantity
                                                                : channel.in(run.scenario()).name)},
            {"entity", each->probe.entity != simcore::noEntity ? QJsonValue(each->probe.entity)
                                                               : QJsonValue()},
            {"times", times},
            {"values", values}};
        if (!channel.derived.empty()) {
            entry.insert("derived", true);
        }
        if (each->alignment != Alignment()) {
            entry.insert("alignment", jsonOfAlignment(each->alignment));
        }
        if (each->fit) {
            entry.insert("fit", jsonOfFit(*each->fit));
        }
        json.append(entry);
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
        // The column of a program or of a derived quantity is found afterwards, as it may be gone.
        if (each["derived"].isOn(false)) {
            const simcore::DerivedQuantities onlyNamed({{measurement.quantity, {}, {}}});
            measurement.probe = Channel{.derived = onlyNamed}.probe(measurement.probe.entity);
        } else if (!scenario.isEditable()) {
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
        if (each["alignment"].isGiven()) {
            measurement.alignment = readAlignment(each["alignment"], measurement.points.size());
        }
        if (each["fit"].isGiven()) {
            measurement.fit = readFit(each["fit"]);
        }
        run.measurements.push_back(std::make_shared<const Measurement>(std::move(measurement)));
    }
}

} // namespace ui
