// The built-in course, and the reading and checking of any course.

#include "authoring/authoring.h"
#include "authoring/check.h"
#include "files/output_file.h"
#include "marking/grading.h"
#include "reading/packed_course.h"
#include "reading/toml_file.h"
#include "text/language.h"
#include "ui/user.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace test {

namespace {

const ui::Course& builtInCourse() {
    static const ui::Course course = ui::openCourse(ui::Course::builtIn);
    return course;
}

QString problemsIn(const ui::Course& course) {
    QStringList lines;
    for (const ui::Problem& problem : ui::checkCourse(course)) {
        lines << problem.text();
    }
    return lines.join('\n');
}

/// Markdown without its code and formulas.
QString proseOf(QString markdown) {
    static const QRegularExpression other(R"(```[\s\S]*?```|`[^`\n]+`|\$\$[^$]+\$\$|\$[^$\n]+\$)");
    return markdown.remove(other);
}

QStringList allMatches(const QRegularExpression& pattern, const QString& text) {
    QStringList found;
    for (const auto& match : pattern.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

/// The rows of a grid that aren't empty.
std::set<int> rowsOfCells(const simcore::Script& script, Step step) {
    const simcore::CellImage image = *stateOf(script, step).scene().cells;
    std::set<int> rows;
    for (std::size_t i = 0; i < image.cells.size(); ++i) {
        if (image.cells[i] != 0) {
            rows.insert(static_cast<int>(i) / image.width);
        }
    }
    return rows;
}

/// The example course, with one thing replaced in one of its files.
QString problemsAfter(const QString& file, const QString& from, const QString& to) {
    const QTemporaryDir folder;
    ui::writeExampleCourse(folder.path());
    const QString path = folder.filePath("1-example/" + file);
    ui::writeFile(path, QString::fromUtf8(bytesOf(path)).replace(from, to).toUtf8());
    return problemsIn(ui::openCourse(folder.path()));
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT
private slots:
    static void init() { ui::switchLanguage("en"); }

    // This runs every stated number, every solution and every untouched start.
    static void theBuiltInCoursePassesItsCheck() {
        const QString problems = problemsIn(builtInCourse());
        QVERIFY2(problems.isEmpty(), qPrintable(problems));
    }

    // What a reading can't express: the time of a crest, a height, a distance and a period.
    static void theOtherFiguresAboutRunsHoldToo() {
        const ui::Lesson& water = *builtInCourse().lesson("waves/water");
        for (const QString run : {"small", "shallow", "tall"}) {
            const ui::Setup& setup = water.setups.at(run);
            const std::size_t probe =
                simcore::findQuantity(water.scenario->quantities, "probe_height");
            std::pair highest(0.0, 0.0);
            for (simcore::Simulation now(*setup.script); now.step() < setup.playTo; now.advance()) {
                highest = std::max(highest, {now.quantities()[probe], now.time()});
            }
            VERIFY_NEAR(highest.second, water.facts.at(run + "_time").stated, 0.005);
        }
        VERIFY_NEAR(water.facts.at("speed").stated,
                    water.facts.at("distance").stated / water.facts.at("small_time").stated, 0.005);

        const ui::Lesson& pile = *builtInCourse().lesson("sand/pile");
        const ui::Setup& still = pile.setups.at("settle");
        QCOMPARE(rowsOfCells(*still.script, still.playTo.value_or(still.step)).size(),
                 pile.facts.at("tall").stated);

        const ui::Lesson& life = *builtInCourse().lesson("sand/life");
        const ui::Setup& glider = life.setups.at("glider");
        QCOMPARE(*rowsOfCells(*glider.script, *glider.playTo).begin() -
                     *rowsOfCells(*glider.script, 0).begin(),
                 life.facts.at("travelled").stated);
        const simcore::Script& gun = *life.setups.at("gun").script;
        const auto period = static_cast<Step>(life.facts.at("period").stated);
        QCOMPARE(stateOf(gun, 2 * period).quantities()[0] - stateOf(gun, period).quantities()[0],
                 5);
    }

    static void everyScenarioAndChapterHasItsLesson() {
        const auto& lessons = builtInCourse().lessons;
        QCOMPARE(lessons.size(), simcore::catalog().size() + simcore::chapters().size());
        for (const simcore::Scenario& scenario : simcore::catalog()) {
            const ui::Lesson* lesson = builtInCourse().lesson(scenario.id.c_str());
            if (lesson == nullptr || lesson->scenario != &scenario) {
                QFAIL(("There is no lesson for " + scenario.id).c_str());
            }
            QVERIFY2(lesson->exercises.size() >= 2, scenario.id.c_str());
            const ui::Page& page = lesson->pages.at("en");
            const ui::PredictionText& folded = page.prediction.value();
            const qsizetype words = proseOf(page.body.markdown + folded.question.markdown +
                                            folded.trial.markdown + folded.rest.markdown)
                                        .simplified()
                                        .count(' ');
            QVERIFY2(words >= 200 && words <= 400,
                     qPrintable(lesson->id + ' ' + QString::number(words)));
            for (const auto& [name, text] : lesson->pages.at("en").exercises) {
                QVERIFY2(!text.hints.empty(), qPrintable(lesson->id + '/' + name));
            }
        }
    }

    static void theLanguagesAgreeAndTypeNoFigures() {
        const QRegularExpression acting(R"(\]\([^)]*\)|\{\{(?!label)[^}]*\}\})");
        const QRegularExpression figure(R"(\d[.,]\d|\d{3}|[2-9]\d|1[1-9])");
        const QRegularExpression paragraph(R"(\n\s*\n)");
        for (const ui::Lesson& lesson : builtInCourse().lessons) {
            QCOMPARE(lesson.pages.size(), ui::languages().size());
            const QString english = lesson.pages.at("en").source;
            for (const auto& [language, page] : lesson.pages) {
                QVERIFY2(allMatches(acting, page.source) == allMatches(acting, english),
                         qPrintable(page.file));
                QVERIFY2(page.source.count(paragraph) == english.count(paragraph),
                         qPrintable(page.file));
                QVERIFY2(!proseOf(page.source).remove(acting).contains(figure),
                         qPrintable(page.file));
            }
        }
    }

    static void aHiddenValueDependsOnTheNameAndOnlyItPasses() {
        for (const ui::Lesson& lesson : builtInCourse().lessons) {
            for (const ui::Exercise& exercise : lesson.exercises) {
                const auto* task = std::get_if<ui::NumberTask>(&exercise.task);
                std::set<double> given;
                for (int student = 0; task != nullptr && !task->hidden.empty() && student < 40;
                     ++student) {
                    const QString name = QString("Student %1").arg(student);
                    const double value = ui::startFor(exercise, name)->start().real(task->hidden);
                    given.insert(value);
                    QVERIFY(ui::judge(exercise, value, "  " + name.toUpper()).passed);
                    QVERIFY(!ui::judge(exercise, exercise.scenario().defaults().real(task->hidden),
                                       name)
                                 .passed);
                }
                QVERIFY(given.empty() || given.size() >= 5);
            }
        }
        // SHA-256 of "a\nplanet" picks this entry. Stored hand-ins rely on it.
        const ui::Exercise& planet =
            *builtInCourse().lesson("forces/projectile")->exercise("planet");
        QCOMPARE(ui::startFor(planet, "Ａ")->start().real("gravity"), 14.2);
    }

    static void theCheckNamesFileAndLine() {
        const std::initializer_list<std::array<const char*, 4>> cases{
            {"en.md", "(do:vacuum)", "(do:vacum)", "en.md:7: The link to “do:vacum” is broken"},
            {"en.md", "(do:vacuum)", "(lesson:none)", "en.md:7: The link"},
            {"en.md", "(do:vacuum)", "(file:///etc/passwd)", "en.md:7: The link"},
            {"en.md", "{{far}}", "{{fra}}",
             "en.md:7: lesson.toml has no “fra”. Did you mean “far”?"},
            {"en.md", "\\sin", "\\sinus", "en.md:5: A formula can't use “\\sinus”"},
            {"en.md", "\\theta}{g}", "\\theta{g}", "en.md:5: In this formula"},
            {"en.md", "Now let", "![](lesson.toml)",
             "en.md:11: The link to “lesson.toml” is broken. Passo can't"},
            {"en.md", "Now let", "$$\na\n$$\n| a |\n|-|\n| $\\b$ |", "en.md:16: A formula can't"},
            {"en.md", "Now let", "![a](../../a.png)",
             "en.md:11: The link to “../../a.png” is broken. It lies outside"},
            {"en.md", "(do:vacuum)", "(do: vacuum)", "en.md:7: “](do: vacuum)” would show"},
            {"en.md", "{{far}}", "{far}", "en.md:7: “{far}” would show"},
            {"en.md", "Now let", "$x + 1", "en.md:11: “$x” would show"},
            {"lesson.toml", "percent = 3", "", "tolerance: It is missing"},
            {"en.md", "@why same", "@hint", "The heading “### @why same” is missing"},
            {"en.md", "@solved", "solved", "This heading lacks its @"},
            {"en.md", "## Try", "| a | b | c |\n| - | - |\n\n## Try", "fewer columns"},
            {"en.md", "@planet", "@planets", "The heading “## @planet” is missing"},
            {"lesson.toml", "speed = 20", "sped = 20",
             "lesson.toml:6: start.set.sped: There is no parameter"},
            {"lesson.toml", "speed = 20", "speed = 2,5", "lesson.toml:6: This is not valid TOML"},
            {"lesson.toml", "speed = 20", "speed = nan", "lesson.toml:6: start.set.speed"},
            {"lesson.toml", "phase = 1", "fase = 1", "lesson.toml:22: do.inside.fase"},
            {"lesson.toml", "phase = 1", "phase = 99", "lesson.toml:19: That step has only"},
            {"lesson.toml", "[do.air]", "[do.air]\nfrom = \"inside\"", "in a circle"},
            {"lesson.toml", "40.77", "40.9", "lesson.toml:32: “far” is stated as 40.9"},
            {"lesson.toml", "40.77", "41.00", "“far” is stated as 41"},
            {"lesson.toml", "[numbers]",
             "[numbers]\na = { ratio = [\"a\", \"a\"], quantity = \"x\", value = 1 }",
             "numbers.a.ratio"},
            {"lesson.toml", "phase = 1", "against = \"none\"", "do.inside.against"},
            {"lesson.toml", "angle = 62", "angle = 80", "lesson.toml:36: The solution of “target”"},
            {"lesson.toml", "angle = 75", "angle = 62",
             "lesson.toml:36: “target” is solved without"},
            {"lesson.toml", "1.6,", "9.8,", "can be guessed"}};
        QCOMPARE(problemsAfter("en.md", "Now let", "**a** *b*, 3 < 4, `<br>`, \\$5 and <b>c</b>"),
                 "");
        QCOMPARE(problemsAfter("lesson.toml", "40.77", "41"), "");
        // Code within a line opens no block, and a heading in a block of code is none.
        QCOMPARE(problemsAfter("en.md", "Now let",
                               "```x = 1``` b\n\n~~~\n## @none\n~~~\n```\n~~~^~~\n~~~\n```\n"),
                 "");
        for (const auto& [file, from, to, named] : cases) {
            const QString problems = problemsAfter(file, from, to);
            QVERIFY2(problems.contains(named), qPrintable(named + ('\n' + problems)));
        }
    }

    static void filesFromWindowsEditorsWork() {
        const QTemporaryDir folder;
        ui::writeExampleCourse(folder.path());
        const auto saveAs = [&](const QString& name, const char* encoding, const QByteArray& mark) {
            const QString path = folder.filePath(name);
            ui::writeFile(
                path,
                mark + encoded(QString::fromUtf8(bytesOf(path)).replace('\n', "\r\n"), encoding));
        };
        saveAs("course.toml", "UTF-8", "\xef\xbb\xbf");
        saveAs("1-example/lesson.toml", "UTF-16LE", "\xff\xfe");
        saveAs("1-example/en.md", "UTF-8", "\xef\xbb\xbf");
        saveAs("1-example/de.md", "windows-1252", {});
        saveAs("1-example/ja.md", "CP932", {});
        const ui::Course course = ui::openCourse(folder.path());
        QCOMPARE(problemsIn(course), "");
        for (const auto& [language, page] : builtInCourse().lesson("forces/projectile")->pages) {
            QCOMPARE(course.lessons.at(0).pages.at(language).body.title, page.body.title);
        }
    }

    static void aLinkedFileOutsideTheFolderIsNotRead() {
        NEEDS_LINUX_FOR("symbolic links");
        const QTemporaryDir folder;
        ui::writeExampleCourse(folder.filePath("course"));
        ui::writeFile(folder.filePath("secret.md"), "# Secret");
        QVERIFY(QFile::remove(folder.filePath("course/1-example/de.md")));
        QVERIFY(
            QFile::link(folder.filePath("secret.md"), folder.filePath("course/1-example/de.md")));
        const ui::Course course = ui::openCourse(folder.filePath("course"));
        QVERIFY(!course.lessons.at(0).pages.contains("de"));
        QVERIFY(problemsIn(course).contains("de.md:1: It lies outside"));
        QVERIFY_THROWS_EXCEPTION(simcore::BadInput,
                                 ui::writeExampleCourse(folder.filePath("course")));
    }

    static void aShortNameInACodePageFollowsTheCoursesLanguage() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("1"));
        ui::writeFile(folder.filePath("course.toml"), "name = \"\x94\x67\x93\xae\"\n"); // Shift-JIS
        ui::writeFile(folder.filePath("1/lesson.toml"), "scenario = \"waves/string\"\n");
        ui::writeFile(folder.filePath("1/ja.md"), "# 弦\n");
        QCOMPARE(ui::openCourse(folder.path()).name, "波動");
    }

    static void aKeyInAnyScriptIsWrittenAsTomlReadsIt() {
        const QJsonObject values{{"ω", 2}, {"a.b", "c"}, {"plain_1", true}};
        QCOMPARE(ui::TomlFile("set = " + ui::tomlOf(values)).root()["set"].value(), values);
    }

    static void packingTakesTheImagesThatAreShownAndNoOthers() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("a"));
        ui::writeFile(folder.filePath("course.toml"), "name = \"A\"\n");
        ui::writeFile(folder.filePath("a/lesson.toml"), "scenario = \"waves/string\"\n");
        ui::writeFile(folder.filePath("a/en.md"),
                      "# A\n\nSee key.png and ![](my\\_plot.png) ![](../a/photo.jpg)\n");
        QImage image(8, 6, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.setText("Description", "at home");
        for (const QString name : {"key.png", "my_plot.png", "photo.jpg"}) {
            QVERIFY(image.save(folder.filePath("a/" + name)));
        }
        QVERIFY(bytesOf(folder.filePath("a/photo.jpg")).contains("at home"));
        ui::writeFile(folder.filePath("a.passocourse"),
                      ui::packCourse(ui::openCourse(folder.path())));
        const ui::Course packed = ui::openCourse(folder.filePath("a.passocourse"));
        QCOMPARE(problemsIn(packed), "");
        QCOMPARE(packed.packed.value().size(), 2);
        QVERIFY(!packed.bytesOf("a/photo.jpg").contains("at home"));
    }

    static void aLessonMadeFromARunGivesThatRun() {
        const QTemporaryDir folder;
        ui::Run run(simcore::findScenario("sand/pile"));
        simcore::Settings settings = run.recording.script().start();
        settings.set("fill", 1e-7);
        run.recording.restart(settings, simcore::maxSeed);
        run.recording.edit({5, simcore::Paint{{1.0 / 3, 2}, {30, 4}, 2.5, "sand"}});
        run.recording.edit({9, simcore::SetParameter{"scan", "top_down"}});
        run.step = 20;
        ui::Contents contents(run);
        contents.bookmarks.push_back(
            bookmarkAt(run, 7, {"[a](b) <br>", "$5 {{x}} **「a」**b", "# ?"}));
        const QString id = ui::writeLessonFrom(contents, folder.path(), "Why \"so\"? ../");
        const ui::Course course = ui::openCourse(folder.path());
        QCOMPARE(problemsIn(course), "");
        QCOMPARE(id, "1-why-so");
        QCOMPARE(course.lesson(id)->setups.at("here").script->fingerprint(),
                 run.recording.script().fingerprint());
        QCOMPARE(course.lesson(id)->setups.at("bookmark1").step, 7);
        QCOMPARE(ui::writeLessonFrom(contents, folder.path(), "Why so"), "2-why-so");
    }
};

const bool courseAdded = addSuite<CourseTest>("course");

} // namespace test

#include "course_test.moc"
