#include "measurements/table_preview.h"

#include "controls/controls.h"
#include "task/failure.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace ui {

namespace {

/// The first entry of a list, with what was found if that is known.
QString automaticEntry(const QString& found = {}) {
    return say(TR("measurements", "Automatic")) + (found.isEmpty() ? QString() : ": " + found);
}

} // namespace

TablePreview::TablePreview(QString fileName, QByteArray bytes)
    : fileName_(std::move(fileName)), bytes_(std::move(bytes)), rows_(new QTableWidget),
      status_(makeLabel()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* places = new QHBoxLayout;
    auto* forms = new QHBoxLayout;
    column->addLayout(places);
    column->addLayout(forms);
    sheet_ = addChoice(*places, "sheet", TR("measurements", "Sheet"));
    sheet_.whole->hide();
    header_ =
        addChoice(*places, "header", TR("measurements", "Line with the names of the columns"));
    header_.list->addItem(automaticEntry());
    places->setStretch(0, 1);
    places->setStretch(1, 2);
    constexpr std::array names{"encoding", "separator", "decimal"};
    for (std::size_t i = 0; i < allConventions.size(); ++i) {
        conventions_.at(i) = addChoice(*forms, names.at(i), labelOf(allConventions.at(i)));
        QComboBox* list = conventions_.at(i).list;
        list->addItem(automaticEntry());
        for (const QString& choice : choicesFor(allConventions.at(i))) {
            list->addItem(labelOfChoice(choice), choice);
        }
        connect(list, &QComboBox::currentIndexChanged, this, &TablePreview::read);
    }
    connect(header_.list, &QComboBox::currentIndexChanged, this, &TablePreview::read);
    connect(sheet_.list, &QComboBox::currentIndexChanged, this, [this] {
        const QSignalBlocker quiet(header_.list);
        header_.list->setCurrentIndex(0);
        read();
    });

    identify(rows_, "preview", TR("measurements", "Preview"));
    rows_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    rows_->setSelectionMode(QAbstractItemView::NoSelection);
    rows_->setTabKeyNavigation(false);
    rows_->setMinimumHeight(140);
    rows_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    status_->setObjectName("status");
    column->addWidget(rows_, 1);
    column->addWidget(status_);
}

TablePreview::Choice TablePreview::addChoice(QLayout& row, const char* name, const Text& caption) {
    const Choice choice{new QWidget(this), makeComboBox(name, caption)};
    auto* both = new QVBoxLayout(choice.whole);
    both->setContentsMargins({});
    both->setSpacing(2);
    both->addWidget(makeLabel(caption, "muted"));
    both->addWidget(choice.list);
    row.addWidget(choice.whole);
    return choice;
}

void TablePreview::openFile() {
    file_.emplace(bytes_);
    const QStringList names = file_->sheetNames();
    sheet_.whole->setHidden(names.size() < 2);
    showEntries(sheet_.list, names, 0); // If that sheet is faulty, the others can still be chosen.
    showEntries(sheet_.list, names, names.indexOf(file_->likeliestSheet()));
}

void TablePreview::listHeaderLines(const QString& encoding) {
    const QSignalBlocker quiet(header_.list);
    const QVariant chosen = header_.list->currentData();
    header_.list->clear();
    header_.list->addItem(automaticEntry());
    header_.list->addItem(say(TR("measurements", "No header")), qlonglong{0});
    for (const auto& [line, text] : file_->firstLines(sheet_.list->currentText(), encoding)) {
        header_.list->addItem(QString::number(line) + ":  " + text.simplified().left(70),
                              qlonglong{line});
    }
    header_.list->setCurrentIndex(std::max(0, header_.list->findData(chosen)));
}

void TablePreview::read() {
    Conventions chosen;
    std::ranges::transform(conventions_, chosen.choices.begin(),
                           [](const Choice& each) { return each.list->currentData().toString(); });
    table_.reset();
    QString words;
    try {
        if (!file_) {
            openFile();
        }
        listHeaderLines(chosen[Convention::encoding]);
        const QVariant line = header_.list->currentData();
        table_ =
            file_->read(chosen, {sheet_.list->currentText(),
                                 line.isValid() ? HeaderChoice(line.toLongLong()) : std::nullopt});
        words = say(simcore::symbols("%1 %2 %3")
                        .with(TR("measurements", "Rows read: %1.").with(table_->rows.size()),
                              table_->settings.isEmpty() ? Text() : table_->aboutSettings(),
                              table_->remark))
                    .simplified();
    } catch (const Ambiguity& doubt) {
        words = say(TR("measurements", "%1 Choose under “%2” above.")
                        .with(doubt.message(), labelOf(doubt.convention())));
        conventions_.at(static_cast<std::size_t>(doubt.convention())).list->setFocus();
    } catch (const std::exception& error) {
        words = say(TR("files", "“%1” can't be opened. %2")
                        .with(fileName_.toStdString(), reasonFor(error).toStdString()));
    }
    status_->setText(words);
    setRole(status_, table_ && table_->remark.empty() ? "muted" : "error");
    showWhatWasFound();
    showRows();
    emit tableChanged();
}

void TablePreview::showWhatWasFound() {
    for (std::size_t i = 0; i < conventions_.size(); ++i) {
        QComboBox* list = conventions_.at(i).list;
        const bool wasFound = table_ && list->currentIndex() == 0;
        list->setItemText(0,
                          automaticEntry(wasFound ? labelOfChoice(table_->conventions.choices.at(i))
                                                  : QString()));
        // A workbook has neither an encoding nor a separator.
        const bool isWorkbook = table_ && table_->conventions[Convention::encoding].isEmpty();
        conventions_.at(i).whole->setHidden(
            isWorkbook && (allConventions.at(i) != Convention::decimal || wasFound));
    }
    if (table_ && header_.list->currentIndex() == 0 &&
        (table_->headerLine > 0 || !table_->hasHeader)) {
        header_.list->setItemText(
            0, automaticEntry(say(table_->hasHeader
                                      ? TR("measurements", "Line %1").with(table_->headerLine)
                                      : TR("measurements", "No header"))));
    }
}

QString TablePreview::titleOf(std::size_t column) const {
    Heading heading = table_ ? table_->headings.at(column) : Heading();
    if (heading.name.isEmpty()) {
        heading.name = say(TR("measurements", "Column %1").with(column + 1));
    }
    return heading.text();
}

void TablePreview::showRows() {
    constexpr std::size_t mostRows = 100;
    const DataTable none;
    const DataTable& table = table_ ? *table_ : none;
    const std::size_t rowCount = std::min(mostRows, table.rows.size());
    rows_->setRowCount(static_cast<int>(rowCount));
    rows_->setColumnCount(static_cast<int>(table.headings.size()));
    QStringList titles;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        titles << titleOf(column);
        for (std::size_t row = 0; row < rowCount; ++row) {
            const simcore::Value& cell = table.rows[row][column];
            const auto* number = std::get_if<double>(&cell);
            auto* item = new QTableWidgetItem(number != nullptr ? sayNumber(*number, 12)
                                                                : machineValue(cell).left(60));
            item->setTextAlignment(Qt::AlignVCenter |
                                   (number != nullptr ? Qt::AlignRight : Qt::AlignLeft));
            rows_->setItem(static_cast<int>(row), static_cast<int>(column), item);
        }
    }
    rows_->setHorizontalHeaderLabels(titles);
    // Messages name lines of the file, so the rows carry those numbers.
    QStringList lines;
    for (const qsizetype line : table.lines.mid(0, mostRows)) {
        lines << QString::number(line);
    }
    rows_->setVerticalHeaderLabels(lines);
    rows_->resizeColumnsToContents();
    for (int column = 0; column < rows_->columnCount(); ++column) {
        rows_->setColumnWidth(column, std::max(110, rows_->columnWidth(column)));
    }
}

} // namespace ui
