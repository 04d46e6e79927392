#pragma once

#include <QObject>

class QInputMethodEvent;

namespace ui {

/// Keeps what an input method composes in the field where it was typed, in all windows. It works
/// around two faults of Qt 6.4:
/// - When the focus or the cursor moves, Qt commits the unfinished syllable and resets the input
///   method. IBus answers the reset by committing it again, to whatever has the focus by then.
/// - Read-only text views take composed text, and so also swallow the keys of shortcuts.
class InputMethodFilter : public QObject {
    Q_OBJECT

public:
    explicit InputMethodFilter(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Follows the composition, and returns whether this event commits its text a second time.
    bool isRepetition(const QInputMethodEvent& event);

    QString composing_;
    QString committed_; ///< The last composition, until something else is typed.
};

} // namespace ui
