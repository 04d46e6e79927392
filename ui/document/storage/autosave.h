#pragma once

#include "editing/document.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace ui {

/// Keeps a copy of every unsaved run in a folder of this Passo's own, which it holds locked.
/// A normal exit removes the folder, so one whose lock is free was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// Writes what is unsaved, and waits for that. Returns whether it all was written.
    bool flush();

signals:
    void failed(const QString& reason);

private:
    void save();
    void write(const std::vector<Run>& runs);

    Document* document_;
    QDir folder_;
    QLockFile lock_;
    QTimer timer_;
    std::atomic<bool> failing_ = false;
    QThreadPool writer_;
};

/// The autosaves of a Passo that crashed. While this lives, no other Passo is offered them.
class AbandonedAutosave {
public:
    /// Newest first.
    [[nodiscard]] static std::vector<AbandonedAutosave> find();

    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
    [[nodiscard]] const QDateTime& time() const { return time_; }
    /// Why some of the files could not be read. Those stay where they are.
    [[nodiscard]] const QStringList& faults() const { return faults_; }
    void remove();

private:
    QDir folder_;
    std::unique_ptr<QLockFile> lock_;
    QDateTime time_;
    std::vector<Run> runs_;
    QStringList files_;
    QStringList faults_;
};

} // namespace ui
