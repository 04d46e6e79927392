#include "lesson/lesson_run_bar.h"

#include "controls/controls.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace ui {

LessonRunBar::LessonRunBar(Document& document, const Actions& actions)
    : words_(makeLabel(TR("lesson", "The lesson's run"), "muted")) {
    setObjectName("lessonRunBar");
    setRole(this, "bar");
    QToolButton* back = makeButton(actions["ownRun"]);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 8, 3);
    row->addWidget(words_, 1);
    row->addWidget(makeButton(actions["keepRun"]));
    row->addWidget(back);
    const auto refresh = [this, &document] { setVisible(document.showsLessonRun()); };
    connect(&document, &Document::opened, this, refresh);
    hide();
}

// Between a lesson and the editor, there may be room only for the buttons.
void LessonRunBar::resizeEvent(QResizeEvent* /*event*/) {
    const QMargins margins = layout()->contentsMargins();
    int needed = margins.left() + words_->minimumSizeHint().width() + margins.right();
    for (const QToolButton* button : findChildren<QToolButton*>()) {
        needed += layout()->spacing() + button->sizeHint().width();
    }
    words_->setHidden(needed > width());
}

} // namespace ui
