#pragma once

#include "editing/document.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace ui {

/// Shows the last notice until the run moves on, or how far a long seek has come. Otherwise hidden.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    explicit NoticeBar(Document& document);

private:
    void refresh();

    Document* document_;
    QLabel* words_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    bool seeking_ = false;
    Text notice_;
    std::pair<Step, simcore::Fingerprint> noticedAt_;
};

} // namespace ui
