#include "controllers/programmer.h"

#include "controllers/modal_wait.h"
#include "files/output_file.h"
#include "run/versions.h"
#include "storage/program_file.h"
#include "task/failure.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace ui {

Programmer::Programmer(Document& document, Player& player)
    : document_(&document), player_(&player) {
    // A dialog lists the parameters and quantities of the version that it was opened on.
    connect(&compiling_, &QFutureWatcherBase::finished, this,
            [this] { whenNoDialogIsOpen(this, [this] { finishJob(); }); });
    connect(&document, &Document::frameArrived, this, &Programmer::followFrame);
    connect(&document, &Document::opened, this, [this] {
        setFault({}, {});
        reloadTimer_.start(); // The file may have changed while another run was shown.
    });
    connect(&document, &Document::replaced, this, [this] { links_.clear(); });
    // Editors often save in two steps, or by replacing the file, so its folder is watched too.
    reloadTimer_.setSingleShot(true);
    reloadTimer_.setInterval(150);
    connect(&reloadTimer_, &QTimer::timeout, this, &Programmer::reload);
    connect(&files_, &QFileSystemWatcher::fileChanged, &reloadTimer_, qOverload<>(&QTimer::start));
    connect(&files_, &QFileSystemWatcher::directoryChanged, &reloadTimer_,
            qOverload<>(&QTimer::start));
}

Programmer::~Programmer() { pool_.waitForDone(); }

std::string Programmer::unusedName(const std::string& wanted) const {
    std::string unused = wanted;
    for (int number = 2; document_->contents().runs.contains("program/" + unused); ++number) {
        unused = wanted + '_' + std::to_string(number);
    }
    return unused;
}

// Two students' files may both be called main.py, and must not share a run.
std::string Programmer::nameForFile(const QString& path) const {
    for (const auto& [id, link] : links_) {
        if (QFileInfo(link.path) == QFileInfo(path)) {
            return id.substr(id.find('/') + 1);
        }
    }
    const std::string name = programNameOf(path);
    return links_.contains("program/" + name) ? unusedName(name) : name;
}

void Programmer::startNew(const std::string& name, const QString& source,
                          const simcore::Settings* values) {
    const simcore::Scenario& scenario =
        simcore::programScenario(unusedName(name), source.toStdString());
    simcore::Settings settings = scenario.defaults();
    for (const simcore::Parameter& parameter : scenario.parameters) {
        try {
            settings.set(parameter.name, values != nullptr ? values->value(parameter.name)
                                                           : parameter.defaultValue);
        } catch (const simcore::BadInput&) {
            continue; // It keeps its default.
        }
    }
    Run fresh(scenario);
    fresh.recording.restart(settings, 1);
    player_->pause();
    document_->insert(Contents(fresh), TR("undo", "New program"));
    emit editorWanted();
}

void Programmer::openFile(const QString& path) {
    const QString text = readProgramFile(path);
    // The run starts from an empty version, so that a text with a fault can be opened too.
    const simcore::Scenario& empty = simcore::programScenario(nameForFile(path), "");
    player_->pause();
    const bool wasBlank = document_->contents().runs.empty() && !document_->isModified() &&
                          document_->origin().path.isEmpty();
    if (document_->contents().has(empty)) {
        document_->open(empty);
    } else {
        document_->insert(Contents(Run(empty)), TR("undo", "Insertion of a file"));
    }
    follow(path, text);
    document_->setDraft(text);
    emit reloaded();
    compile();
    job_->fillsBlankDocument = wasBlank;
    emit editorWanted();
}

void Programmer::saveAs(const QString& path) {
    const QString text = document_->run().programText();
    writeFile(path, text.toUtf8());
    follow(path, text);
}

QString Programmer::filePath() const {
    const auto link = links_.find(document_->scenario().id);
    return link != links_.end() && !document_->showsLessonRun() ? link->second.path : QString();
}

QString Programmer::fileNameOf(const simcore::Scenario& program) const {
    const auto link = links_.find(program.id);
    return link != links_.end() ? QFileInfo(link->second.path).fileName()
                                : QString::fromStdString(program.program->name + ".py");
}

void Programmer::follow(const QString& path, const QString& text) {
    const QFileInfo file(path);
    links_[document_->scenario().id] = {file.absoluteFilePath(), text};
    files_.addPaths({file.absoluteFilePath(), file.absolutePath()});
    emit changed();
}

void Programmer::reload() {
    const QString path = filePath();
    if (path.isEmpty() || !QFileInfo::exists(path)) {
        return;
    }
    try {
        const QString text = readProgramFile(path);
        const bool isNew = text != links_.at(document_->scenario().id).text;
        follow(path, text);
        if (isNew) {
            document_->setDraft(text);
            emit reloaded();
            compile();
        }
    } catch (const simcore::BadInput& error) {
        document_->notices().post(error.message());
    }
}

void Programmer::writeToFiles() {
    for (const auto& [id, own] : document_->contents().runs) {
        writeToFile(own);
    }
}

// What another editor has saved in the meantime is never overwritten. It is about to be reloaded.
void Programmer::writeToFile(const Run& written) {
    const auto found = links_.find(written.scenario().id);
    if (found == links_.end()) {
        return;
    }
    try {
        Link& link = found->second;
        const QString text = written.programText();
        if (link.text != text &&
            (!QFileInfo::exists(link.path) || readProgramFile(link.path) == link.text)) {
            writeFile(link.path, text.toUtf8());
            link.text = text;
            files_.addPath(link.path); // The file that was watched has been replaced.
        }
    } catch (const simcore::BadInput& error) {
        document_->notices().post(error.message());
    } catch (const Failure& error) {
        document_->notices().post(simcore::symbols("%1").with(reasonFor(error).toStdString()));
    }
}

void Programmer::run() {
    if (document_->scenario().isEditable()) {
        if (!document_->showsLessonRun()) {
            writeToFile(document_->run());
        }
        compile();
        job_->playsFromStart = true;
    }
}

void Programmer::compile() {
    emit aboutToRun();
    job_ = {&document_->scenario(), document_->run().programText()};
    compiling_.setFuture(QtConcurrent::run(
        &pool_, [name = job_->base->program->name, source = job_->text.toStdString()]() -> Outcome {
            try {
                return &simcore::programScenario(name, source);
            } catch (const simcore::BadProgram& error) {
                return error.fault();
            }
        }));
    emit changed();
}

void Programmer::finishJob() {
    if (!job_ || !compiling_.isFinished()) {
        return;
    }
    const Job job = *std::exchange(job_, {});
    const Outcome outcome = compiling_.result();
    const bool isUntouched = job.fillsBlankDocument && job.base == &document_->scenario() &&
                             document_->run().programText() == job.text;
    if (job.base != &document_->scenario()) {
        emit changed(); // Another run is shown by now. The text waits in its draft.
    } else if (const auto* fault = std::get_if<simcore::ProgramFault>(&outcome)) {
        player_->pause();
        setFault(*fault, job.text);
    } else {
        const simcore::Scenario& version = *std::get<const simcore::Scenario*>(outcome);
        const QString typedSince = document_->run().programText();
        const bool wasPlaying = player_->isPlaying();
        // After a version that failed early, go on to the step that it was meant to reach.
        const bool wasCutShort = aimedAt_.first == job.base &&
                                 document_->step() == document_->recording().current().length;
        aimedAt_ = {&version,
                    std::min(document_->lastShown(),
                             std::max(document_->step(), wasCutShort ? aimedAt_.second : 0))};
        setFault({}, {});
        if (&version != job.base) {
            document_->edit(TR("undo", "Change of the program"), [&](Run& edited) {
                edited.step = aimedAt_.second;
                openVersion(edited, version);
                if (typedSince != job.text) {
                    edited.drafts[&version] = typedSince;
                }
            });
        }
        if (wasPlaying || (job.playsFromStart && document_->step() == 0)) {
            player_->play();
        }
    }
    if (isUntouched) {
        document_->undoHistory().clear();
        document_->markSaved({}, document_->version());
    }
}

void Programmer::followFrame() {
    const Frame& frame = *document_->frame();
    const std::pair place(document_->recording().script().fingerprint(), frame.now.step);
    const bool isInText = fault_ && !faultAt_;
    if (frame.fault && frame.scenario->isEditable() && !isInText && faultAt_ != place) {
        setFault(frame.fault, QString::fromStdString(frame.scenario->program->source));
        faultAt_ = place;
    } else if (faultAt_ && !frame.fault &&
               (faultAt_->first != place.first || faultAt_->second < place.second)) {
        setFault({}, {}); // It stays while the user steps back to look for its cause.
    }
}

void Programmer::setFault(std::optional<simcore::ProgramFault> fault, const QString& text) {
    fault_ = std::move(fault);
    faultyText_ = text;
    faultAt_.reset();
    emit changed();
    if (fault_) {
        emit faulted();
    }
}

} // namespace ui
