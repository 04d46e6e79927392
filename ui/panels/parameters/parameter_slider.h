#pragma once

#include <simcore/parameters.h>

#include <QSlider>

namespace ui {

/// A slider that stops on round values, and has a mark at the value that Reset gives. With Shift it
/// moves ten times as finely.
class ParameterSlider : public QSlider {
    Q_OBJECT
public:
    explicit ParameterSlider(const simcore::Parameter& parameter);

    /// Ignored during a drag, when an outdated frame must not pull the handle back.
    void showValue(double value);
    void markDefault(double value);
    /// Lets a drag on a label move this slider, by a notch for every two pixels.
    void scrubWith(QWidget* label);

signals:
    void chosen(double value);
    /// By the mouse.
    void held(bool isHeld);
    /// The label was clicked, and not dragged.
    void labelClicked();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        double value = 0; ///< Not yet rounded to a notch.
        double x = 0;
        bool hasMoved = false;
    };

    /// Returns whether the event belonged to a drag.
    bool follow(const QEvent& event, bool onLabel);
    void choose(double value);
    void placeHandle();
    [[nodiscard]] double xOf(double value) const;

    const simcore::Parameter* parameter_;
    double value_ = 0;
    double default_ = 0;
    std::optional<Drag> drag_;
};

} // namespace ui
