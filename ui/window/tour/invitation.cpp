#include "tour/invitation.h"

#include "controls/controls.h"
#include "theme/icons.h"
#include "viewport/viewport.h"
#include "workbench.h"

namespace ui {

void inviteToPlay(Viewport& viewport, Workbench& bench) {
    QToolButton* button =
        makeButton("invitation", TR("tour", "See what happens"), [&viewport, &bench] {
            viewport.setFocus();
            bench.player.play();
        });
    setRole(button, "invitation");
    button->setIcon(iconOf(Glyph::play, &Palette::paper));
    button->setIconSize({28, 28});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCursor(Qt::PointingHandCursor);
    viewport.layOver(button);

    const Document& document = bench.document;
    const auto script = document.recording().current().script;
    const auto leaveIfBusy = [button, script, &bench] {
        if (bench.document.step() > 0 || bench.document.recording().current().script != script ||
            bench.lecture.isPresenting()) {
            button->hide();
        }
    };
    QObject::connect(&document, &Document::changed, button, leaveIfBusy);
    QObject::connect(&bench.lecture, &Lecture::changed, button, leaveIfBusy);
}

} // namespace ui
