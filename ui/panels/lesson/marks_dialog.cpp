#include "lesson/marks_dialog.h"

#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/long_task.h"
#include "controls/messages.h"
#include "files/output_file.h"
#include "theme/look.h"

#include <QDir>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QTableWidget>
#include <QToolButton>

namespace ui {

namespace {

constexpr int leadingColumns = 3;
constexpr int remarkColumn = 2;

/// The built-in lessons have long questions as titles, and one lesson for each scenario.
QString headerOf(Assignment assignment, const Course& course) {
    const auto& [lesson, exercise] = assignment;
    return QString("%1 %2\n")
               .arg(course.isBuiltIn() ? say(lesson->scenario->title) : lesson->title().left(26))
               .arg(exercise - lesson->exercises.data() + 1) +
           lesson->titleOf(*exercise).left(28);
}

QTableWidgetItem* itemFor(const Grade& mark) {
    auto* item = new QTableWidgetItem(mark.withheld ? "?" : "");
    if (mark.written) {
        item->setText(mark.written->simplified().left(24) + (mark.written->size() > 24 ? "…" : ""));
    } else if (mark.isKnown()) {
        item->setText((mark.passed ? "✓ " : "✗ ") + QString::number(mark.tries));
        item->setForeground(mark.passed ? colours().third : colours().warning);
    }
    item->setTextAlignment(Qt::AlignCenter);
    return item;
}

} // namespace

MarksDialog::MarksDialog(QWidget* parent, Study& study, std::shared_ptr<const Course> course,
                         std::vector<MarkedFile> rows)
    : QDialog(parent), study_(&study), course_(std::move(course)), rows_(std::move(rows)),
      assignments_(assignmentsOf(*course_)), table_(new QTableWidget), details_(makeLabel()),
      attempts_(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    for (std::size_t i = 0; i < assignments_.size(); ++i) {
        if (std::ranges::any_of(rows_, [i](const MarkedFile& row) {
                return row.marks[i].tries > 0 || row.marks[i].withheld || row.marks[i].written;
            })) {
            columns_.push_back(i);
        }
    }
    identify(table_, "marks", TR("marking", "Marks"));
    identify(attempts_, "attempts", TR("marking", "Attempts"));
    details_->setObjectName("details");
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    attempts_->setMaximumHeight(140);
    attempts_->setWordWrap(true);
    attempts_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        makeButton("openAttempt", TR("marking", "Open the attempt"), [this] { openAttempt(); }));
    buttons->addStretch();
    buttons->addWidget(
        makeButton("exportMarks", TR("marking", "Export as CSV…"), [this] { exportTable(); }));
    buttons->addWidget(makeButton("closeMarks", TR("docks", "Close"), [this] { close(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(
        TR("marking", "Every mark comes from a replay. The number beside it counts the attempts."),
        "muted"));
    layout->addWidget(table_, 1);
    layout->addWidget(details_);
    layout->addWidget(attempts_);
    layout->addLayout(buttons);
    connect(table_, &QTableWidget::currentCellChanged, this, &MarksDialog::listAttempts);
    connect(table_, &QTableWidget::activated, this, &MarksDialog::openAttempt);
    connect(attempts_, &QListWidget::activated, this, &MarksDialog::openAttempt);
    resizeWithText(*this, {900, 480});
    onLanguage(this, [this] { fill(); });
    onLook(this, [this] { fill(); });
}

void MarksDialog::listPassedOver(const QString& folder, const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    const Text heading =
        TR("marking", "Files passed over, because they are no hand-ins: %1").with(paths.size());
    auto* list = new QListWidget;
    identify(list, "passedOver", heading);
    for (const QString& path : paths) {
        list->addItem(QDir::toNativeSeparators(QDir(folder).relativeFilePath(path)));
    }
    list->setFixedHeight(list->sizeHintForRow(0) * (std::min(list->count(), 3) + 1));
    auto* column = qobject_cast<QVBoxLayout*>(layout());
    column->insertWidget(0, makeLabel(heading));
    column->insertWidget(1, list);
}

void MarksDialog::fill() {
    setWindowTitle(say(TR("marking", "Marks")) + " – " + course_->name);
    QStringList headers{say(TR("marking", "Solved")), say(TR("marking", "Points")),
                        say(TR("marking", "Remark"))};
    for (const std::size_t column : columns_) {
        headers << headerOf(assignments_[column], *course_);
    }
    table_->setColumnCount(static_cast<int>(headers.size()));
    table_->setRowCount(static_cast<int>(rows_.size()));
    table_->setHorizontalHeaderLabels(headers);
    int line = 0;
    for (const MarkedFile& row : rows_) {
        int place = 0;
        table_->setVerticalHeaderItem(
            line, new QTableWidgetItem((row.work.student.isEmpty() ? QFileInfo(row.path).fileName()
                                                                   : row.work.student)
                                           .left(30)));
        for (const QString& text :
             {row.solved() ? QString::number(*row.solved()) : QString(),
              row.solved() ? sayNumber(row.points) + " / " + sayNumber(pointsIn(*course_))
                           : QString(),
              say(row.reason)}) {
            table_->setItem(line, place++, new QTableWidgetItem(text));
        }
        table_->item(line, remarkColumn)->setToolTip(asRichText(say(row.reason)));
        for (const std::size_t column : columns_) {
            table_->setItem(line, place++, itemFor(row.marks[column]));
        }
        ++line;
    }
    table_->resizeColumnsToContents();
    // Shrink the column of remarks to the width that the marks leave.
    const int excess = table_->horizontalHeader()->length() +
                       table_->verticalHeader()->sizeHint().width() + 50 - width();
    const int whole = table_->columnWidth(remarkColumn);
    table_->setColumnWidth(remarkColumn, std::clamp(whole - excess, std::min(200, whole), whole));
    listAttempts();
}

std::optional<Assignment> MarksDialog::chosenAssignment() const {
    const int column = table_->currentColumn() - leadingColumns;
    return column >= 0 ? std::optional(assignments_[columns_[static_cast<std::size_t>(column)]])
                       : std::nullopt;
}

void MarksDialog::listAttempts() {
    attempts_->clear();
    if (table_->currentRow() < 0) {
        details_->setText(say(TR("marking", "Choose a cell to see its attempts.")));
        return;
    }
    const MarkedFile& row = rows_[static_cast<std::size_t>(table_->currentRow())];
    details_->setText(QFileInfo(row.path).fileName() + "  " + say(row.reason));
    const std::optional<Assignment> assignment = chosenAssignment();
    if (assignment && assignment->exercise->isWritten()) {
        // The earlier texts are only drafts of the last.
        if (const Attempt* last =
                row.work.decidingAttempt(*assignment->lesson, *assignment->exercise)) {
            attempts_->addItem(sayAnswer(*assignment->exercise, last->answer));
        }
        return;
    }
    int tries = 0;
    for (std::size_t i = 0; assignment && i < row.work.attempts.size(); ++i) {
        if (const Attempt& attempt = row.work.attempts[i]; assignment->isOf(attempt)) {
            // Attempts after the first one that passed were not replayed, and get neither ✓ nor ✗.
            const Grade& grade = row.marks[columns_[static_cast<std::size_t>(
                table_->currentColumn() - leadingColumns)]];
            const bool replayed = ++tries <= grade.tries;
            const QString failure = grade.withheld && attempt.passed ? "?  " : "✗  ";
            const QString sign = grade.passed && tries == grade.tries ? "✓  " : failure;
            auto* item = new QListWidgetItem(
                (replayed ? sign : "–  ") +
                    QLocale().toString(attempt.time.toLocalTime(), QLocale::ShortFormat) + "    " +
                    sayAnswer(*assignment->exercise, attempt.answer).left(300),
                attempts_);
            item->setData(Qt::UserRole, qulonglong{i});
        }
    }
    attempts_->setCurrentRow(attempts_->count() - 1);
}

void MarksDialog::openAttempt() {
    const std::optional<Assignment> assignment = chosenAssignment();
    if (!assignment || attempts_->currentItem() == nullptr || assignment->exercise->isWritten()) {
        return;
    }
    const HandIn& work = rows_[static_cast<std::size_t>(table_->currentRow())].work;
    const Attempt& chosen =
        work.attempts[attempts_->currentItem()->data(Qt::UserRole).toULongLong()];
    const Exercise& exercise = *assignment->exercise;
    Verdict verdict;
    const auto judgeIt = [&](const ProgressCallback& report) {
        verdict = judge(exercise, chosen.answer, work.student, meterWith(report), report);
    };
    if (!runLongTask(this, TR("exercise", "Check"), judgeIt)) {
        return;
    }
    details_->setText(sayVerdict(verdict));
    attempt(this, [&] {
        study_->turnTo(course_, assignment->lesson->id, exercise.name);
        study_->stage(exercise, work.student, chosen.answer);
    });
}

void MarksDialog::exportTable() {
    const QString path =
        askToSave(this, TR("export", "CSV for a spreadsheet"),
                  fileNameFor(say(TR("marking", "Marks")) + ' ' + course_->name, "csv"));
    attempt(this, [&] {
        QByteArray text;
        TableWriter table(TableForm::spreadsheet,
                          [&text](const QByteArray& line) { text += line; });
        writeMarks(table, *course_, rows_);
        if (!path.isEmpty()) {
            writeFile(path, text);
            details_->setText(say(savedNotice(path)));
        }
    });
}

} // namespace ui
