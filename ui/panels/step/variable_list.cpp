#include "step/variable_list.h"

#include "controls/controls.h"
#include "theme/look.h"

#include <QHeaderView>
#include <QShortcut>

namespace ui {

VariableList::VariableList(PhaseWalker& walker) {
    identify(this, "variables", TR("step", "Variables"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRole(this, "compact");
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    onLanguage(this, [this] {
        setToolTip(say(TR("step", "Click a variable to go back to where it last changed.")));
    });
    const auto choose = [this, &walker](QTreeWidgetItem* item) {
        if (item != nullptr) {
            walker.goToChangeOf(simcore::Variable(shown_.at(indexOfTopLevelItem(item))));
        }
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    new QShortcut(
        Qt::Key_Return, this, this, [this, choose] { choose(currentItem()); }, Qt::WidgetShortcut);
}

void VariableList::showVariables(const std::vector<simcore::Variable>& variables) {
    constexpr int mostRows = 7;
    shown_ = variables;
    const auto count = static_cast<int>(variables.size());
    while (topLevelItemCount() > count) {
        delete topLevelItem(count);
    }
    while (topLevelItemCount() < count) {
        new QTreeWidgetItem(this);
    }
    for (int row = 0; row < count; ++row) {
        const simcore::Variable& variable = variables[row];
        QTreeWidgetItem* item = topLevelItem(row);
        // The dot marks a change also for those who can't see the colour.
        item->setText(0, QString::fromStdString(variable.name) + (variable.changed ? " •" : ""));
        item->setText(1, QString::fromStdString(variable.value));
        for (const int column : {0, 1}) {
            item->setBackground(column, variable.changed ? QBrush(colours().marker) : QBrush());
        }
    }
    setFixedHeight(std::min(count, mostRows) * std::max(sizeHintForRow(0), 0) + 2);
    scrollToTop();
    if (const auto changed = std::ranges::find_if(variables, &simcore::Variable::changed);
        changed != variables.end()) {
        scrollToItem(topLevelItem(static_cast<int>(changed - variables.begin())));
    }
}

} // namespace ui
