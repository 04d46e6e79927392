#pragma once

#include <QWidget>

namespace ui {

/// A widget that knows whether anyone can see it, so that hidden panels cost nothing.
class Panel : public QWidget {
    Q_OBJECT
public:
    Panel();
    [[nodiscard]] bool isOnView() const { return onView_; }
    /// Controls for the title bar of its dock.
    [[nodiscard]] const QWidgetList& header() const { return header_; }

signals:
    void viewChanged(bool onView);

protected:
    void addToHeader(const QWidgetList& controls);
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void check(bool shown);

    bool onView_ = false;
    QWidgetList header_;
};

} // namespace ui
