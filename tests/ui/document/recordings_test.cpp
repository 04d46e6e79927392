#include "files/output_file.h"
#include "frames/frame_maker.h"
#include "saving/file_commands.h"
#include "storage/document_file.h"
#include "ui/user.h"

#include <QMessageBox>
#include <QMimeData>
#include <QStringEncoder>

#include <rapidcheck.h>

namespace test {
namespace {

constexpr const char* firstVersion = SOURCE_ROOT "/tests/releases/0.1.0/small.passo";

int anyBelow(std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

double anyFraction() { return anyBelow(1'000'000'007) / 1'000'000'007.0; }

QString anyWords() {
    const QStringList pieces{"a",  " ",   "\"", "\\",   "\n", "\r", "\t",
                             "%1", "<b>", "è",  "모래", "砂", "😀", "\x01"};
    QString words;
    for (int i = anyBelow(8); i > 0; --i) {
        words += pieces[anyBelow(pieces.size())];
    }
    return words;
}

void editAtRandom(ui::Run& run) {
    const simcore::Scenario& scenario = run.scenario();
    const simcore::Parameter& parameter = scenario.parameters[anyBelow(scenario.parameters.size())];
    const simcore::Vec2 place{anyFraction() * 100, -anyFraction() / 3};
    run.step = anyBelow(500);
    if (parameter.type == simcore::ParameterType::real) {
        const double value = std::lerp(parameter.range.min, parameter.range.max, anyFraction());
        simcore::Settings settings = run.recording.script().start();
        settings.set(parameter.name, value);
        if (parameter.timing == simcore::Timing::live) {
            run.recording.edit({run.step, simcore::SetParameter{parameter.name, value}});
        } else {
            run.recording.restart(settings, simcore::maxSeed - anyBelow(1000));
        }
    } else if (!scenario.brushes.empty() && scenario.program) {
        run.recording.edit({run.step, simcore::Input{simcore::Input::Kind::drag, place}});
    } else if (!scenario.brushes.empty()) {
        run.recording.edit(
            {run.step, simcore::Paint{place, {}, anyFraction(), scenario.brushes.back().name}});
    } else if (scenario.draggable) {
        run.recording.edit({run.step, simcore::Drag{0, place, place}});
    }
    run.recording.reach(run.recording.current().id, run.step);
}

ui::Run anyRun() {
    ui::Run run(simcore::catalog()[anyBelow(simcore::catalog().size())]);
    for (int i = anyBelow(30); i > 0; --i) {
        editAtRandom(run);
        const auto& branches = run.recording.branches();
        const simcore::BranchId some = branches[anyBelow(branches.size())].id;
        if (anyBelow(6) == 0 && some != run.recording.current().id) {
            run.recording.remove(some);
        } else {
            run.recording.rename(some, anyWords().toStdString());
        }
    }
    run.measurements.push_back(std::make_shared<const ui::Measurement>(ui::Measurement{
        anyWords(), {}, 0, QList<QPointF>{{0, anyFraction()}, {1, -anyFraction()}}}));
    return run;
}

QString faultIn(const QByteArray& bytes) {
    try {
        std::ignore = ui::readDocument(bytes);
        return {};
    } catch (const simcore::BadInput& error) {
        return error.what();
    }
}

} // namespace

class RecordingsTest : public QObject {
    Q_OBJECT
private slots:
    static void whatIsSavedInItalianOpensInJapanese() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lezione 砂.passo");
        std::uint64_t hash = 0;
        {
            User user("sand/pile", "it");
            user.press("Shift+Right");
            user.drag(user.viewport(), {user.onScreen({20, 10}), user.onScreen({60, 30})});
            user.press("Ctrl+Right Shift+Left");
            user.enter("pour", "7");
            user.press("Escape Ctrl+Right C R T M");
            user.enter("bookmarkTitle", "Perché? \"모래\"");
            hash = user.frame().hash;
            QVERIFY(user.window().isWindowModified());
            QVERIFY(user.window().fileCommands().saver().saveAs(path));
            QVERIFY(!user.window().isWindowModified());
        }
        User user("forces/mass", "ja", false);
        user.choose("recentMenu", "lezione");
        QCOMPARE(user.frame().hash, hash);
        QVERIFY(user.frame().other && !user.find("notice").isVisible());
        QCOMPARE(user.document().bookmarks().at(0).title, "Perché? \"모래\"");
        const ui::States states{
            {"sand/pile", stateOf(user.document().recording().script(), user.document().step())}};
        QCOMPARE(ui::writeDocument(user.document().contents(), ui::FileFormat::document, &states),
                 bytesOf(path));
    }

    static void aParameterThatAFileLacksGetsItsOldValue() {
        const QByteArray bytes = bytesOf(firstVersion).replace("\"speed_limit\":20,", "");
        const ui::Run run = runIn(bytes);
        const simcore::Settings& start = run.recording.script().start();
        QVERIFY(start.value("speed_limit") == start.parameter("speed_limit").valueInOlderFiles);
        QCOMPARE(run.recording.script().fingerprint(),
                 runIn(bytesOf(firstVersion)).recording.script().fingerprint());
    }

    static void aFrameNeverHoldsAHiddenValue() {
        ui::Run run(simcore::findScenario("forces/projectile"));
        simcore::Settings settings = run.recording.script().start();
        settings.set("gravity", 3.71);
        run.recording.restart(settings, 1);
        run.step = 20;
        const auto frameOf = [&run] {
            const ui::Request request = ui::requestFor(run, {.stepViews = 1}, simcore::maxStep);
            return ui::FrameMaker().make(request, [](Step) { return true; }).value();
        };
        const auto leaksOf = [](const ui::Frame& frame) {
            const auto tells = [](const simcore::Text& text) {
                return text.english().find("3.71") != std::string::npos;
            };
            const auto weighs = [](const simcore::Arrow& arrow) {
                return std::abs(arrow.value.y) == 3.71;
            };
            const simcore::Phase& forces = frame.explanation->phases.front();
            return QList<bool>{frame.settings.real("gravity") == 3.71, tells(forces.substituted),
                               tells(forces.result),
                               std::ranges::any_of(frame.now.scene->arrows, weighs),
                               std::ranges::any_of(forces.scene.arrows, weighs)};
        };
        const ui::Frame open = frameOf();
        run.recording = simcore::Recording(simcore::Script(run.recording.script()), "gravity");
        QCOMPARE(leaksOf(open), QList<bool>(5, true));
        QCOMPARE(leaksOf(frameOf()), QList<bool>(5, false));

        QCOMPARE(frameOf().hash, open.hash);
    }

    static void aFileFromAnEditorOpens() {
        const QByteArray bytes = bytesOf(firstVersion);
        const QString text = '\n' + QString::fromUtf8(bytes)
                                        .replace('\n', "\r\n")
                                        .replace("\"format\"", R"("author": [1], "format")");
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& edited :
             {QByteArray("\xef\xbb\xbf" + text.toUtf8()), QByteArray(utf16(text))}) {
            QCOMPARE(recordingOf(runIn(edited)), recordingOf(runIn(bytes)));
        }
    }

    static void aBadFileNamesItsField() {
        const QByteArray good = bytesOf(firstVersion);
        const std::initializer_list<std::array<const char*, 3>> cases{
            {"\"version\": 1", "\"version\": 7", "version 7"},
            {"bodies/accelerated", "bodies/acelerated", "scenario: "},
            {"\"x0\":160", "\"x0\":-5", "branches[0].parameters.x0: "},
            {"\"value\":2", R"("value":"two")", "branches[1].edits[0]: "},
            {"\"parent\": 0", "\"parent\": 1", "branches[1].parent: "},
            {"\"inherits\": 1", "\"inherits\": 9", "branches[1].inherits: "},
            {"\"step\": 60", "\"step\": 1e99", "step: "}};
        for (const auto& [from, to, named] : cases) {
            QVERIFY2(faultIn(QByteArray(good).replace(from, to)).contains(named), named);
        }
        for (qsizetype size = 0; size < good.size() - 2; size += 7) {
            QVERIFY(faultIn(good.left(size)).contains("line"));
        }
        QVERIFY(faultIn("{\"a\":" + QByteArray(100'000, '[')).contains("line"));
        QVERIFY(faultIn(QByteArray(65 << 20, ' ')).contains("64 MB"));
    }

    static void aFailureLeavesTheRunAlone() {
        User user("forces/mass");
        user.enter("wind", "0.3");
        const std::uint64_t hash = user.frame().hash;
        QString reason;
        whenOpen<QMessageBox>([&reason](QMessageBox& box) {
            reason = box.text();
            box.accept();
        });
        user.window().fileCommands().open({SOURCE_ROOT "/LICENSE"});
        user.settle();
        QVERIFY(reason.contains("LICENSE"));
        answerTheQuestion(QMessageBox::Ok);
        QVERIFY(!user.window().fileCommands().saver().saveAs("/no/such/folder/a.passo"));
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(user.frame().hash, hash);
    }

    static void aDroppedFileThatDisagreesOpensAndSaysSo() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("edited.passo"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        const ui::Run run = runIn(bytesOf(firstVersion));
        const simcore::Simulation state = stateOf(run.recording.script(), run.step);
        file.write(recordingOf(run, &state).replace("\"value\":2", "\"value\":3"));
        file.close();
        User user("bodies/accelerated");

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file.fileName())});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        const QPointF place(9, 9);
#else
        const QPoint place(9, 9);
#endif
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &drop);
        user.settle();
        QCOMPARE(user.text("acceleration"), "3");
        QVERIFY(user.text("notice").contains("doesn't give the state"));
    }

    static void aSavedStateIsShownBeforeTheReplayAndNeverInsteadOfIt() {
        // The file's state is that of another seed, so it shows which of the two a frame is from.
        ui::Run run(simcore::findScenario("sand/pile"));
        run.step = 200;
        const simcore::Script& script = run.recording.script();
        const simcore::Simulation honest = stateOf(script, 200);
        const simcore::Simulation forged = stateOf({script.scenario(), script.start(), 2}, 200);
        const QTemporaryDir folder;
        ui::writeFile(folder.filePath("a.passo"), recordingOf(run, &forged));

        User user("forces/mass");
        std::vector<std::uint64_t> shown;
        QObject::connect(&user.document(), &ui::Document::frameArrived,
                         [&] { shown.push_back(user.frame().hash); });
        user.window().fileCommands().open({folder.filePath("a.passo")});
        user.settle();
        QVERIFY(std::ranges::count(shown, forged.hash()) > 0);
        QCOMPARE(user.frame().hash, honest.hash());
        QVERIFY(user.text("notice").contains("doesn't give the state"));
        user.press("Ctrl+Right");
        QCOMPARE(user.frame().hash, stateOf(script, 300).hash());
    }

    static void aStateOfOtherEditsOrAnotherRevisionIsIgnored() {
        const ui::Run run(simcore::findScenario("forces/mass"));
        const simcore::Simulation state(run.recording.script());
        const QByteArray bytes = recordingOf(run, &state);
        QVERIFY(runIn(bytes).saved->state == state.save());
        for (const char* key : {R"("seed": )", R"("revision": )"}) {
            const QByteArray edited = QByteArray(bytes).replace(key, QByteArray(key) + '7');
            const ui::SavedStatePtr saved = runIn(edited).saved;
            QVERIFY(!saved || saved->state.empty());
        }
    }

    static void aLargeStateIsLeftOut() {
        const simcore::Scenario& scenario = simcore::findScenario("snow/fall");
        simcore::Settings settings = scenario.defaults();
        settings.set("count", 1e6);
        ui::Run run(scenario);
        run.recording.restart(settings, 1);
        const simcore::Simulation state = stateOf(run.recording.script(), 150);
        QVERIFY(state.save().size() > 16U << 20U);
        QVERIFY(recordingOf(run, &state).size() < 4000);
    }

    static void anyRunComesBackTheSame() {
        qputenv("RC_PARAMS",
                qEnvironmentVariable("RC_PARAMS", "seed=1 max_success=300").toLatin1());
        QVERIFY(rc::check([] {
            ui::Contents contents;
            for (int i = anyBelow(3); i >= 0; --i) {

                contents.put(anyRun());
            }
            for (const auto& [id, each] : contents.runs) {
                contents.bookmarks.push_back(bookmarkAt(
                    each, each.step,
                    {anyWords(), anyWords(), anyWords(), {anyWords(), anyWords()}, 1, anyWords()}));
            }
            const ui::Run& run = contents.openRun();
            const QByteArray bytes = ui::writeDocument(contents, ui::FileFormat::document);
            const ui::Contents again = ui::readDocument(bytes).contents;
            const ui::Run& read = again.openRun();
            RC_ASSERT(ui::writeDocument(again, ui::FileFormat::document) == bytes);
            for (const simcore::Branch& branch : run.recording.branches()) {
                RC_ASSERT(read.recording.find(branch.id)->script->fingerprint() ==
                          branch.script->fingerprint());
                RC_ASSERT(read.recording.find(branch.id)->name == branch.name);
            }
            RC_ASSERT(again.bookmarks.back().note == contents.bookmarks.back().note);
            RC_ASSERT(std::ranges::equal(read.measurements[0]->points, run.measurements[0]->points,
                                         {}, &QPointF::y, &QPointF::y));
        }));
    }

    static void closingAsksAboutUnsavedWorkInAnyScenario() {
        User user("forces/mass");
        user.enter("wind", "0.3");
        user.openScenario("pulses");
        answerTheQuestion(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
        answerTheQuestion(QMessageBox::Discard);
        QVERIFY(user.window().close());
    }
};

const bool recordingsAdded = addSuite<RecordingsTest>("recordings");

} // namespace test

#include "recordings_test.moc"
