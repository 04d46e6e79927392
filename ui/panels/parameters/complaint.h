#pragma once

#include <simcore/text.h>

#include <QWidget>

#include <array>

class QLabel;
class QToolButton;

namespace ui {

/// Says why a row's value was refused. It lies over the form, under its field, so it moves no row.
/// For a number with two readings, it has a button for each.
class Complaint : public QWidget {
    Q_OBJECT
public:
    Complaint(QWidget* field, const QString& name);

    /// An empty reason hides it.
    void tell(const simcore::Text& reason, const std::vector<double>& readings = {});
    [[nodiscard]] const simcore::Text& reason() const { return reason_; }

signals:
    void readingChosen(double value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* field_;
    QLabel* words_;
    std::array<QToolButton*, 2> buttons_{};
    simcore::Text reason_;
    std::vector<double> readings_;
};

} // namespace ui
