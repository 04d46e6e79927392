#pragma once

#include "marking/drafts.h"
#include "marking/grading.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace ui {

/// The place to answer a question: lettered buttons, a field for a number, a line, or paragraphs.
class AnswerBox : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { none, choice, number, line, paragraphs };

    struct Question {
        Kind kind = Kind::none;
        QStringList choices;
        Text unit;
    };

    /// The name is that of the field, and the prefix comes before the letters of the buttons.
    AnswerBox(const QString& name, const QString& prefix, const Text& purpose);

    void ask(Question question, const Draft& draft);
    [[nodiscard]] Draft draft() const;
    /// The draft that would give a stored answer.
    [[nodiscard]] static Draft draftOf(const Answer& answer, const QStringList& choices);
    /// Throws BadInput, with the reason, if there is none or it can't be read.
    [[nodiscard]] Answer answer() const;

signals:
    void edited();
    /// By Enter.
    void submitted();

private:
    Question question_;
    QWidget* lineRow_;
    QLineEdit* line_;
    QLabel* unit_;
    QPlainTextEdit* paragraphs_;
    QWidget* letters_;
    QButtonGroup* choices_;
};

} // namespace ui
