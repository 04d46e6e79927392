#pragma once

#include "controllers/player.h"
#include "tour/stops.h"

#include <QElapsedTimer>
#include <QTimer>

class QMainWindow;

namespace ui {

class Actions;
class Callout;

/// Leads a new user through the window, stop by stop. It works on the lesson's run, so the user's
/// document stays as it is, and it ends by itself if another run is shown.
class Tour : public QObject {
    Q_OBJECT

public:
    /// Adds its entry to the Help menu.
    Tour(QMainWindow& window, Workbench& bench, Actions& actions, Docks& docks);

    [[nodiscard]] bool isRunning() const { return callout_ != nullptr; }
    /// Returns to where the user was, unless they have gone elsewhere already.
    void end();

signals:
    void returned();

private:
    /// Where the user was.
    struct Before {
        const simcore::Scenario* scenario = nullptr;
        std::uint64_t version = 0;
        QByteArray layout;
        Speed speed;
        QString course; ///< Its path.
        QString lesson;
        QString exercise;
    };

    void start();
    void arriveAt(std::size_t stop);
    void next();
    void watch();
    void showStop();
    void goBack();
    [[nodiscard]] bool hasItsRun() const;
    [[nodiscard]] bool showsItsRun() const;

    QMainWindow* window_;
    Workbench* bench_;
    Docks* docks_;
    Callout* callout_ = nullptr;
    std::vector<TourStop> stops_;
    std::size_t stop_ = 0;
    Before before_;
    QString purpose_; ///< Tells the run of this tour from any other, even an earlier tour's.
    QTimer watchTimer_;
    QElapsedTimer doneFor_;
};

} // namespace ui
