#include "lesson/summary.h"

#include "controls/controls.h"
#include "marking/marking.h"
#include "markup/markdown.h"
#include "theme/look.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace ui {
namespace {

QString html(const QString& words) { return words.toHtmlEscaped().replace('\n', "<br>"); }

QString rowOf(const QStringList& cells, const QString& tag = "td") {
    QString row = "<tr>";
    for (const QString& cell : cells) {
        row += '<' + tag + " align=left>" + html(cell) + "</" + tag + '>';
    }
    return row + "</tr>";
}

/// On paper a letter alone would mean nothing.
QString wordsOfChoice(const Lesson& lesson, const std::map<QString, Passage>& choices,
                      const Answer& answer) {
    const auto* name = std::get_if<QString>(&answer);
    return name != nullptr && choices.contains(*name)
               ? ": " + plainWordsOf(lesson.filled(choices.at(*name).markdown))
               : QString();
}

struct Totals {
    int solved = 0;
    int exercises = 0;
    double points = 0;
};

QString rowOfExercise(const Assignment& assignment, const HandIn& work, Totals& totals) {
    const auto& [lesson, exercise] = assignment;
    const Attempt* deciding = work.decidingAttempt(*lesson, *exercise);
    const QString title = lesson->titleOf(*exercise);
    const QString answer =
        deciding != nullptr
            ? sayAnswer(*exercise, deciding->answer) +
                  wordsOfChoice(*lesson, lesson->textOf(*exercise).choices, deciding->answer)
            : QString();
    if (exercise->isWritten()) {
        return rowOf({title,
                      answer.isEmpty() ? "–" : answer,
                      {},
                      say(TR("marking", "up to %1, from your teacher").with(exercise->points))});
    }
    const bool passed = deciding != nullptr && deciding->solves(*exercise);
    const std::span<const Attempt> counted(
        work.attempts.data(), deciding != nullptr ? deciding + 1 : work.attempts.data());
    const auto tries =
        std::ranges::count_if(counted, [&](const Attempt& each) { return assignment.isOf(each); });
    const double points = passed ? exercise->points : 0;
    totals = {totals.solved + (passed ? 1 : 0), totals.exercises + 1, totals.points + points};
    const QString sign = passed ? "✓ " : "✗ ";
    return rowOf({title, deciding != nullptr ? sign + answer : "–", QString::number(tries),
                  sayNumber(points) + " / " + sayNumber(exercise->points)});
}

void print(QWidget* parent, const QString& summary) {
    QPrinter printer;
    if (QPrintDialog(&printer, parent).exec() == QDialog::Accepted) {
        QTextDocument document;
        document.setHtml(summary);
        document.print(&printer);
    }
}

/// A student's work on a course, as HTML: each lesson that they have begun, with its prediction and
/// its exercises, their attempts and their points.
QString summaryOf(const Course& course, const HandIn& work) {
    Totals totals;
    QString table = rowOf({say(TR("exercise", "Exercise")), say(TR("exercise", "Your answer")),
                           say(TR("marking", "Attempts")), say(TR("marking", "Points"))},
                          "th");
    int untouched = 0;
    for (const Lesson& lesson : course.lessons) {
        QString rows = "<tr><th colspan=4 align=left>" + html(lesson.title()) + "</th></tr>";
        if (const Attempt* prediction = work.predictionFor(lesson);
            prediction != nullptr && lesson.page() != nullptr) {
            const QString given =
                sayPrediction(lesson, prediction->answer) +
                wordsOfChoice(lesson, lesson.page()->prediction.value_or(PredictionText()).choices,
                              prediction->answer);
            rows += rowOf(
                {say(TR("lesson", "Your prediction")), given.isEmpty() ? "–" : given, {}, {}});
        }
        for (const Exercise& exercise : lesson.exercises) {
            rows += rowOfExercise({&lesson, &exercise}, work, totals);
        }
        if (std::ranges::count(work.attempts, lesson.id, &Attempt::lesson) > 0) {
            table += rows;
        } else if (!lesson.exercises.empty()) {
            ++untouched;
        }
    }
    const Text score =
        TR("marking", "Solved: %1 of %2. Points: %3 of %4. Lessons not begun: %5.")
            .with(totals.solved, totals.exercises, totals.points, pointsIn(course), untouched);
    return "<h2>" + html(work.student + " – " + course.name) + "</h2><p>" +
           html(QLocale().toString(QDate::currentDate())) + "</p><p>" + html(say(score)) +
           "</p><table width=100% border=1 cellpadding=4 style='border-collapse: collapse; "
           "border-color: gray'>" +
           table + "</table>";
}

} // namespace

bool confirmHandIn(QWidget* parent, const Course& course, const HandIn& work) {
    const QString summary = summaryOf(course, work);
    QDialog dialog(parent);
    dialog.setWindowTitle(say(TR("marking", "Hand-in")));
    auto* page = new QTextBrowser;
    identify(page, "summary", TR("marking", "Hand-in"));
    page->setHtml(summary);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(say(TR("marking", "Export your hand-in…")),
                                           QDialogButtonBox::AcceptRole);
    QPushButton* printIt =
        buttons->addButton(say(TR("marking", "Print…")), QDialogButtonBox::ActionRole);
    QObject::connect(printIt, &QPushButton::clicked, &dialog, [&] { print(&dialog, summary); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    save->setDefault(true);
    dialog.setObjectName("summaryDialog");
    resizeWithText(dialog, {720, 540});
    return dialog.exec() == QDialog::Accepted;
}

} // namespace ui
