#include "authoring/authoring.h"
#include "authoring/check.h"
#include "command.h"
#include "console.h"
#include "files/output_file.h"
#include "overwriting.h"
#include "reading/packed_course.h"

#include <QDir>

namespace app {

namespace {

Exit course(const Arguments& arguments) {
    arguments.allowOperands(2);
    const QString verb = arguments.operands().value(0);
    const QString folder = arguments.operands().value(1);
    if (!QStringList{"new", "check", "pack"}.contains(verb) || folder.isEmpty()) {
        throw BadInput(
            TR("errors", "“%1” does not have the form %2.")
                .with(("course " + arguments.operands().join(' ')).trimmed().toStdString(),
                      "course new|check|pack DIR"));
    }
    arguments.allowOnlyIf(verb == "pack", "--out", "pack");
    const QString out = verb == "pack" ? arguments.required("--out") : QString();
    if (verb == "new") {
        ui::writeExampleCourse(folder);
    }
    const ui::Course read = ui::openCourse(folder);
    if (verb == "pack" && read.packed) {
        throw BadInput(TR("course", "This course is packed already."));
    }
    const ui::Problems problems = ui::checkCourse(read);
    for (ui::Problem problem : problems) {
        problem.file = QDir::cleanPath(folder + '/' + problem.file);
        print(oneLine(problem.text()));
    }
    if (!problems.empty()) {
        throw BadInput(TR("course", "Problems found: %1.").with(problems.size()));
    }
    if (verb == "pack") {
        guardPackedCourse(arguments, read.name);
        ui::writeFile(out, ui::packCourse(read));
        print(ui::say(TR("course", "The class's copy is in %1.").with(out.toStdString())));
        return Exit::success;
    }
    print(ui::say(TR("course", "The course is in order. Lessons: %1.").with(read.lessons.size())));
    return Exit::success;
}

} // namespace

Command courseCommand() {
    return {
        "course",
        "new|check|pack DIR",
        TR("help", "Write an example course into a new folder, check a course, or pack it into one "
                   "file for the class."),
        {{"--out", "FILE", TR("help", "The packed course. Its name should end in .passocourse.")},
         forceOption()},
        course};
}

} // namespace app
