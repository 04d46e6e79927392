#pragma once

#include <QWidget>

class QHBoxLayout;

namespace ui {

/// A widget that knows whether anyone can see it, so that hidden panels cost nothing.
class Panel : public QWidget {
    Q_OBJECT
public:
    Panel();
    [[nodiscard]] bool isOnView() const { return onView_; }
    /// Controls for the title bar of its dock, if it has any.
    [[nodiscard]] QWidget* header() const { return header_; }

signals:
    void viewChanged(bool onView);

protected:
    /// Makes the header, and returns its row.
    QHBoxLayout* addHeader();
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void check(bool shown);

    bool onView_ = false;
    QWidget* header_ = nullptr;
};

} // namespace ui
