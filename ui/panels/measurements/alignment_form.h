#pragma once

#include "controllers/fitter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace ui {

class ValueField;

/// The fields that line up a measurement, each with a tick that leaves it to the fit. It is made
/// for one measurement's units.
class AlignmentForm : public QWidget {
    Q_OBJECT
public:
    AlignmentForm(Fitter& fitter, const simcore::Scenario& scenario);

    void refresh();

private:
    ValueField* makeField(const QString& name, const simcore::Parameter& declared,
                          const std::function<void(Alignment&, double)>& assign);
    [[nodiscard]] QWidget* makeRowFields();

    Fitter* fitter_;
    std::vector<ValueField*> fields_; ///< Offset, scale, delay, first row and last row.
    QComboBox* dragging_;
    QLabel* error_;
};

/// A tick for a value that a fit may vary. Its object name is "free_" and the value's name.
[[nodiscard]] QCheckBox* makeFreeTick(const simcore::Parameter& declared);

} // namespace ui
