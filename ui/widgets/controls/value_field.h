#pragma once

#include <simcore/text.h>

#include <QLineEdit>

class QLabel;

namespace ui {

/// A field for a value that the program changes too. What is being typed is never overwritten.
/// The first click selects it. Until something is typed, Space and the undo key go to the window.
class ValueField : public QLineEdit {
    Q_OBJECT
public:
    /// Receives the typed text on Enter or when the focus leaves, and throws BadInput to refuse it.
    using CommitCallback = std::function<void(const QString&)>;

    ValueField(const simcore::Text& unit, CommitCallback take);

    /// Shows a value. If the text doesn't fit and the field has no focus, the brief form is shown.
    void showValue(const QString& text, const QString& brief);
    /// Makes it a field for text: aligned left, and Space types a space instead
    /// of starting playback.
    void useForText();
    /// Drops what was typed, and its error.
    void revert();
    /// Hands over what was typed, as Enter does.
    void commit();

signals:
    /// Says why the typed text was refused, and gives its readings if it has two. Emitted with an
    /// empty text when the error is cleared.
    void refused(const simcore::Text& reason, const std::vector<double>& readings);

protected:
    bool event(QEvent* event) override;

private:
    void markInvalid(const simcore::Text& reason, const std::vector<double>& readings = {});
    void placeUnit();
    void selectOnFirstClick(const QEvent& event);

    CommitCallback take_;
    QLabel* unit_;
    QString value_;
    QString brief_;
    bool isForText_ = false;
    bool composing_ = false;
    bool selectsOnRelease_ = false;
};

/// Commits the field that is being typed in, so that a command sees what the user sees.
void finishTyping();
/// Empty unless a field still shows a text that it has refused.
[[nodiscard]] QString labelOfRefusedField();

} // namespace ui
