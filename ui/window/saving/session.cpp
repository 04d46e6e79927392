#include "saving/session.h"

#include "settings/preferences.h"
#include "storage/document_file.h"

#include <QSettings>

namespace ui {
namespace {

/// A lesson's run with long brush strokes would make every change of a setting slow.
constexpr qsizetype largestLessonRun = 1 << 20;

} // namespace

Session::Session(Workbench& bench) : bench_(&bench) {
    timer_.setSingleShot(true);
    timer_.setInterval(2000);
    connect(&timer_, &QTimer::timeout, this, &Session::save);
    const auto soon = qOverload<>(&QTimer::start);
    connect(&bench.document, &Document::changed, &timer_, soon);
    connect(&bench.document, &Document::drafted, &timer_, soon);
    connect(&bench.document, &Document::historyChanged, &timer_, soon);
    connect(&bench.study, &Study::changed, &timer_, soon);
}

void Session::save() const {
    const Document& document = bench_->document;
    const Study& study = bench_->study;
    const QByteArray lessonRun =
        document.showsLessonRun() ? writeDocument(Contents(document.run()), FileFormat::recording)
                                  : QByteArray();
    preferences::setScenario(document.scenario());
    QSettings settings;
    settings.beginGroup("session");
    settings.setValue("document", document.origin().path);
    settings.setValue("course", study.course()->path);
    settings.setValue("lesson", study.lesson() != nullptr ? study.lesson()->id : QString());
    settings.setValue("exercise", study.exercise() != nullptr ? study.exercise()->name : QString());
    settings.setValue("branch", hashText(document.recording().script().fingerprint()));
    settings.setValue("step", qint64{document.step()});
    settings.setValue("lesson_run",
                      lessonRun.size() <= largestLessonRun ? lessonRun : QByteArray());
    settings.setValue("lesson_purpose",
                      document.showsLessonRun() ? document.lessonRun()->purpose : QString());
    settings.sync();
}

void Session::restore() {
    Document& document = bench_->document;
    QSettings settings;
    settings.beginGroup("session");
    const Text notice = reopenDocument(settings.value("document").toString());
    // The preferences know only the built-in scenarios.
    const auto own =
        document.contents().runs.find(QSettings().value("scenario").toString().toStdString());
    const simcore::Scenario& scenario =
        own != document.contents().runs.end() ? own->second.scenario() : preferences::scenario();
    Study& study = bench_->study;
    const CoursePtr added = study.shelf().find(settings.value("course").toString());
    const CoursePtr course = added ? added : study.shelf().courses().back();
    study.showScenario(scenario);
    const Lesson* onScenario = course->lessonOn(scenario);
    study.turnTo(
        course,
        settings.value("lesson", onScenario != nullptr ? onScenario->id : QString()).toString(),
        settings.value("exercise").toString());
    try {
        const DocumentFile lessonRun = readDocument(settings.value("lesson_run").toByteArray());
        document.setUpLesson(
            {lessonRun.contents.openRun(), settings.value("lesson_purpose").toString()});
        study.followEdition();
    } catch (const simcore::BadInput&) { // The user's own run was shown.
        goBackToStep(settings.value("branch").toString(), settings.value("step").toLongLong());
    }
    if (!notice.empty()) {
        document.notices().post(notice);
    }
}

Text Session::reopenDocument(const QString& path) {
    if (path.isEmpty()) {
        return {};
    }
    try {
        const DocumentFile file = openDocument(path);
        bench_->document.replace(file.contents, {file.path, file.digest, file.contents}, true);
        return file.corrections;
    } catch (const simcore::BadInput& error) {
        return error.message();
    }
}

// The branch is known by its script, because it may have been discarded with the last changes.
void Session::goBackToStep(const QString& past, Step step) {
    Document& document = bench_->document;
    const auto isIt = [&past](const simcore::Branch& branch) {
        return hashText(branch.script->fingerprint()) == past;
    };
    const std::vector<simcore::Branch>& branches = document.recording().branches();
    if (isIt(document.recording().current())) {
        document.seek(step);
    } else if (const auto found = std::ranges::find_if(branches, isIt); found != branches.end()) {
        document.switchTo(found->id, step);
    }
}

} // namespace ui
