#include "playback/dialogs.h"

#include "controls/controls.h"
#include "controls/moment_field.h"
#include "run/variation.h"

#include <QComboBox>
#include <QLineEdit>

namespace ui {

void askForStep(QWidget* parent, Document& document, Player& player) {
    auto* dialog = new FormDialog(parent, TR("dialogs", "Go to step"));
    const QLineEdit* field = addMomentField(*dialog, "step", TR("table", "Step"), document.step(),
                                            secondsPerStep(document.recording().script()));
    dialog->ask(
        [field, &document, &player] { player.goTo(wholeIn(*field, 0, document.lastShown())); });
}

void askForCrossing(QWidget* parent, Document& document, Player& player) {
    player.pause();
    const std::vector<Channel> channels = channelsOf(document.run());
    const std::vector<Channel>& plotted = document.viewState().plot.curves;
    QStringList names;
    qsizetype suggested = 0;
    for (const Channel& channel : channels) {
        suggested = !plotted.empty() && channel == plotted.front() ? names.size() : suggested;
        names << sayWithUnit(nameOf(channel, document.run()), channel.in(document.scenario()).unit);
    }
    auto* dialog = new FormDialog(parent, TR("dialogs", "Run until a quantity crosses a value"));
    QComboBox* quantity = dialog->addChoice("quantity", TR("dialogs", "Quantity"), names);
    quantity->setCurrentIndex(static_cast<int>(suggested));
    const QLineEdit* field = dialog->addField("value", TR("dialogs", "Value"), {});
    dialog->ask([quantity, field, channels, &document, &player] {
        const Channel& channel = channels.at(static_cast<std::size_t>(quantity->currentIndex()));
        player.play(StopRule{channel.probe(document.viewState().selected), channel.index,
                             realIn(*field, channel.in(document.scenario()).unit)});
    });
}

} // namespace ui
