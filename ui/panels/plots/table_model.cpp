#include "plots/table_model.h"

#include "storage/step_table.h"
#include "text/wording.h"
#include "theme/look.h"

namespace ui {

void TableModel::refresh() {
    if (!document_->frame()) {
        return;
    }
    frame_ = document_->frame();
    QStringList headers;
    for (const auto& [name, label, unit] :
         StepTable(*frame_->scenario, frame_->selected, frame_->derived).columns()) {
        headers << sayWithUnit(say(label), unit);
    }
    // Qt's views keep memory for every row, so a very long run is shown a page at a time.
    constexpr Step page = 500'000;
    const Step first = frame_->now.step / page * page;
    const Step last = std::min(
        {document_->recording().current().length, document_->lastShown(), first + page - 1});
    const auto rows = static_cast<int>(std::max(last, frame_->now.step) - first + 1);
    if (headers != headers_ || first != first_ || rows < rows_) {
        beginResetModel();
        std::tie(headers_, first_, rows_) = std::tuple(headers, first, rows);
        endResetModel();
    } else if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
    emit dataChanged(index(0, 0), index(rows_ - 1, columnCount({}) - 1));
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headers_.size());
}

QString TableModel::textAt(Step step, std::size_t column) const {
    if (column < StepTable::keyColumns) {
        return sayNumber(static_cast<double>(step) *
                             (column == StepTable::timeColumn ? frame_->now.timeStep : 1),
                         9);
    }
    std::size_t index = column - StepTable::keyColumns;
    Probe::Kind kind = Probe::Kind::entityQuantities;
    for (const auto& [group, width] :
         {std::pair(Probe::Kind::quantities, frame_->now.quantities.size()),
          std::pair(Probe::Kind::derived, frame_->now.derived.size())}) {
        if (index < width) {
            kind = group;
            break;
        }
        index -= width;
    }
    const Samples* samples = frame_->find(Purpose::table, kind);
    if (samples == nullptr || samples->steps.empty() || step < samples->steps.front() ||
        step > samples->steps.back()) {
        return "…";
    }
    return sayNumber(samples->at(static_cast<std::size_t>(step - samples->steps.front()), index),
                     8);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const Step step = first_ + index.row();
    switch (role) {
    case Qt::DisplayRole:
        return textAt(step, static_cast<std::size_t>(index.column()));
    case Qt::TextAlignmentRole:
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    case Qt::BackgroundRole:
        return step == frame_->now.step ? QVariant(colours().marker) : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headers_.value(section)
                                                                    : QVariant();
}

} // namespace ui
