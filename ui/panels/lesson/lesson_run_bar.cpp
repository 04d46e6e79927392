#include "lesson/lesson_run_bar.h"

#include "controls/controls.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace ui {

LessonRunBar::LessonRunBar(Document& document, Study& study, const Actions& actions)
    : words_(makeLabel(TR("lesson", "The lesson's run"), "muted")) {
    setObjectName("lessonRunBar");
    setRole(this, "bar");
    const QWidgetList ofLessonRun{makeButton(actions["keepRun"]), makeButton(actions["ownRun"])};
    QToolButton* back = makeButton(actions["backToLesson"]);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 8, 3);
    row->addWidget(words_);
    row->addStretch(1);
    for (QWidget* button : ofLessonRun + QWidgetList{back}) {
        row->addWidget(button);
    }
    const auto refresh = [this, ofLessonRun, back, &document, &study] {
        for (QWidget* button : ofLessonRun) {
            button->setVisible(document.showsLessonRun());
        }
        back->setVisible(!document.showsLessonRun());
        words_->setEnabled(document.showsLessonRun());
        fitWords();
        setVisible(document.showsLessonRun() || study.canGoBack());
    };
    connect(&document, &Document::opened, this, refresh);
    connect(&study, &Study::changed, this, refresh);
    words_->setWordWrap(false);
    words_->setMinimumWidth(1);
    hide();
}

void LessonRunBar::resizeEvent(QResizeEvent* /*event*/) { fitWords(); }

// Between a lesson and the editor, there may be room only for the buttons.
void LessonRunBar::fitWords() {
    const QMargins margins = layout()->contentsMargins();
    int needed = margins.left() + words_->minimumSizeHint().width() + margins.right();
    for (const QToolButton* button : findChildren<QToolButton*>()) {
        needed += button->isHidden() ? 0 : layout()->spacing() + button->sizeHint().width();
    }
    words_->setHidden(!words_->isEnabled() || needed > width());
}

} // namespace ui
