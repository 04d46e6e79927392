#include "widgets/value_field.h"

#include "widgets/controls.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QStyle>

namespace ui {

ValueField::ValueField(const Text& unit, Taker take)
    : take_(std::move(take)), unit_(makeLabel(unit, "unit")) {
    unit_->setParent(this);
    unit_->setWordWrap(false);
    unit_->setAttribute(Qt::WA_TransparentForMouseEvents);
    setAlignment(Qt::AlignRight);
    connect(this, &QLineEdit::editingFinished, this, &ValueField::commit);
    onLanguage(this, [this] {
        placeUnit();
        // The complaint quotes the label, so it is made again.
        if (property("invalid").toBool()) {
            commit();
        }
    });
}

void ValueField::showValue(const QString& text) {
    value_ = text;
    if (!isModified() && !composing_ && text != this->text()) {
        const bool wasSelected = hasSelectedText();
        setText(text);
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
    showValue(value_);
}

void ValueField::commit() {
    if (!isModified()) {
        return;
    }
    try {
        take_(text());
        // The field then shows what it understood.
        revert();
        if (hasFocus()) {
            selectAll();
        }
    } catch (const simcore::BadInput& error) {
        markInvalid(error.message());
    }
}

void ValueField::markInvalid(const Text& reason) {
    setProperty("invalid", !reason.empty());
    style()->polish(this);
    emit refused(reason);
}

void ValueField::placeUnit() {
    const int width = unit_->text().isEmpty() ? 0 : unit_->sizeHint().width() + 2;
    unit_->setGeometry(this->width() - width - 3, 0, width, height());
    if (textMargins().right() != width) {
        setTextMargins(0, 0, width, 0);
    }
}

bool ValueField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool forWindow = key->key() == Qt::Key_Space || key->matches(QKeySequence::Undo) ||
                               key->matches(QKeySequence::Redo);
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
        // A syllable that is still being composed belongs to the text.
        QGuiApplication::inputMethod()->commit();
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        placeUnit();
    }
    return QLineEdit::event(event);
}

} // namespace ui
