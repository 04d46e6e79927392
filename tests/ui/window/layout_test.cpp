// Every scenario and every panel on small and large screens. 4K at 200% is laid out as 1920 × 1080.
#include "chapters/chapter_panel.h"
#include "files/output_file.h"
#include "lesson/marks_dialog.h"
#include "plots/plot_view.h"
#include "ui/user.h"
#include "ui/window/layout_faults.h"

#include <QClipboard>
#include <QDockWidget>
#include <QSettings>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTranslator>

namespace test {
namespace {

/// Makes each of Passo's texts twice as long, as a wordy language might.
class Doubler final : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        static const QRegularExpression placeholder("%[1-9n]|&");
        return *context == 'Q' ? QString() : source + (' ' + QString(source).remove(placeholder));
    }
};

class Inspector {
public:
    Inspector(const QString& language, QSize size, int textPercent)
        : size_(size), mayElide_(language == "doubled") {
        QSettings().clear();
        QSettings().setValue("text_percent", textPercent);
        if (mayElide_) {
            QCoreApplication::installTranslator(&doubler_);
        }
        user_.emplace("sand/pile", mayElide_ ? "en" : qPrintable(language), false, size);
        user_->window().setUpdatesEnabled(false); // Only places count here, and painting is slow.
        user_->choose("viewMenu", user_->window().findChild<QAction*>("defaultLayout")->text());
    }

    [[nodiscard]] User& user() { return *user_; }
    [[nodiscard]] QString faults() const { return faults_.values().join("; "); }

    void inspect(const QString& moment) {
        // Layouts settle from the inside outwards, an event at a time.
        for (int i = 0; i < 4; ++i) {
            QCoreApplication::processEvents();
        }
        const QWidget* dialog = QApplication::activeModalWidget();
        dialog = dialog != nullptr ? dialog : user_->window().findChild<ui::MarksDialog*>();
        const QWidget& window = dialog != nullptr ? *dialog : user_->front();
        QStringList found = faultsOfWidgets(window, mayElide_);
        if (window.width() > size_.width() || window.height() > size_.height()) {
            found << "larger than the screen";
        }
        if (dialog == nullptr) {
            found << faultsOfScene();
        }
        for (const QString& fault : found) {
            if (!faults_.contains(fault)) {
                faults_ << fault;
                qWarning().noquote()
                    << user_->document().scenario().id.c_str() << moment + ':' << fault;
            }
        }
    }

private:
    QStringList faultsOfScene() {
        const auto areaOf = [](const QWidget& widget) { return widget.width() * widget.height(); };
        const auto shownPicture = user_->viewport().shownPicture();
        QStringList found = faultsOfCaptions(mayElide_, [&](ui::Canvas& canvas) {
            shownPicture.picture.paint(canvas, shownPicture.whole);
        });
        if (const auto& plot = *user_->front().findChild<ui::PlotView*>();
            !plot.visibleRegion().isEmpty()) {
            found << faultsOfCaptions(
                mayElide_, [&](ui::Canvas& canvas) { plot.chart().paint(canvas, plot.rect()); });
        }
        // For studying, the lesson gets the whole height, and the scene must only keep its width.
        const bool isStudying = user_->window().findChild<ui::ChapterPanel*>()->isFolded();
        // In a code exercise, it shares that with both the lesson and the editor.
        const double share = user_->document().scenario().isEditable() ? 0.33 : 0.42;
        if (isStudying && !mayElide_ && user_->viewport().width() < share * size_.width()) {
            found << "the scene is too narrow";
        }
        for (const QDockWidget* dock : user_->front().findChildren<QDockWidget*>()) {
            if (!mayElide_ && !isStudying && !dock->visibleRegion().isEmpty() &&
                areaOf(*dock->widget()) >= areaOf(*user_->viewport().parentWidget())) {
                found << "larger than the scene: " + dock->objectName();
            }
        }
        return found;
    }

    QSize size_;
    bool mayElide_;
    Doubler doubler_;
    std::optional<User> user_;
    QSet<QString> faults_;
};

void inspectImport(Inspector& inspector) {
    QGuiApplication::clipboard()->setText("t (s);x (furlong)\n0;0,5\n0,1;oops\n0,2;0,3\n");
    inspector.user().press("Ctrl+V");
    QVERIFY(QApplication::activeModalWidget() != nullptr);
    inspector.inspect("import");

    inspector.user().press("Return");
    inspector.inspect("import refused");
    inspector.user().press("Escape");
}

void inspectMarks(Inspector& inspector) {
    User& user = inspector.user();
    ui::Study& study = user.bench().study;
    study.progress().record(*study.lesson(), study.lesson()->exercises.front(), 1.0, true);
    const QTemporaryDir folder;
    ui::writeFile(folder.filePath("a.handin"), ui::writeHandIn(study.progress().work()));
    chooseTheFile(folder.path());
    user.window().findChild<QAction*>("markHandIns")->trigger();
    user.find<QTableWidget>("marks").setCurrentCell(0, 3);
    inspector.inspect("marks");
    delete user.window().findChild<ui::MarksDialog*>();
}

void inspectPresentation(Inspector& inspector, QSize size) {
    User& user = inspector.user();
    user.bench().lecture.goToBookmark(0);
    user.document().edit({}, [](ui::Run& run) {
        run.pins.parameters = {"mass", "integrator", "drive_frequency"};
        run.pins.controls.insert(ui::Control::plot);
    });
    user.document().editContents({}, [](ui::Contents& contents) {
        contents.bookmarks.front().question =
            ui::say(simcore::findScenario("forces/spring").summary);
    });
    user.bench().lecture.changeBookmark(
        [](ui::Bookmark& slide) { slide.choices << "Yes" << "No"; });
    user.press("Ctrl+7");
    inspector.inspect("writing a question");
    user.bench().lecture.setPresenting(true);
    user.settle();
    user.front().showNormal();
    user.front().resize(size);
    user.settle();
    inspector.inspect("presenting");
    user.bench().walker.enter(0);
    user.settle();
    inspector.inspect("presenting a phase");
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    static void theFirstStartIsCalm() {
        QSettings().clear();
        User user("sand/pile", "en", false);
        const auto onView = [&] {
            QStringList names;
            for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
                if (!dock->visibleRegion().isEmpty()) {
                    names << dock->objectName().chopped(4);
                }
            }
            names.sort();
            return names;
        };
        const QStringList calm{"chapters", "lesson", "parameters"};
        QCOMPARE(onView(), calm);
        for (const QString name : {"step", "plot", "table", "sweep", "bookmarks"}) {
            user.click(qPrintable(name + "Switch"));
            QVERIFY(onView().contains(name));
            user.click(qPrintable(name + "Switch"));
            QCOMPARE(onView(), calm);
        }
    }

    static void aLayoutFromALargeScreenMakesRoomOnASmallOne() {
        User user("forces/spring", "en", true, {1920, 1080});
        user.press("Ctrl+4");
        user.window().resize(1024, 768);
        waitUntil([&] { return user.window().width() == 1024; });
        user.settle();
        QVERIFY(user.viewport().width() > 430);
    }

    static void nothingIsClippedAndTheSceneIsLargest_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("textPercent");
        for (const char* language : {"en", "it", "de", "ko", "ja", "doubled"}) {
            for (const QSize size : {QSize(1024, 768), QSize(1366, 768), QSize(1920, 1080)}) {
                // Less a title bar and a task bar.
                QTest::addRow("%s at %d", language, size.width())
                    << language << size - QSize(0, 68) << 100;
            }
        }
        QTest::newRow("de at 1366, larger") << "de" << QSize(1366, 700) << 130;
        QTest::newRow("it at 1920, largest") << "it" << QSize(1920, 1012) << 200;
    }

    static void nothingIsClippedAndTheSceneIsLargest() {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        QFETCH(const int, textPercent);
        Inspector inspector(language, size, textPercent);
        User& user = inspector.user();
        inspector.inspect("at first");
        user.bench().study.progress().setStudent("Kim");
        user.press("Ctrl+4 Escape");
        // The tight rows visit every scenario. The others take turns, unless they are asked for
        // all.
        const bool visitsAll = size.width() == 1024 || textPercent > 100 ||
                               qEnvironmentVariableIsSet("PASSO_ALL_LAYOUTS");
        static std::size_t turn = 0;
        std::size_t place = ++turn;
        for (const simcore::Scenario& scenario : simcore::catalog()) {
            if (place++ % 4 != 0 && !visitsAll) {
                continue;
            }
            user.document().open(scenario);
            user.press("Shift+Right N Ctrl+2 Escape");
            inspector.inspect("selected");
            user.press(".");
            inspector.inspect("in a phase");
            user.press("Escape Ctrl+2");
            user.bench().study.openExercise(user.lesson().exercises.back().name);
            user.settle();
            inspector.inspect("in an exercise");
            user.find<QToolButton>("foldChapters").click();
        }
        user.document().open(simcore::findScenario("forces/spring"));
        user.press("Ctrl+R Ctrl+Right Shift+Left");
        user.document().setParameters({{"mass", 2.0}});
        for (const char* keys : {"C E", "Shift+C", "Ctrl+5", "Ctrl+6", "M", "Ctrl+,", "Ctrl+G",
                                 "Ctrl+U", "Ctrl+E", "Ctrl+Shift+E", "Ctrl+T", "F1"}) {
            user.press(QString("Escape Escape ") + keys);
            inspector.inspect(keys);
        }
        user.press("Escape Escape");
        inspectImport(inspector);
        inspectMarks(inspector);
        user.document().open(simcore::findScenario("bodies/accelerated"));
        user.press("Ctrl+Shift+R Escape Shift+Right .");
        inspector.inspect("in a program");
        user.press("Escape");
        inspectPresentation(inspector, size);
        QCOMPARE(inspector.faults(), "");
    }
};

const bool layoutAdded = addSuite<LayoutTest>("layout");

} // namespace test

#include "layout_test.moc"
