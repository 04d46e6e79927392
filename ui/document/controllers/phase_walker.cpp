#include "controllers/phase_walker.h"

namespace ui {

PhaseWalker::PhaseWalker(Document& document, Player& player)
    : document_(&document), player_(&player) {
    connect(&document, &Document::opened, this, [this] {
        index_ = 0;
        leave();
        showLine(0);
    });
    connect(&document, &Document::edited, this, [this] {
        if (document_->recording().current().script != script_) {
            leave();
        }
    });
    connect(&document, &Document::changed, this, [this] {
        // A search ends at a step of its own choice. Any other change of the step ends the search.
        if (const FramePtr& frame = document_->frame();
            searchFailure_ && document_->isSettled() && frame->now.step == document_->step()) {
            step_ = document_->step();
        } else if (document_->step() != step_) {
            leave();
        }
    });
    connect(&document, &Document::frameArrived, this, &PhaseWalker::proceed);
}

std::size_t PhaseWalker::index() const {
    const FramePtr& frame = document_->frame();
    if (frame && frame->explanation && frame->scenario->program) {
        return frame->explanation->firstLine;
    }
    return frame && frame->explanation ? std::min(index_, frame->explanation->phases.size() - 1)
                                       : index_;
}

const simcore::Phase* PhaseWalker::phase() const {
    const FramePtr& frame = document_->frame();
    return frame && frame->explanation
               ? &frame->explanation->phases[index() - frame->explanation->firstLine]
               : nullptr;
}

void PhaseWalker::walk(Move move) {
    if (inside_) {
        waiting_.push_back(move);
    } else {
        enter(0);
        landing_ = move.direction > 0 ? Landing::first : Landing::last;
    }
    proceed();
}

void PhaseWalker::enter(std::size_t phase) {
    player_->goTo(std::max<Step>(1, document_->step()));
    step_ = document_->step();
    script_ = document_->recording().current().script;
    index_ = phase;
    showLine(phase);
    setInside(step_ > 0);
    emit entered();
    emit changed();
}

void PhaseWalker::leave() {
    endSearch();
    waiting_.clear();
    landing_ = Landing::none;
    if (inside_) {
        setInside(false);
        emit changed();
    }
}

void PhaseWalker::setInside(bool inside) {
    if (std::exchange(inside_, inside) != inside) {
        document_->changeNeeds([inside](PanelNeeds& needs) { needs.stepViews += inside ? 1 : -1; });
    }
}

void PhaseWalker::proceed() {
    if (document_->scenario().program) {
        proceedThroughLines();
        return;
    }
    while (inside_ && document_->isSettled() && document_->frame()->explanation) {
        const auto explanation = document_->frame()->explanation;
        const std::size_t last = explanation->phases.size() - 1;
        if (const Landing landing = std::exchange(landing_, Landing::none);
            landing != Landing::none) {
            index_ =
                landing == Landing::first ? 0 : last - (landing == Landing::lastOfGrain ? 1 : 0);
        } else if (waiting_.empty()) {
            break;
        } else {
            const int direction = waiting_.front().direction;
            waiting_.pop_front();
            move(direction, *explanation);
        }
        emit changed();
    }
}

void PhaseWalker::move(int direction, const simcore::Explanation& explanation) {
    const std::size_t last = explanation.phases.size() - 1;
    const auto select = [this](Entity entity, Landing landing) {
        landing_ = landing;
        document_->changeViewState([entity](ViewState& viewState) { viewState.selected = entity; });
    };
    // In a scan the last phase stands for all later grains, so it is skipped while there are any.
    if (direction > 0 && explanation.next && index() + 1 == last) {
        select(*explanation.next, Landing::first);
    } else if (direction < 0 && explanation.previous && index() == 0) {
        select(*explanation.previous, Landing::lastOfGrain);
    } else if (index() == (direction > 0 ? last : 0)) {
        changeStep(direction);
    } else {
        index_ = direction > 0 ? index() + 1 : index() - 1;
    }
}

void PhaseWalker::changeStep(int direction) {
    const Step target = step_ + direction;
    if (target < 1 || target > document_->lastShown()) {
        return;
    }
    landing_ = direction > 0 ? Landing::first : Landing::last;
    // A cell doesn't follow its grain, so the next scan starts from its own beginning.
    if (const auto& scan = *document_->frame()->explanation; scan.previous || scan.next) {
        document_->changeViewState(
            [](ViewState& viewState) { viewState.selected = simcore::noEntity; });
    }
    step_ = target;
    document_->moveTo(target);
}

} // namespace ui
