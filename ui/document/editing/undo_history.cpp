#include "editing/undo_history.h"

#include "text/language.h"
#include "text/wording.h"

namespace ui {
namespace {

class SwapCommand final : public QUndoCommand {
public:
    SwapCommand(const Text& description, UndoHistory::Swap swap) : swap_(std::move(swap)) {
        onLanguage(&lifetime_, [this, description] { setText(say(description)); });
    }

    void undo() override { swap_(); }
    void redo() override {
        // QUndoStack calls this once on push, when the change has been made already.
        if (std::exchange(pushed_, true)) {
            swap_();
        }
    }

private:
    UndoHistory::Swap swap_;
    bool pushed_ = false;
    QObject lifetime_;
};

} // namespace

UndoHistory::UndoHistory() {
    stack_.setUndoLimit(500); // Without a limit, a long day's edits would fill the memory.
    connect(&stack_, &QUndoStack::indexChanged, this, &UndoHistory::changed);
}

// The stack signals while it is destroyed, and by then its listeners may be gone.
UndoHistory::~UndoHistory() { stack_.disconnect(this); }

void UndoHistory::add(const Text& description, Swap swap) {
    // The first change of a gesture holds the state before all of them.
    if (gesture_ != Gesture::hasChanges) {
        gesture_ = gesture_ == Gesture::begun ? Gesture::hasChanges : Gesture::none;
        stack_.push(new SwapCommand(description, std::move(swap)));
    }
}

void UndoHistory::undo() {
    splitGesture();
    stack_.undo();
}

void UndoHistory::redo() {
    splitGesture();
    stack_.redo();
}

void UndoHistory::forgetRedo() {
    // Any push drops them, and an obsolete command isn't kept itself.
    auto* nothing = new QUndoCommand;
    nothing->setObsolete(true);
    stack_.push(nothing);
    emit changed();
}

void UndoHistory::clear() {
    endGesture();
    stack_.clear();
}

void UndoHistory::splitGesture() {
    if (gesture_ == Gesture::hasChanges) {
        gesture_ = Gesture::begun;
    }
}

} // namespace ui
