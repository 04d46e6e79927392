#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace ui {

/// Searches an editor as one types. Enter goes to the next match, and with Shift to the one before.
class FindBar : public QWidget {
    Q_OBJECT
public:
    explicit FindBar(QPlainTextEdit& editor);
    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// With 0, the present match may stay.
    void find(int direction);
    void showCount();

    QPlainTextEdit* editor_;
    QLineEdit* words_;
    QLabel* count_;
};

} // namespace ui
