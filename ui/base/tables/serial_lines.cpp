#include "tables/serial_lines.h"

#include "tables/clock.h"
#include "tables/conventions.h"

#include <QRegularExpression>

namespace ui {

namespace {

/// Without the quotes that a spreadsheet may have added.
QStringList linesIn(QStringView text) {
    return text.toString().replace("\r\n", "\n").replace('\r', '\n').remove('"').split('\n');
}

/// Most files are told from their first lines to be of another kind.
QStringView startOf(QStringView text) { return text.left(20'000); }

struct LabelledValue {
    QString label; ///< Empty before a line's first label.
    QString value;
};

/// Gives nothing unless the whole line is labels and values, with at least one label.
std::vector<LabelledValue> labelledValuesIn(const QString& line, bool splitsAtEveryComma) {
    static const QRegularExpression label(R"(\G[\s,;|>]*(\p{L}[^:=,;|\t]{0,39}?)\s*[:=])");
    static const QString value =
        R"(\G[\s,;|]*((?:[-+]?\.?\d(?:[.:%1]?\d)*+(?:[eE][-+]?\d+)?|(?i:nan|inf|ovf)\b)))"
        R"((?: ?([\p{L}°%][^\s,;|:=]*+)(?!\s*[:=])(\s*(?:[,;|\t]|$))?)?)";
    static const std::array values{QRegularExpression(QString(value).replace("%1", ",")),
                                   QRegularExpression(QString(value).remove("%1"))};
    static const QRegularExpression word(R"(\G[\s,;|]*(\p{L}\w*+)(?=\s*(?:[,;|\t]|$)))");
    static const QRegularExpression end(R"(\G[\s,;|]*$)");
    std::vector<LabelledValue> found;
    QString name;
    qsizetype place = 0; // How many values the label has had.
    for (qsizetype at = 0; !end.match(line, at).hasMatch();) {
        if (const auto parts = values.at(splitsAtEveryComma ? 1 : 0).match(line, at);
            parts.hasMatch()) {
            // A word before the next label is a unit only if it is a known one.
            const bool hasUnit = parts.hasCaptured(3) || isUnitSymbol(parts.captured(2));
            found.push_back(
                {++place == 1 ? name : name + '\n' + QString::number(place),
                 hasUnit ? parts.captured(1) + ' ' + parts.captured(2) : parts.captured(1)});
            at = hasUnit ? parts.capturedEnd() : parts.capturedEnd(1);
        } else if (const auto text = word.match(line, at); text.hasMatch() && !name.isEmpty()) {
            if (++place == 1) { // As in "state:on". After a value, it is a remark.
                found.push_back({name, text.captured(1)});
            }
            at = text.capturedEnd();
        } else if (const auto next = label.match(line, at); next.hasMatch()) {
            // In "Left x=1 Right x=2" each label is whole. In "Sensor: x=1" the first has no value.
            name = next.captured(1);
            place = 0;
            at = next.capturedEnd();
        } else {
            return {};
        }
        checkTableSize(0, std::ssize(found), 0);
    }
    return name.isEmpty() ? std::vector<LabelledValue>() : found;
}

/// Labels in a preamble, such as "Rate: 100", come only once.
QStringList repeatedLabelsIn(const std::vector<std::vector<LabelledValue>>& lines) {
    QHash<QString, qsizetype> counts;
    QStringList labels;
    for (const std::vector<LabelledValue>& line : lines) {
        for (const LabelledValue& each : line) {
            if (++counts[each.label] == 1) {
                labels << each.label;
            }
        }
    }
    labels.removeIf([&counts](const QString& label) { return counts[label] < 2; });
    checkTableSize(0, labels.size(), labels.size() * std::ssize(lines));
    return labels;
}

bool isMostlyLabelled(QStringView text) {
    QStringList lines = linesIn(startOf(text));
    lines.removeIf([](const QString& line) {
        return std::ranges::none_of(line, [](QChar c) { return c.isDigit(); });
    });
    std::vector<std::vector<LabelledValue>> values;
    for (const QString& line : lines) {
        values.push_back(line.contains(':') || line.contains('=') ? labelledValuesIn(line, false)
                                                                  : std::vector<LabelledValue>());
    }
    const QStringList labels = repeatedLabelsIn(values);
    return 2 * std::ranges::count_if(values,
                                     [&](const std::vector<LabelledValue>& line) {
                                         return !line.empty() && labels.contains(line.back().label);
                                     }) >
           lines.size();
}

/// "x: 1,5" may hold one value or two.
bool commasSeparate(QStringView text, const QString& decimalMark) {
    static const QRegularExpression showsIt(R"(\d\.\d|\d,-?\d+,-?\d)");
    static const QRegularExpression between(R"([^\r\n]*\d,\d[^\r\n]*)");
    static const QRegularExpression onlyDecimal(R"(\d,\d+ *[;\p{L}°%]|\b0,0\d)");
    const QString start = startOf(text).toString();
    if (!decimalMark.isEmpty()) {
        return decimalMark == "point";
    }
    const auto doubt = between.match(start);
    if (!doubt.hasMatch() || start.contains(showsIt)) {
        return true;
    }
    if (start.contains(onlyDecimal)) {
        return false;
    }
    throw Ambiguity(
        Convention::decimal,
        TR("measurements", "In “%1” a comma may be a decimal mark, or stand between two values.")
            .with(quotable(doubt.captured())));
}

/// A label with several values numbers them.
std::vector<Heading> headingsOfLabels(const QStringList& labels) {
    std::vector<Heading> headings;
    for (const QString& label : labels) {
        Heading& heading = headings.emplace_back(headingOf(label.section('\n', 0, 0)));
        if (label.contains('\n') || labels.contains(label + "\n2")) {
            heading.name =
                (heading.name + ' ' + (label.contains('\n') ? label.section('\n', 1) : "1"))
                    .trimmed();
        }
    }
    return headings;
}

} // namespace

QHash<qsizetype, QString> takeTimeStamps(QString& text) {
    static const QRegularExpression stamp(
        R"(^"?(?|\[(\d[-\d:.,/ T]{3,30})\]|(\d[-\d:.,/ T]{3,30}?) *(?:->|>|→)) *)",
        QRegularExpression::MultilineOption);
    QHash<qsizetype, QString> stamps;
    if (!isClockTime(stamp.match(startOf(text).toString()).captured(1))) {
        return stamps;
    }
    QStringList lines = linesIn(text);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (const auto parts = stamp.match(lines[i]); isClockTime(parts.captured(1))) {
            stamps.insert(i + 1, parts.captured(1));
            lines[i].remove(0, parts.capturedLength());
        }
    }
    text = lines.join('\n');
    return stamps;
}

void addTimeStamps(TableLayout& layout, const QHash<qsizetype, QString>& stamps) {
    std::vector<Heading>& headings = layout.header.headings;
    for (RawRow& row : layout.rows) {
        row.cells.resize(std::ssize(headings));
        row.cells << stamps.value(row.line);
    }
    headings.push_back({"clock", {}});
    layout.isNumeric.push_back(true);
}

std::optional<LabelledLines> readLabelledLines(QStringView text, const QString& decimalMark) {
    if (!isMostlyLabelled(text)) {
        return {};
    }
    const bool splitsAtEveryComma = commasSeparate(text, decimalMark);
    const QStringList lines = linesIn(text);
    std::vector<std::vector<LabelledValue>> values;
    for (const QString& line : lines) {
        values.push_back(labelledValuesIn(line, splitsAtEveryComma));
    }
    const QStringList labels = repeatedLabelsIn(values);
    LabelledLines read{.hasDecimalCommas = !splitsAtEveryComma};
    std::vector<RawRow>& rows = read.layout.rows;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        std::vector<LabelledValue>& line = values[static_cast<std::size_t>(i)];
        std::erase_if(line,
                      [&](const LabelledValue& each) { return !labels.contains(each.label); });
        if (line.empty()) {
            if (!rows.empty() &&
                std::ranges::any_of(lines[i], [](QChar c) { return c.isDigit(); })) {
                read.linesLeftOut << i + 1;
            }
            continue;
        }
        // The values of one row may come on several lines. It ends where a label comes again.
        if (rows.empty() || std::ranges::any_of(line, [&](const LabelledValue& each) {
                return !rows.back().cells[labels.indexOf(each.label)].isEmpty();
            })) {
            rows.push_back({i + 1, QStringList(labels.size())});
        }
        for (const auto& [label, value] : line) {
            rows.back().cells[labels.indexOf(label)] = value;
        }
    }
    read.layout.header.headings = headingsOfLabels(labels);
    read.layout.isNumeric = numericColumnsOf(rows);
    return read;
}

} // namespace ui
