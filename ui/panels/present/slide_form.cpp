#include "present/slide_form.h"

#include "controls/controls.h"
#include "marking/grading.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace ui {

SlideForm::SlideForm(Workbench& bench)
    : bench_(&bench), title_(new QLineEdit), text_(new QPlainTextEdit), question_(new QLineEdit),
      answers_(new QWidget), choices_(new QPlainTextEdit),
      rightChoice_(makeComboBox("bookmarkRightChoice", TR("bookmarks", "The right choice"))),
      note_(new QPlainTextEdit) {
    identify(title_, "bookmarkTitle", TR("bookmarks", "Title"));
    identify(text_, "bookmarkText", TR("bookmarks", "Text, with formulas such as $F = m a$"));
    identify(question_, "bookmarkQuestion", TR("bookmarks", "Question for the audience"));
    identify(choices_, "bookmarkChoices", TR("bookmarks", "Choices, one on each line"));
    identify(note_, "bookmarkNote", TR("bookmarks", "Your own notes"));

    setFocusProxy(title_);
    auto* fields = new QVBoxLayout(this);
    fields->setContentsMargins({});
    fields->setSpacing(4);
    auto* answers = new QHBoxLayout(answers_);
    answers->setContentsMargins({});
    answers->addWidget(choices_, 1);
    answers->addWidget(rightChoice_, 0, Qt::AlignTop);
    rightChoice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    fields->addWidget(title_);
    fields->addWidget(text_, 3);
    fields->addWidget(question_);
    fields->addWidget(answers_, 2);
    fields->addWidget(note_, 1);

    // Words are kept as they are typed, and a visit to a field is one entry of the undo stack.
    for (QLineEdit* field : {title_, question_}) {
        field->installEventFilter(this);
        connect(field, &QLineEdit::textChanged, this, &SlideForm::keepWords);
        connect(field, &QLineEdit::returnPressed, this, &SlideForm::finished);
        onLanguage(field, [field] { field->setPlaceholderText(field->accessibleName()); });
    }
    for (QPlainTextEdit* field : {text_, choices_, note_}) {
        field->installEventFilter(this);
        field->setTabChangesFocus(true);
        field->setMinimumHeight(26);
        field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        connect(field, &QPlainTextEdit::textChanged, this, &SlideForm::keepWords);
        onLanguage(field, [field] { field->setPlaceholderText(field->accessibleName()); });
    }
    connect(rightChoice_, &QComboBox::activated, this, &SlideForm::keepWords);
    connect(&bench.document, &Document::edited, this, &SlideForm::refresh);
    connect(&bench.lecture, &Lecture::changed, this, &SlideForm::refresh);
    onLanguage(this, [this] {
        rightChoice_->setToolTip(rightChoice_->accessibleName());
        refresh();
    });
}

void SlideForm::askForText() {
    text_->show();
    text_->setFocus();
}

// Lines past the limit join the last choice, so that nothing typed is lost.
QStringList SlideForm::typedChoices() const {
    QStringList lines = choices_->toPlainText().split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    const qsizetype last = Slide::mostChoices - 1;
    return lines.size() > last ? lines.first(last) << lines.sliced(last).join(' ') : lines;
}

void SlideForm::refresh() {
    const QScopedValueRollback guard(filling_, true);
    const std::optional<std::size_t> current = bench_->lecture.bookmark();
    const Slide slide = current ? Slide(bench_->document.bookmarks()[*current]) : Slide();
    setEnabled(current.has_value());
    for (const auto& [field, text] :
         {std::pair{title_, slide.title}, {question_, slide.question}}) {
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    for (const auto& [field, text] : {std::pair{text_, slide.text}, {note_, slide.note}}) {
        if (field->toPlainText() != text) {
            field->setPlainText(text);
        }
    }
    if (typedChoices() != slide.choices) {
        choices_->setPlainText(slide.choices.join('\n'));
    }
    QStringList letters{"✓ –"};
    for (qsizetype i = 0; i < slide.choices.size(); ++i) {
        letters << "✓ " + letterOfChoice(i);
    }
    showEntries(rightChoice_, letters, slide.rightChoice.value_or(-1) + 1);

    const bool edits = !bench_->lecture.isPresenting();
    title_->setVisible(edits);
    question_->setVisible(edits);
    text_->setVisible(edits && (!slide.showsScene || !slide.text.isEmpty() || text_->hasFocus()));
    answers_->setVisible(edits && (slide.asks() || choices_->hasFocus()));
    rightChoice_->setVisible(edits && !slide.choices.isEmpty());
    // The rest of the panel goes to the list, which holds a whole lecture.
    const int lines = 4 + (text_->isHidden() ? 0 : 5) + (answers_->isHidden() ? 0 : 4);
    setMaximumHeight(edits ? (lines + 2) * fontMetrics().height() : QWIDGETSIZE_MAX);
}

void SlideForm::keepWords() {
    if (filling_) {
        return;
    }
    bench_->lecture.changeBookmark([this](Bookmark& bookmark) {
        bookmark.title = title_->text();
        bookmark.text = text_->toPlainText();
        bookmark.question = question_->text();
        bookmark.note = note_->toPlainText();
        const QStringList choices = typedChoices();
        qsizetype right = rightChoice_->currentIndex() - 1;
        // If lines were added or taken out, the mark stays with its words.
        if (right >= 0 && choices.size() != bookmark.choices.size()) {
            right = choices.indexOf(bookmark.choices.value(right));
        }
        bookmark.choices = choices;
        bookmark.rightChoice = right >= 0 ? std::optional(right) : std::nullopt;
    });
}

bool SlideForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        bench_->document.beginGesture();
    } else if (event->type() == QEvent::FocusOut) {
        bench_->document.endGesture();
    }
    return false;
}

} // namespace ui
