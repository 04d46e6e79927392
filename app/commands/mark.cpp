#include "command.h"
#include "console.h"
#include "csv_output.h"
#include "marking/finding.h"
#include "marking/marking.h"
#include "overwriting.h"

#include <QFileInfo>

namespace app {

namespace {

/// A file that is named outright always gets a row, which says so if it is no hand-in.
ui::FoundFiles filesIn(const QStringList& operands) {
    ui::FoundFiles all;
    for (const QString& path : operands) {
        const ui::FoundFiles found =
            QFileInfo(path).isDir() ? ui::findHandIns(path) : ui::FoundFiles{{path}, {}};
        all.handIns += found.handIns;
        all.passedOver += found.passedOver;
    }
    return all;
}

Exit mark(const Arguments& arguments) {
    if (arguments.operands().isEmpty()) {
        throw BadInput(TR("errors", "Name a file."));
    }
    CsvOutput::checkOptions(arguments);
    const ui::Course course =
        ui::openCourse(arguments.value("--course").value_or(ui::Course::builtIn));
    const auto [paths, passedOver] = filesIn(arguments.operands());
    guardOutputs(arguments, paths);
    for (const QString& path : passedOver) {
        complain(ui::say(TR("marking", "“%1” was passed over, because it is no hand-in.")
                             .with(path.toStdString())));
    }
    if (paths.isEmpty()) {
        throw BadInput(TR("marking", "The folder “%1” holds no hand-ins.")
                           .with(arguments.operands().first().toStdString()));
    }
    const auto csv = arguments.has("--csv") ? std::make_unique<CsvOutput>(arguments) : nullptr;
    const std::vector<ui::MarkedFile> rows = ui::markFiles(course, paths);
    if (csv) {
        ui::writeMarks(csv->table(), course, rows);
        csv->finish();
    }
    if (arguments.value("--csv") != "-") {
        const auto marked =
            std::ranges::count_if(ui::assignmentsOf(course),
                                  [](ui::Assignment each) { return !each.exercise->isWritten(); });
        std::vector<std::pair<QString, QString>> lines;
        for (const ui::MarkedFile& row : rows) {
            const QString score =
                row.solved() ? QString("%1/%2  ").arg(*row.solved()).arg(marked) : QString();
            const QString points =
                row.solved() ? ui::say(TR("marking", "Points: %1 of %2. Attempts: %3.")
                                           .with(row.points, ui::pointsIn(course), row.tries())) +
                                   "  "
                             : QString();
            lines.emplace_back(oneLine(row.path), oneLine(score + row.work.student.left(60) + "  " +
                                                          points + ui::say(row.reason)));
        }
        printPairs(lines);
    }
    return Exit::success;
}

} // namespace

Command markCommand() {
    std::vector<Option> options =
        CsvOutput::options(TR("help", "Write a table of students by exercises."));
    options.push_back({"--course", "DIR|FILE",
                       TR("help", "The course to mark against. The default is the built-in one.")});
    options.push_back(forceOption());
    return {"mark", "FILE|DIR...",
            TR("help", "Mark hand-ins, or folders of them, by replaying their attempts."), options,
            mark};
}

} // namespace app
