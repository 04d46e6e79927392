// Writes the marks of a class as a table.
#include "marking/marking.h"

namespace ui {
namespace {

using simcore::Value;

struct Column {
    simcore::Quantity heading;
    std::function<Value(const MarkedFile&)> cell;
};

simcore::Quantity headingOf(const QString& name) {
    return {name.toStdString(), simcore::symbols("%1").with(name.toStdString())};
}

Value numberIf(bool isKnown, double number) { return isKnown ? number : qQNaN(); }

/// A choice stays its name, which is the same in every language.
Value predictionIn(const MarkedFile& row, const Lesson& lesson) {
    const Attempt* given = row.work.predictionFor(lesson);
    if (given == nullptr || !row.solved()) {
        return qQNaN();
    }
    if (const auto* words = std::get_if<QString>(&given->answer)) {
        return words->toStdString();
    }
    const auto* number = std::get_if<double>(&given->answer);
    return number != nullptr ? *number : qQNaN();
}

std::vector<Column> columnsFor(const Course& course, bool inEnglish) {
    using Row = const MarkedFile&;
    static constexpr std::array statusNames{"ok", "other_revision", "disputed", "other_course",
                                            "broken"};
    std::vector<Column> columns{
        {{"file", TR("marking", "File")}, [](Row row) { return row.path.toStdString(); }},
        {{"student", TR("marking", "Student")},
         [](Row row) { return row.work.student.toStdString(); }},
        {{"status", TR("table", "Status")},
         [](Row row) { return std::string(statusNames.at(static_cast<std::size_t>(row.status))); }},
        {{"reason", TR("marking", "Remark")},
         [inEnglish](Row row) {
             return inEnglish ? row.reason.english() : say(row.reason).toStdString();
         }},
        {{"solved", TR("marking", "Solved")}, [](Row row) {
             return numberIf(row.solved().has_value(),
                             static_cast<double>(row.solved().value_or(0)));
         }}};
    const std::vector<Assignment> assignments = assignmentsOf(course);
    for (std::size_t i = 0; i < assignments.size(); ++i) {
        columns.push_back({headingOf(assignments[i].name()), [i](Row row) {
                               const Grade& mark = row.marks[i];
                               return mark.written ? Value(mark.written->toStdString())
                                                   : numberIf(mark.isKnown(), mark.passed ? 1 : 0);
                           }});
    }
    columns.push_back({{"points", TR("marking", "Points")},
                       [](Row row) { return numberIf(row.solved().has_value(), row.points); }});
    columns.push_back({{"attempts", TR("marking", "Attempts")},
                       [](Row row) { return numberIf(row.solved().has_value(), row.tries()); }});
    for (std::size_t i = 0; i < assignments.size(); ++i) {
        if (!assignments[i].exercise->isWritten()) {
            columns.push_back({headingOf(assignments[i].name() + ":attempts"), [i](Row row) {
                                   return numberIf(row.marks[i].tries > 0, row.marks[i].tries);
                               }});
        }
    }
    for (const Lesson& lesson : course.lessons) {
        if (lesson.page()->prediction) {
            columns.push_back({headingOf(lesson.id + ":prediction"),
                               [&lesson](Row row) { return predictionIn(row, lesson); }});
        }
    }
    return columns;
}

} // namespace

void writeMarks(TableWriter& table, const Course& course, std::span<const MarkedFile> rows) {
    const std::vector<Column> columns = columnsFor(course, table.isPlain());
    std::vector<simcore::Quantity> headings;
    std::ranges::transform(columns, std::back_inserter(headings), &Column::heading);
    table.header(headings);
    for (const MarkedFile& row : rows) {
        std::vector<Value> cells;
        std::ranges::transform(columns, std::back_inserter(cells),
                               [&row](const Column& column) { return column.cell(row); });
        table.row(cells);
    }
}

} // namespace ui
