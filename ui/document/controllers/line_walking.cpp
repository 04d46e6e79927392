// The PhaseWalker in a program. A step may run a million lines, so a frame explains only the one
// that is shown, and each move asks for another.
#include "controllers/phase_walker.h"

namespace ui {
namespace {

constexpr std::size_t lastLine = std::numeric_limits<std::size_t>::max();
constexpr Step furthestSearch = 10'000;

} // namespace

void PhaseWalker::showLine(std::size_t line) {
    if (document_->scenario().program) {
        document_->changeNeeds([line](PanelNeeds& needs) { needs.line = line; });
    }
}

void PhaseWalker::proceedThroughLines() {
    if (searchFailure_ && document_->isSettled()) {
        const FramePtr frame = document_->frame();
        if (frame->searchFailed) {
            document_->notices().post(*searchFailure_);
        }
        searchFailure_.reset();
        document_->changeNeeds([&frame](PanelNeeds& needs) {
            needs.search.reset();
            needs.line = frame->explanation ? frame->explanation->firstLine : 0;
        });
        if (frame->now.step == 0) {
            leave();
        }
    }
    while (inside_ && document_->isSettled() && document_->frame()->explanation) {
        if (const Landing landing = std::exchange(landing_, Landing::none);
            landing != Landing::none) {
            showLine(landing == Landing::first ? 0 : lastLine);
        } else if (waiting_.empty()) {
            break;
        } else {
            const Move move = waiting_.front();
            waiting_.pop_front();
            const auto explanation = document_->frame()->explanation;
            moveThroughLines(move, *explanation);
        }
    }
    if (inside_) {
        emit changed();
    }
}

void PhaseWalker::moveThroughLines(Move move, const simcore::Explanation& explanation) {
    const std::vector<simcore::RanLine>& lines = explanation.ranLines;
    const auto from = static_cast<std::ptrdiff_t>(explanation.firstLine);
    for (std::ptrdiff_t to = from + move.direction; to >= 0 && to < std::ssize(lines);
         to += move.direction) {
        if (!move.skipsCalls || lines[to].depth <= lines[from].depth) {
            showLine(to);
            return;
        }
    }
    changeStep(move.direction);
    if (std::exchange(landing_, Landing::none) != Landing::none) {
        showLine(move.direction > 0 ? 0 : lastLine);
    }
}

void PhaseWalker::runToLine(int number) {
    const Step last = std::min(document_->lastShown(), document_->step() + furthestSearch);
    search({1, inside_ ? index() : lastLine, last, number},
           TR("step", "Line %1 doesn't run in the next %2 steps.")
               .with(std::to_string(number), last - document_->step()));
}

void PhaseWalker::goToChangeOf(const simcore::Variable& variable) {
    const Text failure = variable.id.scope == simcore::VariableId::Scope::local
                             ? TR("step", "No earlier line of this call has changed “%1”.")
                             : TR("step", "No earlier line of any step has changed “%1”.");
    search({-1, index(), document_->step(), variable.id}, failure.with(variable.name));
}

void PhaseWalker::search(LineSearch search, const Text& ifNotFound) {
    player_->pause();
    waiting_.clear();
    step_ = document_->step();
    setInside(true);
    document_->changeNeeds([&search](PanelNeeds& needs) { needs.search = search; });
    searchFailure_ = ifNotFound;
    emit entered();
}

void PhaseWalker::endSearch() {
    if (std::exchange(searchFailure_, {})) {
        document_->changeNeeds([](PanelNeeds& needs) { needs.search.reset(); });
    }
}

} // namespace ui
