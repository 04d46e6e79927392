// Somebody who tries everything at random. PASSO_SEED and PASSO_ACTIONS give another or a longer
// run.
#include "controls/value_field.h"
#include "engine/random.h"
#include "saving/file_commands.h"
#include "text/wording.h"
#include "ui/user.h"

#include <QDirIterator>
#include <QDockWidget>
#include <QLineEdit>
#include <QTemporaryDir>

#include <iostream>

namespace test {
namespace {

class RandomUser {
public:
    explicit RandomUser(std::uint64_t seed) : random_(simcore::scramble(seed)) {
        // So little that keyframes and plots have to thin out all the time.
        user_.document().frames().setHistoryBudget(16);
        QObject::connect(&answerer_, &QTimer::timeout, [this] { answerQuestion(); });
        answerer_.start(5);
    }

    void act() {
        const std::initializer_list<std::pair<int, void (RandomUser::*)()>> habits{
            {28, &RandomUser::pressKey},    {1, &RandomUser::dragByKeys},
            {1, &RandomUser::changeLook},   {8, &RandomUser::play},
            {8, &RandomUser::scrub},        {14, &RandomUser::edit},
            {12, &RandomUser::drag},        {5, &RandomUser::switchScenario},
            {5, &RandomUser::followLesson}, {4, &RandomUser::moveDock},
            {5, &RandomUser::useFiles},     {5, &RandomUser::writeNote},
            {3, &RandomUser::manageRun},    {1, &RandomUser::logOut}};
        mayDelete_ = false;
        answersYes_ = random_.wholeBetween(0, 1) == 0;
        int draw = random_.wholeBetween(0, 99);
        (this->*std::ranges::find_if(habits, [&draw](const auto& habit) {
                    return (draw -= habit.first) < 0;
                })->second)();
        user_.bench().player.pause();
        user_.settle();
    }

    /// What differs from a fresh replay, if anything.
    QString fault() {
        const ui::Frame& frame = user_.frame();
        const simcore::Script& script = user_.document().recording().script();
        const simcore::Simulation fresh = stateOf(script, user_.document().step());
        if (frame.now.step != user_.document().step() || frame.hash != fresh.hash()) {
            return "the state";
        }
        const simcore::Scene scene = fresh.scene(frame.selected);
        if (!std::ranges::equal(scene.discs, frame.now.scene->discs, {}, &simcore::Disc::centre,
                                &simcore::Disc::centre) ||
            (scene.cells && scene.cells->cells != frame.now.scene->cells->cells)) {
            return "the scene";
        }
        for (const simcore::Parameter& parameter : script.scenario().parameters) {
            const auto* field = user_.window().findChild<QLineEdit*>(parameter.name.c_str());
            const auto* number = std::get_if<double>(&fresh.settings().value(parameter.name));
            if (parameter.name == user_.document().run().hidden()) {
                continue;
            }
            if (field != nullptr && number != nullptr && field->text() != ui::sayExactly(*number) &&
                field->text() != ui::sayNumber(*number, 4) &&
                field->text() != "≈" + ui::sayNumber(*number, 3)) {
                return "the form: " + field->objectName() + ' ' + field->text();
            }
        }
        return lostNote() + faultInPlot(script);
    }

    [[nodiscard]] QString lastAction() const { return did_; }

private:
    template <class List> const auto& anyOf(const List& list) {
        return list[random_.wholeBetween(0, static_cast<int>(list.size()) - 1)];
    }

    QString faultInPlot(const simcore::Script& script) {
        const ui::Samples* plotted =
            user_.frame().find(ui::Purpose::plot, ui::Probe::Kind::quantities);
        if (plotted == nullptr || !plotted->exact || plotted->steps.empty()) {
            return {};
        }
        const auto row = static_cast<std::size_t>(
            random_.wholeBetween(0, static_cast<int>(plotted->steps.size()) - 1));
        simcore::Values expected = stateOf(script, plotted->steps[row]).quantities();
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const double shown = plotted->at(row, i);
            const ui::ExerciseMarks& marks = user_.document().viewState().exercise;
            if (ui::isWithheld({false, i}, user_.document().run()) ||
                (marks.withholdsTheory && script.scenario().quantities[i].isTheory())) {
                expected[i] = qQNaN();
            }
            if (shown != expected[i] && !(std::isnan(shown) && std::isnan(expected[i]))) {
                return QString("the plot of %1: %2 at step %3 is %4, not %5")
                    .arg(script.scenario().id.c_str(), script.scenario().quantities[i].name.c_str())
                    .arg(plotted->steps[row])
                    .arg(shown, 0, 'g', 17)
                    .arg(expected[i], 0, 'g', 17);
            }
        }
        return {};
    }

    void pressKey() {
        static const QStringList keys =
            QString("Right Left Shift+Right Shift+Left Ctrl+Left Home End Ctrl+Z Ctrl+Z Ctrl+Z "
                    "Ctrl+Y Ctrl+Y . , C Shift+C Ctrl+Up "
                    "Ctrl+Down Ctrl+Del Ctrl+R N Shift+N V 1 2 R A T L E G F M PgDown PgUp F5 Esc "
                    "Esc B O P S + - Alt+1 Alt+2 Alt+3 "
                    "Alt+4 Alt+5 J D Ctrl+3 Ctrl+4 Ctrl+5")
                .split(' ');
        user_.viewport().clearFocus(); // The crosshair would keep the arrow keys.
        user_.viewport().setFocus();
        did_ = anyOf(keys);
        mayDelete_ = did_ == "Ctrl+Z" || did_ == "Ctrl+Y";
        user_.press(did_);
    }

    void play() {
        did_ = "play";
        // To a step, and not for a time, so that a seed gives the same run on every machine.
        ui::Player& player = user_.bench().player;
        player.setSpeed({16});
        if (random_.wholeBetween(0, 3) == 0 && user_.document().step() < 30) {
            player.playBackwards();
        } else {
            player.playTo(user_.document().step() + random_.wholeBetween(1, 12));
        }
        user_.waitForPause();
    }

    void scrub() {
        did_ = "scrub";
        // Several at once, so that one seek overtakes another.
        for (int i = 0; i < 3; ++i) {
            user_.bench().player.goTo(random_.wholeBetween(0, 200));
        }
    }

    void edit() {
        if (user_.document()
                .scenario()
                .parameters.empty()) { // An exercise's program may have none.
            return;
        }
        const simcore::Parameter& parameter = anyOf(user_.document().scenario().parameters);
        did_ = "edit " + QString::fromStdString(parameter.name);
        const auto* start = std::get_if<double>(&parameter.defaultValue);
        if (parameter.name == user_.document().run().hidden()) {
            return;
        }
        if (start == nullptr || user_.bench().lecture.isPresenting()) {
            if (!parameter.choices.empty()) {
                user_.document().setParameters({{parameter.name, anyOf(parameter.choices).name}});
            }
            return;
        }
        // Near the default, or a run may get too large to replay after each action.
        const double value = std::clamp((*start == 0 ? 1 : *start) * random_.between(0.3, 1.5),
                                        parameter.range.min, parameter.range.max);
        if (user_.find<QDockWidget>("parametersDock").isFloating()) {
            user_.window().findChild<QAction*>("defaultLayout")->trigger();
        }
        for (const char* name : {"dock_plot", "dock_parameters"}) {
            user_.window().findChild<QAction*>(name)->trigger();
        }
        user_.settle();
        auto& field = user_.find<QLineEdit>(parameter.name.c_str());
        field.setFocus();
        field.selectAll();
        user_.type(ui::sayExactly(
            parameter.type == simcore::ParameterType::integer ? std::ceil(value) : value));
        user_.press("Return");
        if (!ui::labelOfRefusedField().isEmpty()) { // A lower limit can't exceed its upper one.
            user_.press("Escape");
        }
    }

    void drag() {
        did_ = "drag";
        ui::Viewport& viewport = user_.viewport();
        const auto anywhere = [&] {
            return QPoint(random_.wholeBetween(1, viewport.width() - 2),
                          random_.wholeBetween(1, viewport.height() - 2));
        };
        const auto& discs = user_.frame().now.scene->discs;
        const QPoint first = discs.empty() ? anywhere() : user_.onScreen(anyOf(discs).centre);
        user_.drag(viewport,
                   {viewport.rect().contains(first) ? first : anywhere(), anywhere(), anywhere()});
    }

    void dragByKeys() {
        did_ = "crosshair";
        user_.viewport().setFocus();
        user_.press("J Return Down Left Return Escape");
    }

    void changeLook() {
        static const QStringList looks{"lightTheme", "darkTheme", "projectorTheme", "textSize100",
                                       "textSize130"};
        did_ = anyOf(looks);
        user_.window().findChild<QAction*>(did_)->trigger();
    }

    void switchScenario() {
        const simcore::Scenario& scenario = anyOf(simcore::catalog());
        did_ = scenario.id.c_str();
        user_.document().open(scenario);
    }

    void followLesson() {
        did_ = "link";
        if (user_.bench().study.lesson() == nullptr) { // A program that was kept has none.
            return;
        }
        std::string hidden;
        const auto& setups = user_.lesson().setups;
        ui::Setup setup =
            std::next(setups.begin(), random_.wholeBetween(0, static_cast<int>(setups.size()) - 1))
                ->second;
        setup.step = std::min<Step>(setup.step, 200);
        if (random_.wholeBetween(0, 3) == 0) {
            const ui::Exercise& exercise = anyOf(user_.lesson().exercises);
            setup = exercise.start;
            setup.step = std::min<Step>(setup.step, 200);
            const auto* task = std::get_if<ui::NumberTask>(&exercise.task);
            hidden = task != nullptr ? task->hidden : "";
        }
        user_.bench().study.follow(setup, hidden);
    }

    void moveDock() {
        QDockWidget* dock = anyOf(user_.window().findChildren<QDockWidget*>());
        did_ = dock->objectName();
        if (!user_.bench().lecture.isPresenting()) {
            dock->setFloating(!dock->isFloating());
            dock->raise();
        }
    }

    void writeNote() {
        did_ = "note";
        if (user_.bench().lecture.isPresenting()) {
            return;
        }
        user_.window().findChild<QAction*>("defaultLayout")->trigger();
        user_.viewport().setFocus();
        user_.press("M");
        user_.find("bookmarkNote").setFocus();
        notes_ << QString("note %1.").arg(++made_);
        user_.type(notes_.last());
    }

    void manageRun() {
        static const QStringList actions{"keepRun", "keepRun", "ownRun", "removeRun"};
        did_ = anyOf(actions);
        user_.window().findChild<QAction*>(did_)->trigger();
    }

    void useFiles() {
        static const QStringList actions{"save", "save",   "saveAs", "open",
                                         "join", "insert", "new",    "share"};
        did_ = files_.empty() ? "saveAs" : anyOf(actions);
        ui::FileCommands& commands = user_.window().fileCommands();
        const QString fresh = folder_.filePath(QString("%1.passo").arg(++made_));
        // Joining files again and again would double the bookmarks each time.
        const auto isSmall = [](const QString& path) { return QFileInfo(path).size() < 100'000; };
        const QString some = files_.empty() ? fresh : anyOf(files_);
        bool succeeded = true;
        if (did_ == "save" && !user_.document().origin().path.isEmpty()) {
            succeeded = commands.saver().save();
        } else if (did_.startsWith("save")) {
            succeeded = commands.saver().saveAs(fresh);
            files_ << fresh;
        } else if (did_ == "share") {
            succeeded = commands.saver().share(fresh) && !bytesOf(fresh).contains("note ") &&
                        QFile::remove(fresh);
        } else if (did_ == "new" || !isSmall(some)) {
            commands.startNew();
        } else if (did_ == "insert") {
            commands.insert(some);
        } else {
            commands.open(did_ == "join" ? QStringList{some, files_.last()} : QStringList{some});
        }
        if (!succeeded) {
            qFatal("A file could not be written as it should.");
        }
        if (files_.size() > 4 && files_.first() != user_.document().origin().path) {
            mayDelete_ = QFile::remove(files_.takeFirst());
        }
    }

    /// What the document holds must be in its file or in the autosave, should Passo end now.
    void logOut() {
        did_ = "log out";
        std::ignore = user_.window().fileCommands().mayLogOut(false);
        const QString& path = user_.document().origin().path;
        QByteArray stored = path.isEmpty() ? QByteArray() : bytesOf(path);
        QDirIterator files(usersDataFolder(), {"*.passo"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            stored += bytesOf(files.next());
        }
        for (const ui::Bookmark& bookmark : user_.document().bookmarks()) {
            if (!stored.contains(bookmark.note.toUtf8())) {
                qFatal("A note would be lost in a crash.");
            }
        }
    }

    void answerQuestion() {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            const auto yes =
                box->button(QMessageBox::Yes) != nullptr ? QMessageBox::Yes : QMessageBox::Discard;
            mayDelete_ = mayDelete_ || answersYes_;
            box->done(answersYes_ ? yes : QMessageBox::Cancel);
        }
    }

    /// Whatever was typed and not deleted is in the document or in one of the user's files.
    QString lostNote() {
        QByteArray kept;
        for (const ui::Bookmark& bookmark : user_.document().bookmarks()) {
            kept += bookmark.note.toUtf8();
        }
        // A note that the user has taken out of the document may go from its file with the next
        // save.
        if (mayDelete_) {
            notes_.removeIf([&](const QString& note) { return !kept.contains(note.toUtf8()); });
        }
        for (const QString& path : std::as_const(files_)) {
            kept += bytesOf(path);
        }
        const auto lost = std::ranges::find_if(
            notes_, [&](const QString& note) { return !kept.contains(note.toUtf8()); });
        return lost != notes_.end() ? "the loss of " + *lost : QString();
    }

    QTemporaryDir folder_;
    User user_{"sand/pile"};
    simcore::Random random_;
    QString did_;
    QTimer answerer_;
    bool answersYes_ = false;
    bool mayDelete_ = false; ///< Whether the user has asked for, or agreed to, a deletion.
    QStringList notes_;      ///< All that were typed and not deleted.
    QStringList files_;
    int made_ = 0;
};

} // namespace

class RandomTest : public QObject {
    Q_OBJECT
private slots:
    static void formPlotAndSceneAlwaysAgreeWithAFreshReplay() {
        RandomUser user(qEnvironmentVariable("PASSO_SEED", "1").toULongLong());
        const int actions = qEnvironmentVariable("PASSO_ACTIONS", "400").toInt();
        for (int action = 1; action <= actions; ++action) {
            user.act();
            const QString fault = user.fault();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("%1, after action %2: %3")
                                                     .arg(fault)
                                                     .arg(action)
                                                     .arg(user.lastAction())));
            if (action % 2000 == 0) { // Linux tells the pages in memory, as the second number.
                std::cout << action << " actions, "
                          << bytesOf("/proc/self/statm").split(' ').value(1).toInt() / 256
                          << " MB\n"
                          << std::flush;
            }
        }
    }
};

const bool randomAdded = addSuite<RandomTest>("random");

} // namespace test

#include "random_test.moc"
