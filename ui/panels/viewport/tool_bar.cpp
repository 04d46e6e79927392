#include "viewport/tool_bar.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"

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
        button->setIconSize({11, 11});
        layout->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
        button->setVisible(action->isVisible());
    };
    add(actions["select"]);
    for (int brush = 0; brush < mostBrushes; ++brush) {
        add(actions[QString("brush%1").arg(brush)]);
    }
    size_->setRange(1, 60);
    size_->setFixedWidth(70);
    identify(size_, "brushSize", TR("menus", "Brush size"));
    onLanguage(size_, [this] { size_->setToolTip(size_->accessibleName()); });
    layout->addWidget(size_);
    for (const char* name : {"ruler", "protractor", "stopwatch", "fit"}) {
        add(actions[name]);
    }
    layout->addWidget(makeMenuButton("showButton", TR("menus", "Show"), showMenu));

    connect(size_, &QSlider::valueChanged, this, [this](int diameter) {
        document_->changeViewState(
            [diameter](ViewState& viewState) { viewState.brushRadius = diameter / 2.0; });
    });
    const auto refresh = [this] {
        const QSignalBlocker quiet(size_);
        size_->setVisible(
            std::ranges::any_of(document_->scenario().brushes, &simcore::Brush::hasSize));
        size_->setValue(qRound(2 * document_->viewState().brushRadius));
    };
    connect(document_, &Document::changed, this, refresh);
    refresh();
}

} // namespace ui
