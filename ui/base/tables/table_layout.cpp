#include "tables/table_layout.h"

#include "text/plain_text.h"

#include <QRegularExpression>

namespace ui {

namespace {

bool looksLikeUnit(const QString& cell) {
    static const QRegularExpression unit(
        R"(^([(\[].*[)\]]|([kcmµμ]?(m|s|g|N|J|Pa|Hz|V|A|W|K|rad)|min|h|deg|px|°C?|%|1))"
        R"((\^?-?[1-3²³])?([/·* ](?2)(\^?-?[1-3²³])?)*)$)");
    return unit.match(cell).hasMatch();
}

/// Splits a heading into name and unit. Understands "t (s)", "t [s]", "t in s" and "t/s".
Heading headingOf(const QString& cell) {
    static const QRegularExpression bracketed(R"(^(.*?) ?[(\[]([^()\[\]]+)[)\]]$)");
    static const QRegularExpression joined(R"(^(.+?)(?: in | ?/ ?)(.+)$)");
    const QString words = plainHeading(cell).left(200);
    if (const auto parts = bracketed.match(words); parts.hasMatch()) {
        // In x(t) and sin(x) the brackets hold no unit.
        const bool setApart = words.contains(" (") || words.endsWith(']') ||
                              looksLikeUnit(parts.captured(2)) || parts.captured(2)[0] > u'~';
        if (setApart) {
            return {parts.captured(1), parts.captured(2).trimmed()};
        }
    }
    const auto parts = joined.match(words);
    return parts.hasMatch() && looksLikeUnit(parts.captured(2))
               ? Heading{parts.captured(1), parts.captured(2)}
               : Heading{words, {}};
}

std::vector<Heading> headingsAbove(std::span<const RawRow> above) {
    static const QRegularExpression brackets(R"(^[(\[]|[)\]]$)");
    QStringList names = above.back().cells;
    QStringList units;
    const auto isUnit = [](const QString& cell) {
        return isBlank(cell) || looksLikeUnit(plainHeading(cell));
    };
    // The last row of the header may hold only units, with the names in the row above. A row with a
    // single cell is a title, not a row of names.
    if (above.size() > 1 && std::ranges::all_of(names, isUnit) &&
        above[above.size() - 2].cells.size() >= std::max<qsizetype>(2, names.size())) {
        units = std::exchange(names, above[above.size() - 2].cells);
    }
    std::vector<Heading> headings;
    for (qsizetype i = 0; i < names.size(); ++i) {
        Heading& heading = headings.emplace_back(headingOf(names[i]));
        if (!isBlank(units.value(i))) {
            heading.unit = plainHeading(units[i]).remove(brackets);
        }
    }
    // Some programs write the header as a comment.
    static const QRegularExpression comment(R"(^#\s*(?=\S))");
    headings.front().name.remove(comment);
    return headings;
}

std::vector<bool> numericColumnsOf(std::span<const RawRow> rows) {
    std::vector<std::pair<qsizetype, qsizetype>> numbersAndWords;
    for (const RawRow& row : rows) {
        std::vector<bool> isNumber;
        for (const QString& cell : row.cells) {
            isNumber.push_back(numbersInCell(cell).isNumber());
        }
        if (std::ranges::count(isNumber, true) == 0) {
            continue;
        }
        numbersAndWords.resize(std::max(numbersAndWords.size(), isNumber.size()));
        for (std::size_t i = 0; i < isNumber.size(); ++i) {
            numbersAndWords[i].first += isNumber[i] ? 1 : 0;
            numbersAndWords[i].second +=
                isNumber[i] || isBlank(row.cells[static_cast<qsizetype>(i)]) ? 0 : 1;
        }
    }
    std::vector<bool> isNumeric;
    isNumeric.reserve(numbersAndWords.size());
    for (const auto& [numbers, words] : numbersAndWords) {
        isNumeric.push_back(numbers > 0 && numbers >= words);
    }
    return isNumeric;
}

} // namespace

TableLayout layoutOf(const RawTable& table) {
    const std::span<const RawRow> rows = table.rows;
    TableLayout layout{.isNumeric = numericColumnsOf(rows)};
    // How many numbers a row has in the numeric columns, or none if it has words there.
    const auto numbersIn = [&layout](const RawRow& row) -> std::optional<qsizetype> {
        qsizetype numbers = 0;
        for (qsizetype i = 0;
             i < std::min<qsizetype>(row.cells.size(), std::ssize(layout.isNumeric)); ++i) {
            if (layout.isNumeric[static_cast<std::size_t>(i)] && !isBlank(row.cells[i])) {
                if (!numbersInCell(row.cells[i]).isNumber()) {
                    return {};
                }
                ++numbers;
            }
        }
        return numbers;
    };
    // A title may be a lone number, so look for the first row that has two numbers.
    const qsizetype enough =
        std::clamp<qsizetype>(std::ranges::count(layout.isNumeric, true), 1, 2);
    auto first =
        std::ranges::find_if(rows, [&](const RawRow& row) { return numbersIn(row) >= enough; });
    if (first == rows.end()) {
        first = std::ranges::find_if(rows, [&](const RawRow& row) { return numbersIn(row) > 0; });
    }
    // Rows above that one may still be data, with an empty or mistyped cell. A header may contain
    // numbers too, but it doesn't start with one, and has no other header above it.
    const auto hasNumber = [](const RawRow& row) {
        return std::ranges::any_of(
            row.cells, [](const QString& cell) { return numbersInCell(cell).isNumber(); });
    };
    const auto isData = [&](auto row) {
        const bool belowHeader =
            row != rows.begin() && row[-1].cells.size() >= row->cells.size() && !hasNumber(row[-1]);
        return numbersIn(*row).has_value() || numbersInCell(row->cells.first()).isNumber() ||
               (belowHeader && hasNumber(*row));
    };
    while (first != rows.begin() && first != rows.end() && isData(first - 1)) {
        --first;
    }
    layout.firstRow = static_cast<std::size_t>(first - rows.begin());
    if (first != rows.begin() && first != rows.end()) {
        layout.headings = headingsAbove(rows.first(layout.firstRow));
    }
    return layout;
}

} // namespace ui
