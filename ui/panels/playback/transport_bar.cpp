#include "playback/transport_bar.h"

#include "controls/controls.h"
#include "playback/lanes.h"
#include "theme/icons.h"
#include "theme/look.h"

#include <QGridLayout>
#include <QLocale>

namespace ui {

TransportBar::TransportBar(Document& document, Player& player, const Actions& actions,
                           double magnification)
    : document_(&document), player_(&player), buttons_(new QWidget),
      position_(makeButton("position", {}, [&actions] { actions["goTo"]->trigger(); })),
      again_(makeButton("runAgainButton", {}, [&actions] { actions["runAgain"]->trigger(); })),
      speed_(makeButton("speed", {}, {})), lanes_(new Lanes(document, player, magnification)) {
    setRole(this, "footer");
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    for (const QString name : {"start", "backwards", "stepBack", "play", "stepForward"}) {
        const bool play = name == "play";
        QToolButton* button = makeButton(actions[name], play ? "play" : "round");
        button->setFixedSize(play ? QSize(42, 42) : QSize(34, 34));
        button->setIconSize(play ? QSize(22, 22) : QSize(16, 16));
        row->addWidget(button);
    }
    identify(again_, "runAgainButton", TR("menus", "Run again with these values"));
    again_->setIcon(actions["runAgain"]->icon());
    again_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    again_->setFixedHeight(34);
    setRole(again_, "wide");
    row->addWidget(again_);
    row->addWidget(speed_);
    row->addStretch();
    speed_->setMenu(actions.parent()->findChild<QMenu*>("speedMenu"));
    speed_->setPopupMode(QToolButton::InstantPopup);
    identify(speed_, "speed", TR("menus", "Speed"));
    identify(position_, "position", TR("dialogs", "Go to step"));
    position_->setCursor(Qt::PointingHandCursor);
    setRole(position_, "counter");
    // Only beside an icon does a button's text start at the left, and stay put as its digits
    // change.
    position_->setIcon(iconOf(Glyph::swatch, QColor(Qt::transparent)));
    position_->setIconSize({1, 1});
    position_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // A fixed size, or every new digit would lay out the whole window again.
    onLook(this, [this, magnification] {
        position_->setFixedSize(QSize(290, 22) * magnification * textScale());
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 4, 4, 0);
    grid->setVerticalSpacing(2);
    grid->addWidget(buttons_, 0, 0);
    grid->addWidget(position_, 1, 0);
    grid->addWidget(lanes_, 0, 1, 2, 1);
    grid->setColumnStretch(1, 1);

    const auto popUp = [&actions](const char* menu, QPoint at) {
        actions.parent()->findChild<QMenu*>(menu)->popup(at);
    };
    lanes_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(lanes_, &QWidget::customContextMenuRequested, this,
            [this, popUp](QPoint at) { popUp("branchMenu", lanes_->mapToGlobal(at)); });
    connect(lanes_, &Lanes::foldedClicked, this, [popUp](QPoint at) { popUp("switchMenu", at); });
    connect(document_, &Document::frameArrived, this, &TransportBar::refresh);
    connect(player_, &Player::changed, this, &TransportBar::refresh);
    onLanguage(this, [this, &actions] {
        nameRunAgain();
        again_->setToolTip(actions["runAgain"]->toolTip());
        position_->setToolTip(actions["goTo"]->toolTip());
        refresh();
    });
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) { nameRunAgain(); }

// It has its full name wherever that leaves the timeline enough room.
void TransportBar::nameRunAgain() {
    const QString full = say(TR("menus", "Run again with these values"));
    const bool fits = again_->fontMetrics().horizontalAdvance(full) < width() / 6;
    again_->setText(fits ? full : say(TR("playback", "Run again")));
}

void TransportBar::showParts(bool buttons, bool lanes) {
    buttons_->setVisible(buttons);
    lanes_->setVisible(lanes);
    setHidden(!buttons && !lanes);
}

void TransportBar::refresh() {
    const FramePtr& frame = document_->frame();
    QStringList parts{
        say(TR("playback", "Step %1").with(frame ? frame->now.step : document_->step()))};
    if (frame && !frame->scenario->stepsPerSecond) {
        const int decimals =
            std::clamp(static_cast<int>(std::ceil(-std::log10(frame->now.timeStep) - 1e-9)), 2, 8);
        parts << "t = " +
                     QString::number(frame->time(), 'f', decimals)
                         .replace('.', QLocale().decimalPoint()) +
                     " s";
    }
    if (const std::optional<Speed> real = player_->realSpeed()) {
        parts << say(TR("playback", "really %1").with(real->name().toStdString()));
    }
    position_->setText(parts.join("  ·  "));
    position_->setAccessibleDescription(position_->text());
    const Speed speed = player_->speed();
    speed_->setAccessibleDescription(speed.name());
    speed_->setText((speed.inSteps ? sayNumber(speed.amount) + "/s" : speed.name()) + " ▾");
}

} // namespace ui
