#include "viewport/tool_bar.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "theme/icons.h"

#include <QHBoxLayout>
#include <QSlider>

namespace ui {

ToolBar::ToolBar(Document& document, const Actions& actions, QMenu* showMenu)
    : document_(&document), size_(new QSlider(Qt::Horizontal)) {
    setObjectName("tools");
    setRole(this, "bar");
    auto* layout = new FlowLayout(this);
    layout->setContentsMargins(8, 4, 8, 5);
    const auto add = [&](QAction* action) {
        QToolButton* button = makeButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({16, 16});
        layout->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
        button->setVisible(action->isVisible());
        return button;
    };
    const auto addWithIcon = [&](const char* name, Glyph glyph) {
        actions[name]->setIcon(iconOf(glyph, &Palette::ink));
        actions[name]->setIconVisibleInMenu(false); // It would take the place of the tick.
        return add(actions[name]);
    };
    addWithIcon("select", Glyph::pointer);
    for (int brush = 0; brush < mostBrushes; ++brush) {
        add(actions[QString("brush%1").arg(brush)]);
    }
    size_->setRange(1, 60);
    size_->setFixedWidth(70);
    identify(size_, "brushSize", TR("menus", "Brush size"));
    auto* sizing = new QWidget;
    sizing->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(sizing);
    row->setContentsMargins(4, 0, 4, 0);
    QLabel* label = makeLabel(TR("menus", "Brush size"), "muted");
    label->setWordWrap(false);
    label->setBuddy(size_);
    row->addWidget(label);
    row->addWidget(size_);
    layout->addWidget(sizing);
    const std::array instruments{
        addWithIcon("ruler", Glyph::ruler), addWithIcon("protractor", Glyph::protractor),
        addWithIcon("stopwatch", Glyph::stopwatch), addWithIcon("fit", Glyph::fit)};
    layout->addWidget(makeMenuButton("showButton", TR("menus", "Show"), showMenu));

    connect(size_, &QSlider::valueChanged, this, [this](int diameter) {
        document_->changeViewState(
            [diameter](ViewState& viewState) { viewState.brushRadius = diameter / 2.0; });
    });
    const auto refresh = [this, sizing, instruments] {
        const QSignalBlocker quiet(size_);
        const bool paints =
            std::ranges::any_of(document_->scenario().brushes, &simcore::Brush::hasSize);
        sizing->setVisible(paints);
        // The instruments give up their names to make room for brushes.
        for (QToolButton* button : instruments) {
            button->setToolButtonStyle(paints ? Qt::ToolButtonIconOnly
                                              : Qt::ToolButtonTextBesideIcon);
        }
        size_->setValue(qRound(2 * document_->viewState().brushRadius));
    };
    connect(document_, &Document::changed, this, refresh);
    refresh();
}

} // namespace ui
