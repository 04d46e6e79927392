#pragma once

#include "editing/document.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace ui {

/// Keeps a copy of a modified document in a folder of this Passo's own, which it holds locked.
/// A normal exit removes the folder, so one whose lock is free was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// Writes what is unsaved, and waits for that. Returns whether it was written.
    bool flush();
    /// Whether the copy outlives this Passo, for an exit at which the user couldn't be asked.
    void setKeptOnExit(bool kept) { keptOnExit_ = kept; }

signals:
    void failed(const QString& reason);

private:
    [[nodiscard]] Contents unsavedContents() const;
    void save();
    void write(const Contents& contents, const Origin& origin);

    Document* document_;
    QDir folder_;
    QLockFile lock_;
    QTimer timer_;
    QTimer watchdog_;
    bool keptOnExit_ = false;
    std::atomic<bool> failing_ = false;
    QThreadPool writer_;
};

/// The autosave of a Passo that crashed. While this lives, no other Passo is offered it.
class AbandonedAutosave {
public:
    /// Newest first.
    [[nodiscard]] static std::vector<AbandonedAutosave> find();

    /// Has no run if nothing could be read.
    [[nodiscard]] const Contents& contents() const { return contents_; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] const simcore::Text& corrections() const { return corrections_; }
    [[nodiscard]] const QDateTime& time() const { return time_; }
    /// The computer that made it, if that is another one. Its Passo may even be running still.
    [[nodiscard]] const QString& otherComputer() const { return otherComputer_; }
    /// Why some of the files could not be read. Those stay where they are.
    [[nodiscard]] const QStringList& faults() const { return faults_; }
    void remove();

private:
    [[nodiscard]] bool claim();
    void read(const QFileInfo& file);

    QDir folder_;
    std::unique_ptr<QLockFile> lock_;
    QDateTime time_;
    QString otherComputer_;
    Contents contents_;
    Origin origin_;
    simcore::Text corrections_;
    QStringList files_;
    QStringList faults_;
};

} // namespace ui
