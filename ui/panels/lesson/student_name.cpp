#include "lesson/student_name.h"

#include "controls/controls.h"
#include "controls/form_dialog.h"

#include <QLineEdit>

namespace ui {

void withStudent(QWidget* parent, Study& study, const std::function<void()>& next, bool asksAgain) {
    if (!study.progress().student().isEmpty() && !asksAgain) {
        next();
        return;
    }
    auto* dialog = new FormDialog(parent, TR("exercise", "Your name"));
    QLineEdit* field =
        dialog->addField("student", TR("dialogs", "Name"), study.progress().student());
    field->setMaxLength(100);
    dialog->addWide(makeLabel(
        TR("exercise", "Your progress is kept under this name, and it goes into your hand-in. "
                       "Some exercises pick their values by it."),
        "muted"));
    if (!study.progress().student().isEmpty()) {
        dialog->addWide(
            makeLabel(TR("exercise", "Another name is another student, who starts afresh. The work "
                                     "of “%1” is kept, and returns with that name.")
                          .with(study.progress().student().toStdString()),
                      "strong"));
    }
    dialog->askAndThen([field, next, &study] {
        if (field->text().trimmed().isEmpty()) {
            throw simcore::BadInput(TR("exercise", "This field can't be left empty."));
        }
        study.progress().setStudent(field->text());
        return next;
    });
}

void openExercise(QWidget* parent, Study& study, const QString& name) {
    const Exercise* exercise = study.lesson()->exercise(name);
    if (exercise != nullptr && !exercise->hidden().empty()) {
        withStudent(parent, study, [&study, name] { study.openExercise(name); });
    } else {
        study.openExercise(name);
    }
}

} // namespace ui
