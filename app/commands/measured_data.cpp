#include "measured_data.h"

#include "fitting/alignment_values.h"
#include "run/deriving.h"
#include "storage/step_table.h"
#include "table_input.h"
#include "text/number_reader.h"
#include "text/units.h"
#include "text/wording.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace app {
namespace {

struct Column {
    std::size_t index = 0;
    QString unit;
};

/// By its heading, by its name alone, or by its number. A unit after the name stands in for one
/// that the heading lacks.
Column columnNamed(const QString& typed, const ui::DataTable& table) {
    static const QRegularExpression withUnit(R"(^(.*?)\s*(?:[\[(](.*)[\])]|/\s*(.+))$)");
    const QRegularExpressionMatch parts = withUnit.match(typed.trimmed());
    const QString unit = parts.captured(2) + parts.captured(3);
    QStringList known;
    for (const ui::Heading& heading : table.headings) {
        known << heading.text();
    }
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        std::vector<Column> found;
        for (std::size_t i = 0; i < table.headings.size(); ++i) {
            const auto& [name, own] = table.headings[i];
            if (name.compare(typed.trimmed(), sensitivity) == 0) {
                found.push_back({i, own});
            } else if (parts.hasMatch() && name.compare(parts.captured(1), sensitivity) == 0 &&
                       (own.isEmpty() || own == unit)) {
                found.push_back({i, unit});
            }
        }
        if (found.size() > 1) {
            throw BadInput(TR("fit", "Several columns are named “%1”. Add the unit, or give the "
                                     "column's number.")
                               .with(typed.toStdString()));
        }
        if (!found.empty()) {
            return found.front();
        }
    }
    const std::size_t number = (parts.hasMatch() ? parts.captured(1) : typed).toULongLong();
    if (number < 1 || number > table.headings.size()) {
        throw ui::unknownAmong(TR("fit", "There is no column “%1”."), typed, known);
    }
    return {number - 1, parts.hasMatch() ? unit : table.headings[number - 1].unit};
}

double scaleOf(const Column& column, const Text& wanted, const ui::DataTable& table) {
    if (const std::optional<ui::Conversion> conversion = ui::conversionFrom(column.unit, wanted)) {
        return conversion->scale();
    }
    throw BadInput(TR("fit", "The unit of “%1” can't be converted to “%2”. Give the column's "
                             "number and its unit, as in “2 (cm)”.")
                       .with(table.headings[column.index].text().toStdString(), wanted));
}

/// What --match says about the time, and about one quantity.
struct Matches {
    QString timeColumn;
    QString quantity;
    QString column;
};

Matches matchesIn(const Arguments& arguments) {
    Matches matches;
    for (const QString& text : arguments.values("--match")) {
        const auto [name, column] = arguments.has("--data") ? splitAt('=', text, "QUANTITY=COLUMN")
                                                            : std::pair(text, QString());
        if (name == "time") {
            matches.timeColumn = column;
        } else if (!std::exchange(matches.quantity, name).isEmpty()) {
            throw BadInput(
                TR("fit", "--match takes one quantity, and may name the column of “time”."));
        } else {
            matches.column = column;
        }
    }
    return matches;
}

ui::Measurement readMeasurement(const Arguments& arguments, const ui::Run& run, bool keepsUnit) {
    const Matches matches = matchesIn(arguments);
    if (matches.quantity.isEmpty()) {
        throw BadInput(
            TR("errors", "This command needs the option %1.").with("--match QUANTITY=COLUMN"));
    }
    const ui::Channel channel = ui::channelNamed(matches.quantity.toStdString(), run);
    const simcore::Quantity& quantity = channel.in(run.scenario());
    const QString path = arguments.required("--data");
    // In a command that writes a table, --separator and --decimal are about that one.
    const ui::DataTable table =
        arguments.has("--csv") ? readPlainTable(path) : readChosenTable(path, arguments);
    const std::size_t usual = ui::timeColumnOf(table).value_or(0);
    const Column time = matches.timeColumn.isEmpty() ? Column{usual, table.headings.at(usual).unit}
                                                     : columnNamed(matches.timeColumn, table);
    const Column value = columnNamed(matches.column, table);
    if (time.index == value.index) {
        throw BadInput(TR("measurements", "The time and the values need a column each."));
    }
    const double timeScale = scaleOf(time, ui::timeIn(run.scenario()).unit, table);
    const double valueScale = keepsUnit && !ui::conversionFrom(value.unit, quantity.unit)
                                  ? 1
                                  : scaleOf(value, quantity.unit, table);
    const auto entity = static_cast<simcore::Entity>(
        ui::readWhole("--entity", arguments.value("--entity").value_or("0"), 0, simcore::maxStep));
    ui::Measurement measurement{
        QFileInfo(path).fileName(), channel.probe(entity), channel.index, {}, quantity.name};
    for (const std::vector<simcore::Value>& row : table.rows) {
        const auto* t = std::get_if<double>(&row[time.index]);
        const auto* y = std::get_if<double>(&row[value.index]);
        if (t != nullptr && y != nullptr && !std::isnan(*t + *y)) {
            measurement.points << QPointF(*t * timeScale, *y * valueScale);
        }
    }
    if (measurement.points.isEmpty()) {
        throw BadInput(TR("measurements", "No row has both a time and a value."));
    }
    std::ranges::stable_sort(measurement.points, {}, &QPointF::x);
    return measurement;
}

std::optional<std::size_t> placeOfOwn(const Arguments& arguments, const ui::Run& run) {
    const QString name = matchesIn(arguments).quantity;
    const auto found = std::ranges::find_if(run.measurements, [&name](const auto& each) {
        return name.isEmpty() || each->quantity == name.toStdString();
    });
    for (const Option& option : dataOptions()) {
        arguments.allowOnlyIf(found != run.measurements.end(), option.name, "--data");
    }
    return found == run.measurements.end()
               ? std::nullopt
               : std::optional<std::size_t>(found - run.measurements.begin());
}

ui::Alignment alignmentIn(const Arguments& arguments, const ui::Measurement& measurement,
                          const simcore::Scenario& scenario) {
    ui::Alignment alignment = measurement.alignment;
    for (const auto& [name, member] : ui::alignmentValues) {
        simcore::Parameter declared = ui::declarationOf(name, measurement, scenario);
        declared.name = "--" + QString(name).section('.', 1).toStdString();
        if (const std::optional<QString> typed = arguments.value(declared.name.c_str())) {
            alignment.*member = std::get<double>(ui::readValue(declared, *typed));
        }
    }
    if (const std::optional<QString> rows = arguments.value("--rows")) {
        const auto [first, last] = splitAt(':', *rows, "FIRST:LAST");
        const qsizetype count = measurement.points.size();
        alignment.skippedFirst = ui::readWhole("--rows", first, 1, count) - 1;
        alignment.skippedLast =
            count - ui::readWhole("--rows", last, alignment.skippedFirst + 1, count);
    }
    return alignment;
}

} // namespace

std::vector<Option> dataOptions() {
    return {
        {"--data", "FILE", TR("help", "A table of measurements to compare the run with.")},
        {"--match", "QUANTITY=COLUMN",
         TR("help", "The column that measures a quantity. “time=COLUMN” names that of the time.")},
        {"--entity", "K", TR("help", "The object whose quantity was measured, counted from 0.")},
        {"--offset", "Y", TR("help", "The measured value that stands for 0.")},
        {"--scale", "FACTOR", TR("help", "Measured over simulated size; −1 turns the sign.")},
        {"--delay", "T", TR("help", "The measured time at which the run starts.")},
        {"--rows", "FIRST:LAST", TR("help", "Use only these rows of values, counted from 1.")}};
}

std::optional<std::size_t> addMeasuredData(const Arguments& arguments, ui::Run& run,
                                           bool scaleIsFree) {
    if (arguments.has("--data")) {
        const auto read = std::make_shared<const ui::Measurement>(
            readMeasurement(arguments, run, scaleIsFree || arguments.has("--scale")));
        std::erase_if(run.measurements,
                      [&read](const auto& old) { return old->gauge() == read->gauge(); });
        run.measurements.push_back(read);
        if (read->probe.entity != simcore::noEntity) {
            run.viewState.selected = read->probe.entity;
        }
    }
    const std::optional<std::size_t> place =
        arguments.has("--data") ? run.measurements.size() - 1 : placeOfOwn(arguments, run);
    if (place) {
        const ui::Alignment alignment =
            alignmentIn(arguments, *run.measurements[*place], run.scenario());
        if (alignment != run.measurements[*place]->alignment) {
            ui::realign(run, *place, alignment);
        }
    }
    return place;
}

} // namespace app
