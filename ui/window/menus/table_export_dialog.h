#pragma once

#include "controls/form_dialog.h"
#include "run/run.h"
#include "tables/table_writer.h"
#include "task/progress.h"

class QListWidget;

namespace ui {

/// Asks which steps and columns of a run to write as CSV, and in what style.
class TableExportDialog : public FormDialog {
    Q_OBJECT

public:
    using Write = std::function<void(const QString& path, const ProgressCallback&)>;

    /// Opens at once. After OK it hands the writing to `save`, which has to find a path for it.
    TableExportDialog(QWidget* parent, Run run, Step last,
                      const std::function<void(const Write&)>& save);

private:
    void addColumns();
    void addStyle();
    void tickColumns(const std::function<bool(int)>& isWanted);
    void showUsualStyle();
    void showExample();
    [[nodiscard]] TableForm form() const;
    [[nodiscard]] TableStyle chosenStyle() const;

    Run run_;
    QListWidget* columns_ = nullptr;
    QComboBox* form_ = nullptr;
    QComboBox* separator_ = nullptr;
    QComboBox* decimalMark_ = nullptr;
    QComboBox* digits_ = nullptr;
    QLabel* example_ = nullptr;
};

} // namespace ui
