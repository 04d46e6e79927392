#include "lesson/answer_box.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "text/number_reader.h"
#include "theme/look.h"

#include <QButtonGroup>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace ui {

using simcore::BadInput;

AnswerBox::AnswerBox(const QString& name, const QString& prefix, const Text& purpose)
    : lineRow_(new QWidget), line_(new QLineEdit), unit_(makeLabel()),
      paragraphs_(new QPlainTextEdit), letters_(new QWidget), choices_(new QButtonGroup(this)) {
    identify(line_, name, purpose);
    identify(paragraphs_, name + "Text", purpose);
    onLanguage(this, [this, purpose] {
        line_->setPlaceholderText(say(purpose));
        paragraphs_->setPlaceholderText(say(purpose));
        unit_->setText(say(question_.unit));
    });
    paragraphs_->setTabChangesFocus(true);
    onLook(this, [this] { paragraphs_->setFixedHeight(qRound(110 * textScale())); });
    auto* row = new QHBoxLayout(lineRow_);
    row->setContentsMargins({});
    row->addWidget(line_, 1);
    row->addWidget(unit_);
    auto* flow = new FlowLayout(letters_);
    for (int i = 0; i < mostAnswers; ++i) {
        auto* button = new QRadioButton(letterOfChoice(i));
        identify(button, prefix + letterOfChoice(i),
                 TR("exercise", "Answer %1").with(letterOfChoice(i).toStdString()));
        choices_->addButton(button, i);
        flow->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(lineRow_);
    column->addWidget(paragraphs_);
    column->addWidget(letters_);

    connect(line_, &QLineEdit::textEdited, this, &AnswerBox::edited);
    connect(paragraphs_, &QPlainTextEdit::textChanged, this, &AnswerBox::edited);
    connect(choices_, &QButtonGroup::idClicked, this, &AnswerBox::edited);
    connect(line_, &QLineEdit::returnPressed, this, &AnswerBox::submitted);
    hide(); // With all its kinds of field at once, it would stretch the window.
}

void AnswerBox::ask(Question question, const Draft& draft) {
    const QSignalBlocker quiet(this);
    question_ = std::move(question);
    const Kind kind = question_.kind;
    setHidden(kind == Kind::none);
    lineRow_->setVisible(kind == Kind::number || kind == Kind::line);
    paragraphs_->setVisible(kind == Kind::paragraphs);
    letters_->setVisible(kind == Kind::choice);
    unit_->setText(say(question_.unit));
    unit_->setHidden(question_.unit.empty());
    if (this->draft().typed != draft.typed && kind == Kind::paragraphs) {
        paragraphs_->setPlainText(draft.typed);
    } else if (this->draft().typed != draft.typed) {
        line_->setText(draft.typed);
    }
    choices_->setExclusive(false);
    for (QAbstractButton* button : choices_->buttons()) {
        button->setVisible(choices_->id(button) < question_.choices.size());
        button->setChecked(choices_->id(button) == draft.chosen);
    }
    choices_->setExclusive(true);
}

Draft AnswerBox::draft() const {
    return {question_.kind == Kind::paragraphs ? paragraphs_->toPlainText() : line_->text(),
            choices_->checkedId()};
}

Draft AnswerBox::draftOf(const Answer& answer, const QStringList& choices) {
    if (const auto* words = std::get_if<QString>(&answer)) {
        return {choices.isEmpty() ? *words : QString(), choices.indexOf(*words)};
    }
    const auto* number = std::get_if<double>(&answer);
    return {number != nullptr ? sayExactly(*number) : QString()};
}

Answer AnswerBox::answer() const {
    QGuiApplication::inputMethod()->commit();
    const auto [typed, chosen, hints] = draft();
    if (question_.kind == Kind::choice) {
        if (chosen < 0 || chosen >= question_.choices.size()) {
            throw BadInput(TR("exercise", "Choose an answer first."));
        }
        return question_.choices[chosen];
    }
    if (typed.trimmed().isEmpty()) {
        throw BadInput(TR("exercise", "Type an answer first."));
    }
    if (question_.kind != Kind::number) {
        return typed.trimmed();
    }
    try {
        return std::get<double>(readLabelled(realNumber({}, question_.unit), typed));
    } catch (const AmbiguousNumber&) {
        throw;
    } catch (const BadInput&) {
        throw BadInput((question_.unit.empty()
                            ? TR("exercise", "“%1” can't be read as a number.")
                            : TR("exercise", "“%1” can't be read as a number in %2."))
                           .with(typed.left(40).toStdString(), question_.unit));
    }
}

} // namespace ui
