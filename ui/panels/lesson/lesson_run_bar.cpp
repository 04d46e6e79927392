#include "lesson/lesson_run_bar.h"

#include "controls/controls.h"

#include <QHBoxLayout>

namespace ui {

LessonRunBar::LessonRunBar(Document& document, const Actions& actions) {
    setObjectName("lessonRunBar");
    setRole(this, "bar");
    QLabel* words = makeLabel(TR("lesson", "The lesson's run"), "muted");
    QToolButton* back = makeButton(actions["ownRun"]);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 8, 3);
    row->addWidget(words, 1);
    row->addWidget(makeButton(actions["keepRun"]));
    row->addWidget(back);
    const auto refresh = [this, &document] { setVisible(document.showsLessonRun()); };
    connect(&document, &Document::opened, this, refresh);
    hide();
}

} // namespace ui
