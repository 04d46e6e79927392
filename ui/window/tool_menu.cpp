#include "theme/icons.h"
#include "viewport/instruments.h"
#include "widgets/controls.h"
#include "window/menus.h"
#include "workbench.h"

namespace ui {
namespace {

void addPointerTools(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    const auto addTool = [&](const QString& name, const Text& text, Qt::Key key,
                             std::optional<std::size_t> brush) {
        QAction* action = actions.add(menu, name, text, {key}, [&bench, brush] {
            bench.lecture.setTool(Lecture::Tool::none);
            bench.document.changeDesk([brush](Desk& desk) { desk.brush = brush; });
        });
        actions.checkWhen(action, [&document, brush] { return document.desk().brush == brush; });
        return action;
    };
    addTool("select", TR("menus", "Select"), Qt::Key_V, {});
    for (std::size_t brush = 0; brush < mostBrushes; ++brush) {
        QAction* action = addTool(QString("brush%1").arg(brush), {},
                                  static_cast<Qt::Key>(Qt::Key_1 + brush), brush);
        const auto name = [action, &document, brush] {
            const auto& brushes = document.scenario().brushes;
            action->setVisible(brush < brushes.size());
            action->setText(brush < brushes.size() ? say(brushes[brush].label) : QString());
            const bool coloured =
                brush < brushes.size() && brushes[brush].colour != simcore::Colour::none;
            action->setIcon(
                coloured
                    ? iconOf(Glyph::swatch, paletteOf(Theme::light).colourOf(brushes[brush].colour))
                    : QIcon());
            action->setToolTip(action->text() + QString(" (%1)").arg(brush + 1));
        };
        QObject::connect(&document, &Document::opened, action, name);
        onLanguage(action, name);
    }
}

} // namespace

void fillToolMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    addPointerTools(menu, actions, bench);
    menu->addSeparator();
    const auto layDown = [&document](void (*toggle)(Desk&, const simcore::Scene&)) {
        return [&document, toggle] {
            if (const FramePtr frame = document.frame()) {
                document.changeDesk([&](Desk& desk) { toggle(desk, *frame->now.scene); });
            }
        };
    };
    actions.checkWhen(
        actions.add(menu, "ruler", TR("menus", "Ruler"), {Qt::Key_R}, layDown(toggleRuler)),
        [&document] { return !document.desk().ruler.empty(); });
    actions.checkWhen(actions.add(menu, "protractor", TR("menus", "Protractor"), {Qt::Key_A},
                                  layDown(toggleProtractor)),
                      [&document] { return !document.desk().protractor.empty(); });
    QAction* stopwatch =
        actions.add(menu, "stopwatch", TR("menus", "Stopwatch"), {Qt::Key_W}, [&document] {
            document.changeDesk([](Desk& desk) {
                desk.stopwatch = desk.stopwatch ? std::nullopt : std::optional(Stopwatch());
            });
        });
    actions.checkWhen(stopwatch, [&document] { return document.desk().stopwatch.has_value(); });
    actions.add(menu, "pressStopwatch", TR("menus", "Start or stop the stopwatch"), {Qt::Key_T},
                [&document] {
                    document.changeDesk([&](Desk& desk) { pressStopwatch(desk, document.step()); });
                });
}

} // namespace ui
