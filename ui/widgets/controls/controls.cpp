#include "controls/controls.h"
#include "controls/eliding.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QScrollArea>
#include <QStyle>

namespace ui {

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", role);
    widget->setAttribute(Qt::WA_StyledBackground);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->polish(widget);
    }
}

QLabel* makeLabel(const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    setRole(label, role);
    return label;
}

QLabel* makeLabel(const Text& text, const char* role) {
    QLabel* label = makeLabel(role);
    onLanguage(label, [label, text] { label->setText(say(text)); });
    return label;
}

QToolButton* makeButton(const char* name, const Text& text, const std::function<void()>& click) {
    auto* button = new Button;
    button->setObjectName(name);
    // Taking the focus makes a field that is being typed in commit before the click acts.
    button->setFocusPolicy(Qt::StrongFocus);
    if (!text.empty()) {
        onLanguage(button, [button, text] { button->setText(say(text)); });
    }
    if (click) {
        QObject::connect(button, &QToolButton::clicked, button, click);
    }
    return button;
}

QToolButton* makeButton(QAction* action, const char* role) {
    auto* button = new Button;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setFocusPolicy(Qt::StrongFocus);
    setRole(button, role);
    return button;
}

QToolButton* makeMenuButton(const char* name, const Text& text, QMenu* menu) {
    QToolButton* button = makeButton(name, simcore::symbols("%1 ▾").with(text), {});
    identify(button, name, text);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QComboBox* makeComboBox(const char* name, const Text& purpose) {
    auto* box = new ComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setFocusPolicy(Qt::StrongFocus);
    identify(box, name, purpose);
    // On Linux, Qt gives screen readers the chosen entry in place of the name, so
    // the purpose goes into the description.
    onLanguage(box, [box, purpose] { box->setAccessibleDescription(say(purpose)); });
    return box;
}

QScrollArea* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    setRole(content, "sheet");
    return area;
}

void identify(QWidget* widget, const QString& name, const Text& purpose) {
    widget->setObjectName(name);
    onLanguage(widget, [widget, purpose] { widget->setAccessibleName(say(purpose)); });
}

void showEntries(QComboBox* box, const QStringList& entries, qsizetype current) {
    const QSignalBlocker quiet(box);
    if (box->property("entries") != entries) {
        box->setProperty("entries", entries);
        box->clear();
        box->addItems(entries);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 30);
    }
    box->setCurrentIndex(static_cast<int>(current));
}

} // namespace ui
