#pragma once

#include "present/thumbnails.h"
#include "workbench.h"

#include <QListWidget>

namespace ui {

/// The slides in the order of the lecture, each with its thumbnail. Dragging one moves it.
class SlideList : public QListWidget {
    Q_OBJECT
public:
    SlideList(Workbench& bench, Thumbnails& thumbnails);

private:
    void refresh();

    Workbench* bench_;
    bool filling_ = false;
};

} // namespace ui
