#pragma once

#include <QWidget>

class QAction;

namespace ui {

class Lecture;

/// One line that offers the tour. It goes once the tour or a presentation starts, or it is
/// declined.
class TourOffer : public QWidget {
    Q_OBJECT

public:
    TourOffer(const Lecture& lecture, QAction& tour);
};

} // namespace ui
