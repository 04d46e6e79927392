#pragma once

#include "workbench.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QToolButton;

namespace ui {

class BlockTable;
class Complaint;
class ParameterSlider;
class ValueField;

/// The controls of one parameter, made from its declaration and added to a grid: a line with the
/// label and the value, and under it the slider between its two ends.
class ParameterRow : public QObject {
    Q_OBJECT
public:
    static constexpr int fieldWidth = 112;
    /// The label, the room beside it, the field, and two buttons.
    static constexpr int columns = 5;

    /// A row for the presentation window has no pin button, and doesn't tell of later changes.
    ParameterRow(Workbench& bench, const simcore::Parameter& parameter, QGridLayout& grid,
                 bool forAudience);

    void refresh();
    /// Drops what was typed and not taken.
    void dropTyped();
    /// Updates the help texts, and refreshes.
    void refreshWords();
    /// Puts the label above the value, or beside it.
    void arrange(bool stacked);
    /// With the label beside the value.
    [[nodiscard]] int leastWidth() const;
    [[nodiscard]] QWidget* mainControl() const { return control_; }

signals:
    /// Its main control has got the focus, or has lost it.
    void helpChanged(const simcore::Text& help);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// In the frame, so that the form and the picture always show the same step.
    [[nodiscard]] simcore::Value shownValue() const;
    [[nodiscard]] simcore::Value valueIn(const simcore::Script& script) const;
    /// What Reset gives: the default, or in an exercise the value of its set-up.
    [[nodiscard]] simcore::Value original() const;
    [[nodiscard]] bool isHidden() const;
    [[nodiscard]] Text help() const;
    [[nodiscard]] QString named(const char* part) const {
        return QString::fromStdString(parameter_->name) + part;
    }
    /// Throws BadInput.
    void set(const simcore::Value& value);
    /// Sets a value that wasn't typed, and shows the reason if it is refused.
    void choose(const simcore::Value& value);
    void stepBy(int notches, Qt::KeyboardModifiers modifiers);
    void showInField(const simcore::Value& value);
    void showStanding(bool changed);
    void makeSlider();
    void makeControl();
    void makeButtons();

    Workbench* bench_;
    const simcore::Parameter* parameter_;
    const simcore::Scenario* scenario_;
    QGridLayout* grid_;
    int row_;
    QLabel* label_;
    Complaint* complaint_ = nullptr;
    QWidget* control_ = nullptr;
    ParameterSlider* slider_ = nullptr;
    ValueField* field_ = nullptr;
    BlockTable* table_ = nullptr;
    QComboBox* choices_ = nullptr;
    QCheckBox* switch_ = nullptr;
    QWidget* sliderLine_ = nullptr;
    QToolButton* reset_ = nullptr;
    QToolButton* pin_ = nullptr;
    std::optional<bool> stacked_;
    int wheelAngle_ = 0; ///< What a touchpad has turned since the last notch.
};

} // namespace ui
