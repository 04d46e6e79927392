#pragma once

#include "editing/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace ui {

/// A pace of playback: so many steps a second, or a multiple of the scenario's own pace.
struct Speed {
    double amount = 1;
    bool inSteps = false;

    [[nodiscard]] QString name() const;
    bool operator==(const Speed&) const = default;
};

[[nodiscard]] std::span<const Speed> speeds();

/// Moves the document's playhead with the clock. The clock only decides which steps are
/// shown: every step is computed, so a slow machine plays more slowly, and says so.
class Player : public QObject {
    Q_OBJECT
public:
    explicit Player(Document& document);

    void play(const std::optional<StopRule>& until = {});
    /// A pace, in steps a second, takes the place of the speed until playback stops.
    void playTo(Step last, std::optional<double> pace = {});
    /// Plays from step 0, with the values of the present step.
    void runAgain();
    void playBackwards();
    void pause();
    void stepBy(Step steps);
    void goTo(Step step);
    /// Shows where the run will go from here, while a value is being changed. Never during
    /// playback.
    void preview(bool wanted);

    void setSpeed(Speed speed);
    /// Moves along speeds() by some places.
    void shiftSpeed(int places);

    [[nodiscard]] bool isPlaying() const { return direction_ != 0; }
    [[nodiscard]] bool isBackwards() const { return direction_ < 0; }
    [[nodiscard]] Speed speed() const { return speed_; }
    /// The speed really reached, if it is clearly below the one asked for.
    [[nodiscard]] std::optional<Speed> realSpeed() const { return realSpeed_; }

signals:
    void changed();
    /// The playhead has just been moved on by the clock.
    void advanced();

private:
    void start(int direction, const std::optional<StopRule>& until);
    void tick();
    void tickIfOverdue();
    void measure(Step steps);
    void announce();
    [[nodiscard]] double stepsPerSecond() const;
    [[nodiscard]] bool isTooLongForFrame(double seconds) const;

    Document* document_;
    QTimer timer_;
    QElapsedTimer sinceAdvance_;
    int direction_ = 0;
    bool isAdvancing_ = false;
    Speed speed_;
    std::optional<double> pace_;
    std::optional<StopRule> until_;
    Step last_ = simcore::maxStep;
    double stepsDue_ = 0;
    Step stride_ = 1; ///< The most steps asked for at once, so that frames keep coming.

    QElapsedTimer sinceMeasure_;
    Step measuredSteps_ = 0;
    std::optional<Speed> realSpeed_;
};

} // namespace ui
