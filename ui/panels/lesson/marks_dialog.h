#pragma once

#include "marking/marking.h"
#include "study/study.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QTableWidget;

namespace ui {

/// The table of students by exercises. Each attempt can be opened in the window.
class MarksDialog : public QDialog {
    Q_OBJECT

public:
    MarksDialog(QWidget* parent, Study& study, std::shared_ptr<const Course> course,
                std::vector<MarkedFile> rows);

    /// Names the files of the folder that are no hand-ins, above the table.
    void listPassedOver(const QString& folder, const QStringList& paths);

private:
    void fill();
    void listAttempts();
    void openAttempt();
    void exportTable();
    [[nodiscard]] std::optional<Assignment> chosenAssignment() const;

    Study* study_;
    std::shared_ptr<const Course> course_;
    std::vector<MarkedFile> rows_;
    std::vector<Assignment> assignments_;
    std::vector<std::size_t> columns_; ///< The assignments that anyone has tried.
    QTableWidget* table_;
    QLabel* details_;
    QListWidget* attempts_;
};

} // namespace ui
