#include "tables/clock.h"

#include <QDate>
#include <QRegularExpression>

#include <array>

namespace ui {

namespace {

// Whole microseconds keep the difference of two times exact.
constexpr qint64 oneSecond = 1'000'000;
constexpr qint64 oneHour = 3600 * oneSecond;
constexpr qint64 oneDay = 24 * oneHour;

/// A day's number if its month is written first, and if it is written second.
using DateReadings = std::array<std::optional<qint64>, 2>;

struct ClockTime {
    qint64 microseconds = 0; ///< Since midnight, or since a stopwatch was started.
    bool hasHours = false;
    bool areSeconds = true;
    bool isTimeOfDay = false; ///< For certain: it has a date, a half of the day or a time zone.
    std::optional<DateReadings> date;
};

std::optional<DateReadings> dateIn(const QString& text) {
    static const QRegularExpression form(R"(^(\d{1,4})([-./]) ?(\d\d?)\2 ?(\d{1,4})\.?$)");
    const auto parts = form.match(text);
    if (!parts.hasMatch()) {
        return {};
    }
    const int first = parts.captured(1).toInt();
    const int second = parts.captured(3).toInt();
    const int last = parts.captured(4).toInt();
    const auto dayOf = [](int year, int month, int day) {
        const QDate date(year < 100 ? 2000 + year : year, month, day);
        return date.isValid() ? std::optional(date.toJulianDay()) : std::nullopt;
    };
    if (parts.capturedLength(1) == 4) {
        return DateReadings{dayOf(first, second, last), dayOf(first, second, last)};
    }
    return DateReadings{dayOf(last, first, second), dayOf(last, second, first)};
}

std::optional<ClockTime> clockTimeIn(const QString& cell) {
    static const QRegularExpression form(
        R"(^(?:(?<date>\d[-./\d ]{4,11}?),?[ T]+)?(?<before>午前|午後|오전|오후)? ?)"
        R"((?:(?<hours>\d{1,3}):)?(?<minutes>\d{1,3}):(?<seconds>[0-5]\d))"
        R"((?:[.,](?<fraction>\d{1,9})|:0?(?<milliseconds>\d{3}))?)"
        R"((?:\h?(?<after>[AaPp])\.?[Mm]\.?)?(?: ?(?<anyZone>Z|UTC|(?<zone>[-+]\d\d):?(?<zoneMinutes>\d\d)))?$)");
    if (!cell.contains(':')) {
        return {};
    }
    const auto parts = form.match(cell);
    ClockTime time{.date =
                       parts.hasCaptured("date") ? dateIn(parts.captured("date")) : std::nullopt};
    if (!parts.hasMatch() || parts.hasCaptured("date") != time.date.has_value()) {
        return {};
    }
    std::array fields{parts.captured("hours").toLongLong(), parts.captured("minutes").toLongLong(),
                      parts.captured("seconds").toLongLong()};
    const QString half = (parts.captured("before") + parts.captured("after")).toLower();
    const QString fraction = parts.captured("fraction") + parts.captured("milliseconds");
    time.hasHours = parts.hasCaptured("hours");
    if (!time.hasHours && (time.date || !half.isEmpty())) {
        fields = {fields[1], fields[2], 0};
        time.hasHours = true;
    }
    if (!half.isEmpty()) {
        fields[0] = fields[0] % 12 + (half == "p" || half == "午後" || half == "오후" ? 12 : 0);
    }
    // Summer time may start between two rows.
    const QString zone = parts.captured("zone");
    fields[0] -= zone.toInt();
    fields[1] -= (zone.left(1) + parts.captured("zoneMinutes")).toInt();
    time.isTimeOfDay = time.date || !half.isEmpty() || parts.hasCaptured("anyZone");
    time.areSeconds = time.hasHours || !fraction.isEmpty();
    time.microseconds = ((fields[0] * 60 + fields[1]) * 60 + fields[2]) * oneSecond +
                        fraction.leftJustified(6, '0', true).toInt();
    return time;
}

using ClockTimes = std::vector<std::optional<ClockTime>>;

/// Whether 1/5 is in January or in May: the order that fits every row, and lets the least time
/// pass. Gives nothing if neither fits, or a row has no date.
std::optional<std::size_t> orderOfDates(const ClockTimes& times) {
    std::array<std::optional<qint64>, 2> spans;
    for (std::size_t order = 0; order < spans.size(); ++order) {
        std::vector<std::optional<qint64>> days;
        for (const std::optional<ClockTime>& time : times) {
            if (time) {
                days.push_back(time->date ? time->date->at(order) : std::nullopt);
            }
        }
        const auto [first, last] = std::ranges::minmax_element(days);
        if (!days.empty() && *first && *last) {
            spans.at(order) = **last - **first;
        }
    }
    if (!spans[0]) {
        return spans[1] ? std::optional<std::size_t>(1) : std::nullopt;
    }
    return spans[1] && spans[1] < spans[0] ? 1 : 0;
}

/// What has to be added where a clock has started again between two of its readings.
qint64 lapBetween(const ClockTime& before, const ClockTime& now) {
    if (now.hasHours && before.microseconds / oneHour == 12 && now.microseconds / oneHour == 1) {
        return oneDay / 2;
    }
    const qint64 lap = now.hasHours ? oneDay : oneHour;
    return now.areSeconds && before.microseconds - now.microseconds > lap / 2 ? lap : 0;
}

} // namespace

bool isClockTime(const QString& cell) { return clockTimeIn(cell).has_value(); }

ElapsedTimes elapsedTimes(std::span<const RawRow> rows, qsizetype column) {
    ClockTimes times;
    for (const RawRow& row : rows) {
        const QString cell = row.cells.value(column);
        std::optional<ClockTime> time = clockTimeIn(cell);
        for (const qsizetype beside : {column - 1, column + 1}) {
            if (time && !time->date && dateIn(row.cells.value(beside))) {
                time = clockTimeIn(row.cells[beside] + ' ' + cell);
            }
        }
        times.push_back(time);
    }
    const std::optional<std::size_t> order = orderOfDates(times);
    ElapsedTimes elapsed;
    std::optional<ClockTime> previous;
    qint64 origin = 0;
    for (const std::optional<ClockTime>& time : times) {
        if (!time) {
            elapsed.values.push_back(qQNaN());
            continue;
        }
        const qint64 days = order && time->date ? time->date->at(*order).value_or(0) : 0;
        const qint64 now = days * oneDay + time->microseconds;
        if (!previous) {
            const bool isStopwatch = !time->isTimeOfDay && (!time->hasHours || now < oneHour);
            origin = isStopwatch ? 0 : now;
        } else if (!order) {
            origin -= lapBetween(*previous, *time);
        }
        elapsed.values.push_back(static_cast<double>(now - origin) / oneSecond);
        elapsed.areSeconds = elapsed.areSeconds && time->areSeconds;
        previous = time;
    }
    return elapsed;
}

} // namespace ui
