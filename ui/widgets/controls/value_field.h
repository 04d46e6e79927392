#pragma once

#include <simcore/text.h>

#include <QLineEdit>

class QLabel;

namespace ui {

/// A field for a value that also changes by itself. What is being typed is never overwritten,
/// and until something is typed, Space and undo belong to the window.
class ValueField : public QLineEdit {
    Q_OBJECT
public:
    /// Is given the typed text on Enter or on leaving, and throws BadInput to refuse it.
    using Taker = std::function<void(const QString&)>;

    ValueField(const simcore::Text& unit, Taker take);

    /// The brief form stands in for a text that is too long, while the field lacks the focus.
    void showValue(const QString& text, const QString& brief);
    /// Makes it a field for words: set from the left, and with a Space key of its own.
    void takeWords();
    /// Drops what was typed, and its error.
    void revert();

signals:
    /// Why the typed text was refused; an empty text once that no longer holds.
    void refused(const simcore::Text& reason);

protected:
    bool event(QEvent* event) override;

private:
    void commit();
    void markInvalid(const simcore::Text& reason);
    void placeUnit();

    Taker take_;
    QLabel* unit_;
    QString value_;
    QString brief_;
    bool takesWords_ = false;
    bool composing_ = false;
};

} // namespace ui
