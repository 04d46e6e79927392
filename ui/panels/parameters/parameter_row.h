#pragma once

#include "workbench.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace ui {

class BlockTable;
class ValueField;

/// The controls of one parameter, made from its declaration and added to a grid.
class ParameterRow : public QObject {
    Q_OBJECT
public:
    static constexpr int fieldWidth = 112;

    /// A row for the presentation window puts its label above its controls, and has no pin button.
    ParameterRow(Workbench& bench, const simcore::Parameter& parameter, QGridLayout& grid,
                 bool forAudience);

    void refresh();
    /// Puts the label above the controls, or beside them.
    void arrange(bool stacked);
    [[nodiscard]] int leastLabelWidth() const;
    [[nodiscard]] QWidget* mainControl() const { return control_; }

signals:
    /// One of its controls has got the focus, or has lost it.
    void helpChanged(const simcore::Text& help);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] simcore::Value value() const;
    [[nodiscard]] QString named(const char* part) const {
        return QString::fromStdString(parameter_->name) + part;
    }
    void set(const simcore::Value& value);
    void showInField(const simcore::Value& value);
    void preview(bool wanted);
    void makeSlider();
    void makeControl();
    void makeButtons();
    void retranslate();

    Workbench* bench_;
    const simcore::Parameter* parameter_;
    const simcore::Scenario* scenario_;
    QGridLayout* grid_;
    int row_;
    QLabel* label_;
    QLabel* error_;
    Text complaint_;
    QWidget* control_ = nullptr;
    QSlider* slider_ = nullptr;
    ValueField* field_ = nullptr;
    BlockTable* table_ = nullptr;
    QComboBox* choices_ = nullptr;
    QCheckBox* switch_ = nullptr;
    QToolButton* reset_ = nullptr;
    QToolButton* pin_ = nullptr;
};

} // namespace ui
