// When files are joined, or two windows save one file, nobody's work is lost.
#include "files/output_file.h"
#include "run/deriving.h"
#include "run/merging.h"
#include "ui/window/noted_documents.h"

#include <simcore/program.h>

namespace test {

class MergingTest : public QObject {
    Q_OBJECT
private slots:
    static void filesAreJoinedAndInserted() {
        const QTemporaryDir folder;
        const QString a = fileWithNote(folder, "a", "forces/mass", {{"wind", 0.1}});
        const QString b = fileWithNote(folder, "b", "forces/mass", {{"wind", 0.2}});
        const QString c = fileWithNote(folder, "c", "waves/pulses");
        User user("sand/fall");
        user.window().fileCommands().open({a, b});
        user.window().fileCommands().insert(c);
        QCOMPARE(notesOf(user.document().contents()), (QStringList{"a", "b", "c"}));
        QVERIFY(user.window().isWindowModified() && user.document().origin().path.isEmpty());
        for (const auto& [bookmark, wind] : {std::pair{0, "0.1"}, {1, "0.2"}}) {
            user.bench().lecture.goToBookmark(bookmark);
            user.settle();
            QCOMPARE(user.text("wind"), wind);
        }
        answerTheQuestion(QMessageBox::Yes);
        triggerAction(user, "removeRun");
        QCOMPARE(notesOf(user.document().contents()), QStringList{"c"});
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(notesOf(user.document().contents()), (QStringList{"a", "b"}));
    }

    static void twoWindowsKeepEachOthersNotes() {
        const QTemporaryDir folder;
        const QString path = fileWithNote(folder, "base", "forces/mass");
        User first("forces/mass");
        first.window().fileCommands().open({path});
        first.enter("wind", "0.1");
        addNote(first, "first");
        {
            User second("forces/mass");
            second.window().fileCommands().open({path});
            second.document().editContents(
                {}, [](ui::Contents& contents) { contents.bookmarks[0].note = "rewritten"; });
            second.enter("wind", "0.2");
            addNote(second, "second");
            QVERIFY(second.window().fileCommands().saver().save());
        }
        QVERIFY(first.window().fileCommands().saver().save());
        QCOMPARE(notesIn(path), (QStringList{"rewritten", "first", "second"}));
        const ui::Contents saved = ui::openDocument(path).contents;
        QCOMPARE(saved.runAt(saved.bookmarks[2]).recording.script().settingsAt(0).real("wind"),
                 0.2);

        ui::writeFile(path, "somebody else's text");
        QVERIFY(!first.window().fileCommands().saver().save());
        QCOMPARE(bytesOf(path), "somebody else's text");
    }

    static void twoWindowsKeepEachOthersAlignmentsAndFormulas() {
        const auto versionWith = [](double delay, const char* formula) {
            ui::Run run(simcore::findScenario("forces/spring"));
            ui::derive(run, "q", formula, "");
            run.measurements = {std::make_shared<const ui::Measurement>(
                ui::Measurement{"lab", {}, 0, QList<QPointF>{{0, 1}}, "x", {.delay = delay}})};
            return ui::Contents(run);
        };
        const auto merged = [&](ui::Contents mine) {
            ui::mergeInto(mine, versionWith(0, "x"), versionWith(2, "2*x"));
            QStringList found;
            for (const simcore::Derivation& each : mine.openRun().derived.derivations()) {
                found << QString::fromStdString(each.name + '=' + each.formula);
            }
            for (const ui::MeasurementPtr& each : mine.openRun().measurements) {
                found << QString::number(each->alignment.delay);
            }
            return found.join(' ');
        };
        QCOMPARE(merged(versionWith(0, "x")), "q=2*x 2");
        QCOMPARE(merged(versionWith(1, "3*x")), "q=3*x q_2=2*x 1 2");
        QCOMPARE(merged(versionWith(2, "2*x")), "q=2*x 2");
    }

    static void aFormulaThatTheyLeftAloneStaysAsIWroteIt() {
        const auto defining = [](const simcore::Changes& formulas) {
            ui::Run run(simcore::findScenario("forces/spring"));
            for (const auto& [name, formula] : formulas) {
                ui::derive(run, name.c_str(), std::get<std::string>(formula).c_str(), "");
            }
            return ui::Contents(run);
        };
        ui::Contents mine = defining({{"q", "3*x"}});
        ui::mergeInto(mine, defining({{"q", "x"}}), defining({{"q", "x"}, {"r", "2*q"}}));
        QVERIFY(mine.openRun().derived == defining({{"q", "3*x"}, {"r", "2*q"}}).openRun().derived);
    }

    static void twoWindowsKeepEachOthersTypedText() {
        const simcore::Scenario& program = simcore::programScenario("p", "x = 0");
        const auto typed = [&program](const char* text) {
            ui::Run run(program);
            run.drafts[&program] = text;
            return ui::Contents(run);
        };
        const auto merged = [&](ui::Contents mine) {
            ui::mergeInto(mine, typed("x = 1"), typed("x = 2"));
            return mine.openRun().programText();
        };
        QCOMPARE(merged(typed("x = 1")), "x = 2");
        QVERIFY(merged(typed("x = 3")).startsWith("x = 3\n# "));
        QVERIFY(merged(typed("x = 20")).endsWith("\n# x = 2\n"));

        ui::Contents kept = typed("x = 1");
        ui::insertInto(kept, typed("x = 1\ny = 2"));
        QCOMPARE(kept.openRun().programText(), "x = 1\ny = 2");
        ui::insertInto(kept, typed("z = 3"));
        QVERIFY(kept.openRun().programText().startsWith("z = 3\n# "));
        QVERIFY(kept.openRun().programText().endsWith("\n# x = 1\n# y = 2\n"));
    }

    static void anInsertedFormulaKeepsItsNumbers() {
        const auto defining = [](const char* formula) {
            ui::Run run(simcore::findScenario("forces/spring"));
            ui::derive(run, "q", formula, "");
            ui::derive(run, "twice", "2q", "");
            run.viewState.plot.curves = {ui::channelNamed("twice", run)};
            ui::Contents contents(run);
            contents.bookmarks = {bookmarkAt(run, 0)};
            return contents;
        };
        ui::Contents joined = defining("x");
        ui::insertInto(joined, defining("10*x"));
        ui::insertInto(joined, defining("10*x"));
        QCOMPARE(joined.openRun().derived.derivations().size(), 4);
        for (const auto& [slide, expected] : {std::pair{0, 1.4}, {1, 14.0}, {2, 14.0}}) {
            const ui::Run run = joined.runAt(joined.bookmarks.at(slide));
            const std::size_t index = run.viewState.plot.curves.at(0).index;
            QCOMPARE(run.derived.valuesIn(stateOf(run.recording.script(), 0), 0).at(index),
                     expected);
        }
    }
};

const bool mergingAdded = addSuite<MergingTest>("merging");

} // namespace test

#include "merging_test.moc"
