#include "controllers/player.h"

#include "text/wording.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <array>

namespace ui {

QString Speed::name() const {
    return inSteps ? Player::tr("%n step(s) a second", nullptr, qRound(amount))
                   : sayNumber(amount, 2) + u'×';
}

std::span<const Speed> speeds() {
    static constexpr auto all = std::to_array<Speed>(
        {{1, true}, {2, true}, {5, true}, {0.25}, {0.5}, {1}, {2}, {4}, {8}, {16}});
    return all;
}

Player::Player(Document& document) : document_(&document) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::opened, this, &Player::pause);
    connect(&document.frames(), &FrameSource::failed, this, &Player::pause);
    connect(&document, &Document::edited, this, [this] {
        // Going on backwards would leave a stroke behind at once. A changed value travels along.
        if (isBackwards() && !isAdvancing_) {
            pause();
        }
    });
    connect(&document, &Document::frameArrived, this, [this] {
        const FramePtr& frame = document_->frame();
        if (document_->isSettled() && frame->stop != Frame::Stop::asAsked && measuredSteps_ > 0 &&
            !isBackwards()) {
            pause();
        }
    });
    connect(&document, &Document::frameArrived, this, &Player::tickIfOverdue, Qt::QueuedConnection);
}

void Player::play(const std::optional<StopRule>& until) { start(1, until); }

void Player::playTo(Step last, std::optional<double> pace) {
    play();
    pace_ = pace;
    last_ = last;
}

void Player::runAgain() {
    pause();
    document_->startAgain();
    play();
}

void Player::playBackwards() { start(-1, {}); }

void Player::start(int direction, const std::optional<StopRule>& until) {
    direction_ = direction;
    until_ = until;
    pace_.reset();
    last_ = simcore::maxStep;
    stepsDue_ = 1; // The first step comes at once, however slow the speed.
    stride_ = 1;
    sinceAdvance_.start();
    timer_.start();
    announce();
}

void Player::pause() {
    direction_ = 0;
    timer_.stop();
    announce();
}

void Player::stepBy(Step steps) { goTo(document_->step() + steps); }

void Player::goTo(Step step) {
    pause();
    document_->moveTo(step);
}

void Player::preview(bool wanted) {
    document_->changeNeeds([&](PanelNeeds& needs) { needs.preview = wanted && !isPlaying(); });
}

void Player::setSpeed(Speed speed) {
    speed_ = speed;
    pace_.reset();
    announce();
}

void Player::shiftSpeed(int places) {
    const auto index = std::ranges::find(speeds(), speed_) - speeds().begin() + places;
    setSpeed(speeds()[static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(index, 0, std::ssize(speeds()) - 1))]);
}

void Player::announce() {
    sinceMeasure_.start();
    measuredSteps_ = 0;
    realSpeed_.reset();
    document_->changeNeeds(
        [this](PanelNeeds& needs) { needs.playing = isPlaying() && !speed_.inSteps; });
    emit changed();
}

double Player::stepsPerSecond() const {
    double normal =
        document_->scenario().stepsPerSecond.value_or(1 / document_->frame()->now.timeStep);
    if (document_->scenario().program && !document_->scenario().stepsPerSecond) {
        normal = std::clamp(normal, 10.0, 10'000.0); // Its step may be a year, or a nanosecond.
    }
    return pace_.value_or(speed_.inSteps ? speed_.amount : speed_.amount * normal);
}

// After a frame that took longer than a tick, the worker starts on the next one at once. It then
// computes while the window draws.
void Player::tickIfOverdue() {
    if (isPlaying() && document_->isSettled() && sinceAdvance_.elapsed() >= timer_.interval()) {
        timer_.start();
        tick();
    }
}

// Up to normal speed, a smooth picture matters more than keeping time. But fewer steps only help
// if it is the steps that take the time, and not the drawing.
bool Player::isTooLongForFrame(double seconds) const {
    constexpr double longestFrame = 0.12;
    constexpr double longestSmoothStepping = 0.02;
    const bool isNormal = speed_.inSteps || speed_.amount <= 1;
    return seconds > longestFrame || (isNormal && document_->frame()->secondsStepping >
                                                      std::max(longestSmoothStepping, seconds / 2));
}

void Player::tick() {
    if (!document_->isSettled()) {
        return;
    }
    const Step left = isBackwards() ? document_->step()
                                    : std::min(last_, document_->lastShown()) - document_->step();
    if (left <= 0) {
        pause();
        return;
    }
    const double seconds = static_cast<double>(sinceAdvance_.nsecsElapsed()) * 1e-9;
    sinceAdvance_.start();
    stepsDue_ += seconds * stepsPerSecond();

    // Time that the machine could not keep up with is let go, not owed for ever.
    const bool wasTooLong = isTooLongForFrame(seconds);
    stride_ = wasTooLong ? std::max<Step>(1, stride_ * 2 / 3) : stride_;
    const Step steps = std::min({static_cast<Step>(stepsDue_), stride_, left});
    stride_ = steps == stride_ && !wasTooLong ? stride_ + stride_ / 2 + 1 : stride_;
    stepsDue_ -= std::floor(stepsDue_);
    if (steps > 0) {
        measure(steps);
        const QScopedValueRollback advancing(isAdvancing_, true);
        document_->moveTo(document_->step() + direction_ * steps, until_);
        emit advanced();
    }
}

void Player::measure(Step steps) {
    if (const double seconds = static_cast<double>(sinceMeasure_.elapsed()) / 1000;
        seconds >= 1.5) {
        const double share = static_cast<double>(measuredSteps_) / seconds / stepsPerSecond();
        realSpeed_ = share < 0.85 && !speed_.inSteps ? std::optional(Speed{speed_.amount * share})
                                                     : std::nullopt;
        sinceMeasure_.start();
        measuredSteps_ = 0;
        emit changed();
    }
    measuredSteps_ += steps;
}

} // namespace ui
