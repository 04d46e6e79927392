#pragma once

#include "present/thumbnails.h"
#include "workbench.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace ui {

/// For the lecturer's own screen: the time of day, the time spoken, and the next slide.
class PresenterView : public QWidget {
    Q_OBJECT
public:
    PresenterView(Workbench& bench, Thumbnails& thumbnails);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followLecture();
    void showTime();
    void showNext();

    Workbench* bench_;
    Thumbnails* thumbnails_;
    QLabel* clock_;
    QLabel* spoken_;
    QLabel* nextTitle_;
    QLabel* next_;
    QElapsedTimer sinceStart_;
    QTimer ticks_;
};

} // namespace ui
