#pragma once

#include "controls/actions.h"
#include "study/study.h"

#include <QLabel>

namespace ui {

/// Stands above the scene while that shows the lesson's run, and leads back to the user's own.
class LessonRunBar : public QWidget {
    Q_OBJECT
public:
    LessonRunBar(Document& document, Study& study, const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitWords();

    QLabel* words_;
};

} // namespace ui
