#include "authoring/authoring.h"
#include "authoring/check.h"
#include "command.h"
#include "console.h"

#include <QDir>

namespace app {

namespace {

Exit course(const Arguments& arguments) {
    arguments.allowOperands(2);
    const QString verb = arguments.operands().value(0);
    const QString folder = arguments.operands().value(1);
    if ((verb != "new" && verb != "check") || folder.isEmpty()) {
        throw BadInput(
            TR("errors", "“%1” does not have the form %2.")
                .with(("course " + arguments.operands().join(' ')).trimmed().toStdString(),
                      "course new|check DIR"));
    }
    if (verb == "new") {
        ui::writeExampleCourse(folder);
    }
    const ui::Course read = ui::openCourse(folder);
    const ui::Problems problems = ui::checkCourse(read);
    for (ui::Problem problem : problems) {
        problem.file = QDir::cleanPath(folder + '/' + problem.file);
        print(oneLine(problem.text()));
    }
    if (!problems.empty()) {
        throw BadInput(TR("course", "Problems found: %1.").with(problems.size()));
    }
    print(ui::say(TR("course", "The course is in order. Lessons: %1.").with(read.lessons.size())));
    return Exit::success;
}

} // namespace

Command courseCommand() {
    return {"course",
            "new|check DIR",
            TR("help", "Write an example course into a new folder, or check a course."),
            {},
            course};
}

} // namespace app
