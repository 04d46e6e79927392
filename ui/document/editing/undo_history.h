#pragma once

#include <simcore/text.h>

#include <QUndoStack>

#include <functional>

namespace ui {

/// The changes that can be undone.
class UndoHistory : public QObject {
    Q_OBJECT
public:
    /// Exchanges what is there now with what was there on the other side of a change.
    /// Called once, it undoes the change; called again, it redoes it.
    using Swap = std::function<void()>;

    UndoHistory();
    ~UndoHistory() override;
    Q_DISABLE_COPY_MOVE(UndoHistory)

    /// Notes a change that has been made already.
    void add(const simcore::Text& description, Swap swap);
    void undo();
    void redo();
    /// Drops the changes that have been undone.
    void forgetRedo();
    void clear();
    /// In the current language; empty if there is nothing to undo or to redo.
    [[nodiscard]] QString undoText() const { return stack_.undoText(); }
    [[nodiscard]] QString redoText() const { return stack_.redoText(); }

    /// A gesture is a drag, or a visit to a text field. All its changes are undone together.
    void beginGesture() { gesture_ = Gesture::begun; }
    void endGesture() { gesture_ = Gesture::none; }
    [[nodiscard]] bool gestureHasChanges() const { return gesture_ == Gesture::hasChanges; }

    /// Lets the rest of a gesture be a change of its own.
    void splitGesture();

signals:
    void changed();

private:
    enum class Gesture : std::uint8_t { none, begun, hasChanges };

    QUndoStack stack_;
    Gesture gesture_ = Gesture::none;
};

} // namespace ui
