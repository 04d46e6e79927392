#include "tour/tour_offer.h"

#include "controllers/lecture.h"
#include "controls/controls.h"

#include <QAction>
#include <QHBoxLayout>

namespace ui {

TourOffer::TourOffer(const Lecture& lecture, QAction& tour) {
    setObjectName("tourOffer");
    setRole(this, "bar");
    QToolButton* decline = makeButton("tourDecline", TR("tour", "Not now"), [this] { hide(); });
    onLanguage(decline,
               [decline] { decline->setToolTip(say(TR("tour", "Help → Tour starts it later."))); });
    setRole(decline, "flat");
    QLabel* words = makeLabel(TR("tour", "New to Passo?"), "muted");
    words->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 8, 3);
    row->addWidget(words);
    row->addWidget(
        makeButton("tourAccept", TR("tour", "Take a short tour"), [&tour] { tour.trigger(); }));
    row->addStretch();
    row->addWidget(decline);

    connect(&tour, &QAction::triggered, this, &QWidget::hide);
    connect(&lecture, &Lecture::changed, this, [this, &lecture] {
        if (lecture.isPresenting()) {
            hide();
        }
    });
}

} // namespace ui
