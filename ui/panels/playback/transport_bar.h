#pragma once

#include "controllers/player.h"
#include "controls/actions.h"

#include <QWidget>

class QToolButton;

namespace ui {

class Lanes;

/// The playback buttons, the step, the time and the speed, beside the lanes.
class TransportBar : public QWidget {
    Q_OBJECT
public:
    TransportBar(Document& document, Player& player, const Actions& actions,
                 double magnification = 1);

    void showParts(bool buttons, bool lanes);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void nameRunAgain();
    void refresh();

    Document* document_;
    Player* player_;
    QWidget* buttons_;
    QToolButton* position_;
    QToolButton* again_;
    QToolButton* speed_;
    Lanes* lanes_;
};

} // namespace ui
