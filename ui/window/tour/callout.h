#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace ui {

/// A speech bubble that lies over the window and points at a control, which it also outlines.
class Callout : public QWidget {
    Q_OBJECT

public:
    explicit Callout(QWidget* window);
    ~Callout() override;
    Q_DISABLE_COPY_MOVE(Callout)

    /// The last words have one button, which ends. All others also have one that goes on.
    void showWords(const QString& heading, const QString& words, bool areLast);
    /// Moves beside a control. Call it again whenever that may have moved.
    void pointAt(QWidget* control);
    /// Takes the keyboard, so that Enter goes on and screen readers say the words.
    void takeFocus();

signals:
    void nextClicked();
    void endClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool focusNextPrevChild(bool forwards) override;

private:
    void outline(QWidget* control);

    QLabel* heading_;
    QLabel* words_;
    QToolButton* end_;
    QToolButton* next_;
    QPointer<QWidget> outline_; ///< A child of the control.
    QPoint tip_;
};

} // namespace ui
