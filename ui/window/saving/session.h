#pragma once

#include "workbench.h"

#include <QTimer>

namespace ui {

/// Remembers where the user is, so that the next Passo starts there: the document's file, the
/// lesson, the run that is shown and its step. The settings follow every pause and edit.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(Workbench& bench);

    void save() const;
    /// What can't be had any more is passed over, with a notice if that is the document.
    void restore();

private:
    [[nodiscard]] Text reopenDocument(const QString& path);
    void goBackToStep(const QString& past, Step step);

    Workbench* bench_;
    QTimer timer_;
};

} // namespace ui
