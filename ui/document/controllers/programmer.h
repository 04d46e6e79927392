#pragma once

#include "controllers/player.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace ui {

/// Turns the text of a program into a version of its run, and keeps it in step with its .py file.
class Programmer : public QObject {
    Q_OBJECT
public:
    Programmer(Document& document, Player& player);
    ~Programmer() override;
    Q_DISABLE_COPY_MOVE(Programmer)

    /// Adds a program to the document, under a name that no other has. Values are taken from the
    /// settings, where their names fit.
    void startNew(const std::string& name, const QString& source,
                  const simcore::Settings* values = nullptr);
    /// Adds a file's program, and from then on follows the file. Throws BadInput.
    void openFile(const QString& path);
    /// Writes the text of the program that is shown, and from then on follows the file. Throws
    /// Failure.
    void saveAs(const QString& path);
    /// Brings the files that the document's programs follow up to date.
    void writeToFiles();
    /// Empty if the program that is shown has none.
    [[nodiscard]] QString filePath() const;
    /// The name of the file that a program follows, or else the name that it would be saved under.
    [[nodiscard]] QString fileNameOf(const simcore::Scenario& program) const;

    /// Runs the text in the editor. Its set-up runs on another thread, as it may take a second.
    void run();
    [[nodiscard]] bool isBusy() const { return job_.has_value(); }
    /// Why the text couldn't be run, or else the fault that the run has met. It is kept until the
    /// text is run again or another run is shown.
    [[nodiscard]] const std::optional<simcore::ProgramFault>& fault() const { return fault_; }
    /// The last good step, if the fault is in the run.
    [[nodiscard]] std::optional<Step> faultStep() const {
        return faultAt_ ? std::optional(faultAt_->second) : std::nullopt;
    }
    /// The text that the fault's places refer to.
    [[nodiscard]] const QString& faultyText() const { return faultyText_; }

signals:
    void changed();
    /// A fault has just been met. This follows changed().
    void faulted();
    /// The user should see the editor.
    void editorWanted();
    void aboutToRun();
    /// Not the editor but the file has changed the text.
    void reloaded();

private:
    using Outcome = std::variant<const simcore::Scenario*, simcore::ProgramFault>;

    struct Job {
        const simcore::Scenario* base = nullptr;
        QString text;
        bool fillsBlankDocument = false; ///< Then all that it holds is in the file, and saved.
        /// Whether it plays if it is at step 0, where running it would otherwise show nothing.
        bool playsFromStart = false;
    };
    struct Link {
        QString path;
        QString text; ///< As it was last read or written.
    };

    [[nodiscard]] std::string unusedName(const std::string& wanted) const;
    [[nodiscard]] std::string nameForFile(const QString& path) const;
    void compile();
    void finishJob();
    void followFrame();
    void setFault(std::optional<simcore::ProgramFault> fault, const QString& text);
    void follow(const QString& path, const QString& text);
    void reload();
    void writeToFile(const Run& written);

    Document* document_;
    Player* player_;
    QThreadPool pool_;
    QFutureWatcher<Outcome> compiling_;
    std::optional<Job> job_;
    std::optional<simcore::ProgramFault> fault_;
    QString faultyText_;
    std::optional<std::pair<simcore::Fingerprint, Step>> faultAt_; ///< Unless it is in the text.
    std::pair<const simcore::Scenario*, Step> aimedAt_; ///< By the last version that was run.

    std::map<std::string, Link> links_; ///< By the id of the scenario.
    QFileSystemWatcher files_;
    QTimer reloadTimer_;
};

} // namespace ui
