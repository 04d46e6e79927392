#include "controls/value_field.h"

#include "controls/controls.h"
#include "text/number_reader.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QStyle>

namespace ui {

ValueField::ValueField(const Text& unit, CommitCallback take)
    : take_(std::move(take)), unit_(makeLabel(unit, "unit")) {
    unit_->setParent(this);
    unit_->setWordWrap(false);
    unit_->setAttribute(Qt::WA_TransparentForMouseEvents);
    setAlignment(Qt::AlignRight);
    connect(this, &QLineEdit::editingFinished, this, &ValueField::commit);
    onLanguage(this, [this] {
        placeUnit();
        // The error message quotes the label, so it has to be made again in the new language.
        if (property("invalid").toBool()) {
            commit();
        }
    });
}

void ValueField::useForText() {
    isForText_ = true;
    setAlignment(Qt::AlignLeft);
}

void ValueField::showValue(const QString& text, const QString& brief) {
    value_ = text;
    brief_ = brief;
    const bool fits = fontMetrics().horizontalAdvance(text) <= width() - textMargins().right() - 16;
    const QString& shown = fits || hasFocus() ? text : brief;
    if (!isModified() && !composing_ && shown != this->text()) {
        const bool wasSelected = hasSelectedText();
        setText(shown);
        setCursorPosition(0);
        if (wasSelected) {
            selectAll();
        }
    }
}

void ValueField::revert() {
    if (isModified()) {
        setModified(false);
        markInvalid({});
    }
    showValue(value_, brief_);
}

void ValueField::commit() {
    if (!isModified()) {
        return;
    }
    try {
        take_(text());
        // Replace the typed text with the value as it was understood.
        revert();
        if (hasFocus()) {
            selectAll();
        }
    } catch (const AmbiguousNumber& doubt) {
        markInvalid(doubt.message(), {doubt.readings().begin(), doubt.readings().end()});
    } catch (const simcore::BadInput& error) {
        markInvalid(error.message());
        if (error.place()) {
            setSelection(static_cast<int>(*error.place()), 1);
        }
    }
}

void ValueField::markInvalid(const Text& reason, const std::vector<double>& readings) {
    setProperty("invalid", !reason.empty());
    style()->polish(this);
    emit refused(reason, readings);
}

void ValueField::placeUnit() {
    const int width = unit_->text().isEmpty() ? 0 : unit_->sizeHint().width() + 2;
    unit_->setGeometry(this->width() - width - 3, 0, width, height());
    if (textMargins().right() != width) {
        setTextMargins(0, 0, width, 0);
    }
}

// A second click places the cursor, and so does any click into a formula or a half-typed number.
void ValueField::selectOnFirstClick(const QEvent& event) {
    if (event.type() == QEvent::FocusIn) {
        selectsOnRelease_ = static_cast<const QFocusEvent&>(event).reason() == Qt::MouseFocusReason;
    } else if (event.type() == QEvent::MouseButtonRelease &&
               std::exchange(selectsOnRelease_, false) && !isForText_ && !isModified() &&
               !hasSelectedText()) {
        selectAll();
    }
}

bool ValueField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool forWindow =
            (key->key() == Qt::Key_Space && (!isForText_ || selectedText() == text())) ||
            key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        if (event->type() == QEvent::ShortcutOverride && forWindow && !isModified()) {
            event->ignore();
            return false;
        }
        if (key->key() == Qt::Key_Escape && isModified()) {
            if (event->type() == QEvent::KeyPress) {
                revert();
            }
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::InputMethod) {
        composing_ = !static_cast<QInputMethodEvent*>(event)->preeditString().isEmpty();
    }
    if (event->type() == QEvent::FocusAboutToChange && composing_) {
        // Include a syllable that the input method is still composing.
        QGuiApplication::inputMethod()->commit();
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        placeUnit();
    }
    const bool handled = QLineEdit::event(event);
    selectOnFirstClick(*event);
    if (QList{QEvent::FocusIn, QEvent::FocusOut, QEvent::Show}.contains(event->type())) {
        showValue(value_, brief_);
    }
    return handled;
}

void finishTyping() {
    QGuiApplication::inputMethod()->commit();
    // Each window remembers its field, also while a menu or another window has the keyboard.
    QList<QPointer<ValueField>> fields;
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        fields << qobject_cast<ValueField*>(window->focusWidget());
    }
    for (const QPointer<ValueField>& field : std::as_const(fields)) {
        if (field) {
            field->commit();
        }
    }
}

QString labelOfRefusedField() {
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (qobject_cast<const ValueField*>(widget) != nullptr && widget->isVisible() &&
            widget->property("invalid").toBool()) {
            return widget->accessibleName();
        }
    }
    return {};
}

} // namespace ui
