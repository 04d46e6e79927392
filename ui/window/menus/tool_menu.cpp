#include "composing/instruments.h"
#include "controls/controls.h"
#include "menus/menus.h"
#include "theme/icons.h"
#include "viewport/tool_bar.h"
#include "workbench.h"

namespace ui {
namespace {

QIcon iconOfBrush(const simcore::Brush& brush) {
    if (brush.colour != simcore::Colour::none) {
        return iconOf(Glyph::swatch, paletteOf(Theme::light).colourOf(brush.colour));
    }
    return iconOf(brush.kind == simcore::Brush::Kind::erase ? Glyph::eraser : Glyph::finger,
                  &Palette::ink);
}

void addPointerTools(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    const auto addTool = [&](const QString& name, const Text& text, Qt::Key key,
                             std::optional<std::size_t> brush) {
        QAction* action = actions.add(menu, name, text, {key}, [&bench, brush] {
            bench.lecture.setTool(Lecture::Tool::none);
            bench.document.changeViewState(
                [brush](ViewState& viewState) { viewState.brush = brush; });
        });
        actions.checkWhen(action,
                          [&document, brush] { return document.viewState().brush == brush; });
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
            action->setIcon(brush < brushes.size() ? iconOfBrush(brushes[brush]) : QIcon());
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
    const auto layDown = [&document](void (*toggle)(ViewState&, const simcore::Scene&)) {
        return [&document, toggle] {
            if (const FramePtr frame = document.frame()) {
                document.changeViewState(
                    [&](ViewState& viewState) { toggle(viewState, *frame->now.scene); });
            }
        };
    };
    actions.checkWhen(
        actions.add(menu, "ruler", TR("menus", "Ruler"), {Qt::Key_R}, layDown(toggleRuler)),
        [&document] { return !document.viewState().ruler.empty(); });
    actions.checkWhen(actions.add(menu, "protractor", TR("menus", "Protractor"), {Qt::Key_A},
                                  layDown(toggleProtractor)),
                      [&document] { return !document.viewState().protractor.empty(); });
    QAction* stopwatch =
        actions.add(menu, "stopwatch", TR("menus", "Stopwatch"), {Qt::Key_W}, [&document] {
            document.changeViewState([](ViewState& viewState) {
                viewState.stopwatch =
                    viewState.stopwatch ? std::nullopt : std::optional(Stopwatch());
            });
        });
    actions.checkWhen(stopwatch,
                      [&document] { return document.viewState().stopwatch.has_value(); });
    actions.add(menu, "pressStopwatch", TR("menus", "Start or stop the stopwatch"), {Qt::Key_T},
                [&document] {
                    document.changeViewState(
                        [&](ViewState& viewState) { pressStopwatch(viewState, document.step()); });
                });
}

} // namespace ui
