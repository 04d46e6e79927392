#pragma once

#include <QComboBox>
#include <QToolButton>

// Controls that end their words in "…" where they lack room, and then show them whole in a tool
// tip.
namespace ui {

class Button final : public QToolButton {
    Q_OBJECT

public:
    Button() { setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

class ComboBox final : public QComboBox {
    Q_OBJECT

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] QString shownText() const;
};

} // namespace ui
