#include "tables/data_table.h"

#include "tables/clock.h"

#include <QMap>

#include <cmath>

namespace ui {

namespace {

/// Removes the error of a few operations, so that 3 × 0.1 is 0.3.
double withoutRoundingError(double value) { return QString::number(value, 'g', 15).toDouble(); }

/// What kinds of cells a column has.
struct ColumnCensus {
    qsizetype clockTimes = 0;
    qsizetype bareNumbers = 0;
    qsizetype amounts = 0;
    QMap<QString, qsizetype> units;

    /// The header's unit, unless the cells have a better one.
    [[nodiscard]] QString unitGiven(const QString& inHeader) const {
        if (amounts <= bareNumbers) {
            return inHeader;
        }
        const QString commonest = std::ranges::max_element(units).key();
        const bool keepsHeader =
            !inHeader.isEmpty() && (bareNumbers > 0 || powerOfTenBetween(commonest, inHeader));
        return keepsHeader ? inHeader : commonest;
    }
};

/// Gives NaN for a cell that isn't a number of this column.
std::vector<double> numbersOfColumn(std::span<const RawRow> rows, qsizetype column,
                                    Heading& heading, bool hasDecimalComma) {
    std::vector<double> numbers;
    std::vector<std::pair<std::size_t, QString>> units;
    ColumnCensus census;
    for (const RawRow& row : rows) {
        const QString cell = row.cells.value(column);
        const auto [withPoint, withComma, unit] = numbersInCell(cell);
        const bool takesComma =
            !withPoint || (hasDecimalComma && withComma && !row.hasTypedNumber(column));
        numbers.push_back((takesComma ? withComma : withPoint).value_or(qQNaN()));
        if (std::isnan(numbers.back())) {
            census.clockTimes += isClockTime(cell) ? 1 : 0;
        } else if (unit.isEmpty()) {
            ++census.bareNumbers;
        } else {
            ++census.amounts;
            ++census.units[unit];
            units.emplace_back(numbers.size() - 1, unit);
        }
    }
    if (census.clockTimes > census.bareNumbers + census.amounts) {
        ElapsedTimes times = elapsedTimes(rows, column);
        heading.unit = times.areSeconds ? "s" : "";
        return std::move(times.values);
    }
    heading.unit = census.unitGiven(heading.unit);
    QMap<QString, std::optional<int>> powers;
    for (const auto& [row, unit] : units) {
        if (!powers.contains(unit)) {
            powers.insert(unit, powerOfTenBetween(unit, heading.unit));
        }
        if (const std::optional<int> power = powers[unit]; power != 0) {
            numbers[row] =
                power ? withoutRoundingError(numbers[row] * std::pow(10, *power)) : qQNaN();
        }
    }
    return numbers;
}

bool onlyRises(const DataTable& table, std::size_t column) {
    std::vector<double> numbers;
    for (const std::vector<simcore::Value>& row : table.rows) {
        if (const auto* number = std::get_if<double>(&row[column]);
            number != nullptr && !std::isnan(*number)) {
            numbers.push_back(*number);
        }
    }
    return numbers.size() > 1 && std::ranges::is_sorted(numbers) &&
           numbers.front() < numbers.back();
}

} // namespace

void DataTable::addRemark(const simcore::Text& sentence) {
    remark = remark.empty() ? sentence : simcore::symbols("%1 %2").with(remark, sentence);
}

simcore::Text DataTable::aboutSettings() const {
    return TR("measurements", "The header also says: %1.")
        .with(settings.join("; ").left(300).toStdString());
}

DataTable valuesOf(const TableLayout& layout, bool hasDecimalComma) {
    DataTable table{.headings = layout.header.headings,
                    .isNumeric = layout.isNumeric,
                    .headerLine = layout.header.line,
                    .settings = layout.header.settings};
    std::vector<std::vector<double>> columns;
    for (Heading& heading : table.headings) {
        Heading unchanged = heading; // A column of words takes no unit from the odd "5 m" in it.
        columns.push_back(numbersOfColumn(layout.rows, std::ssize(columns),
                                          table.isNumeric[columns.size()] ? heading : unchanged,
                                          hasDecimalComma));
    }
    qsizetype strays = 0;
    std::optional<std::pair<qsizetype, QString>> firstStray;
    for (const RawRow& row : layout.rows) {
        table.lines << row.line;
        std::vector<simcore::Value>& values = table.rows.emplace_back();
        values.reserve(columns.size());
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const double number = columns[i][table.rows.size() - 1];
            const QString cell = row.cells.value(static_cast<qsizetype>(i));
            if (!std::isnan(number) || isBlank(cell)) {
                values.emplace_back(number);
                continue;
            }
            values.emplace_back(cell.toStdString());
            if (table.isNumeric[i] && strays++ == 0) {
                firstStray = {row.line, cell};
            }
        }
    }
    if (firstStray) {
        table.addRemark(TR("measurements", "Cells that are no numbers are not plotted. Their count "
                                           "is %1, and the first is “%2” in line %3.")
                            .with(strays, quotable(firstStray->second), firstStray->first));
    }
    return table;
}

std::optional<std::size_t> timeColumnOf(const DataTable& table) {
    std::optional<std::size_t> best;
    int bestRank = 0;
    for (std::size_t i = 0; i < table.headings.size(); ++i) {
        const auto& [name, unit] = table.headings[i];
        // T may be a temperature or a period, and a rising column with another unit is no time.
        const bool isNamed = namesTime(name) && (name != "T" || unit.isEmpty()) &&
                             (isUnitOfTime(unit) || !isUnitSymbol(unit));
        const int rank = (isNamed ? 4 : 0) + (isUnitOfTime(unit) ? 2 : 0) +
                         (!isUnitSymbol(unit) && onlyRises(table, i) ? 1 : 0);
        if (table.isNumeric[i] && rank > bestRank) {
            best = i;
            bestRank = rank;
        }
    }
    return best;
}

Sampling::Sampling(double start, double interval) : start_(start), interval_(interval) {
    if (interval <= 0) {
        throw simcore::BadInput(
            TR("measurements", "The interval between rows must be more than 0."));
    }
}

double Sampling::timeOf(std::size_t row) const {
    const double passed = withoutRoundingError(static_cast<double>(row) * interval_);
    return withoutRoundingError(start_ + passed);
}

void addTimeColumn(DataTable& table, Sampling seconds) {
    table.headings.insert(table.headings.begin(), {"time", "s"});
    table.isNumeric.insert(table.isNumeric.begin(), true);
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        table.rows[i].insert(table.rows[i].begin(), seconds.timeOf(i));
    }
}

} // namespace ui
