#include "controls/long_task.h"

#include "task/failure.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace ui {

bool runLongTask(QWidget* parent, const Text& what,
                 const std::function<void(const ProgressCallback&)>& work) {
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;
    bool stopped = false;
    QString failure;
    QThreadPool pool;
    const QFuture<void> future = QtConcurrent::run(&pool, [&] {
        try {
            work([&](double share) {
                done = share;
                return !cancelled;
            });
        } catch (const Cancelled&) {
            stopped = true;
        } catch (const std::exception& error) {
            failure = reasonFor(error);
        }
    });

    if (!pool.waitForDone(100)) {
        constexpr int ticks = 1000;
        QProgressDialog dialog(say(what), say(TR("dialogs", "Cancel")), 0, ticks + 1, parent);
        dialog.setWindowModality(Qt::ApplicationModal);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { cancelled = true; });
        QEventLoop loop;
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            if (future.isFinished()) {
                loop.quit();
            } else if (!cancelled) {
                dialog.setValue(static_cast<int>(done * ticks));
            }
        });
        timer.start(50);
        dialog.show();
        loop.exec();
        cancelled = cancelled || !future.isFinished();
        pool.waitForDone();
    }
    if (!failure.isEmpty()) {
        QMessageBox box(QMessageBox::Warning, say(what), failure, QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return !stopped && failure.isEmpty();
}

} // namespace ui
