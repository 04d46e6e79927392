#include "formats/animation.h"
#include "formats/handout.h"
#include "text/language.h"
#include "ui/user.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace test {

namespace {

/// As another program decodes them.
QList<QImage> framesOf(const QString& path, QSize size) {
    const QByteArray raw = outputOf("ffmpeg", {"-i", path, "-fps_mode", "passthrough", "-f",
                                               "rawvideo", "-pix_fmt", "bgra", "-"});
    QList<QImage> frames;
    for (qsizetype at = 0; at < raw.size(); at += qsizetype{4} * size.width() * size.height()) {
        frames << QImage(reinterpret_cast<const uchar*>(raw.constData()) + at, size.width(),
                         size.height(), QImage::Format_RGB32)
                      .copy();
    }
    return frames;
}

double meanDifference(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            sum += difference(a.pixelColor(x, y), b.pixelColor(x, y));
        }
    }
    return sum / a.width() / a.height();
}

ui::Run runAt(const char* scenario, Step step) {
    ui::Run run(simcore::findScenario(scenario));
    run.step = step;
    run.recording.reach(0, step);
    return run;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT
private slots:
    static void eachFrameShowsItsOwnStep_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("gif") << "a.gif";
        QTest::newRow("mp4") << "-i concat:$(x) 砂.mp4";
    }
    static void eachFrameShowsItsOwnStep() {
        NEEDS_LINUX_FOR("ffmpeg");
        QFETCH(const QString, name);
        const QTemporaryDir folder;
        const QSize size(320, 180);
        ui::saveAnimation(runAt("bodies/accelerated", 0),
                          {ui::Subject::scene, ui::fileTypeOf(name), size, {10, 17}},
                          folder.filePath(name), {});
        const QList<QImage> frames = framesOf(folder.filePath(name), size);
        QCOMPARE(frames.size(), 8);
        for (Step step = 10; step <= 17; ++step) {
            const QImage still =
                ui::Replay()
                    .figureOf(ui::Subject::scene, runAt("bodies/accelerated", step), {})
                    .image(size);
            const auto nearest = std::ranges::min_element(
                frames, {}, [&](const QImage& frame) { return meanDifference(frame, still); });
            QCOMPARE(nearest - frames.begin(), step - 10);
            QVERIFY(meanDifference(*nearest, still) < 3);
        }
    }

    static void aGifKeepsItsPaceAndAnMp4NamesItsColours() {
        NEEDS_LINUX_FOR("ffmpeg");
        const QTemporaryDir folder;
        const auto probe = [&folder](const QString& name, const QString& entries) {
            // 60 frames at 30 a second, which is no whole number of hundredths for each.
            ui::saveAnimation(runAt("bodies/accelerated", 0),
                              {ui::Subject::scene, ui::fileTypeOf(name), {64, 64}, {0, 59}},
                              folder.filePath(name), {});
            return outputOf("ffprobe", {"-v", "error", "-of", "csv=p=0", "-show_entries", entries,
                                        folder.filePath(name)})
                .trimmed();
        };
        VERIFY_NEAR(probe("a.gif", "format=duration").toDouble(), 2, 0.011);
        QCOMPARE(probe("a.mp4", "stream=color_space,color_transfer,color_primaries"),
                 "bt709,bt709,bt709");
    }

    static void aCancelledExportLeavesTheOldFile() {
        NEEDS_LINUX_FOR("ffmpeg");
        for (const QString name : {"a.gif", "a.mp4", "a.pdf"}) {
            const QTemporaryDir folder;
            QFile old(folder.filePath(name));
            QVERIFY(old.open(QIODevice::WriteOnly) && old.write("old") == 3 && old.flush());
            const ui::ProgressCallback halfWay = [](double share) { return share < 0.5; };
            const ui::Run run = runAt("sand/pile", 20);
            const ui::Animation all{ui::Subject::scene, ui::fileTypeOf(name), {64, 64}, {0, 20}};
            QVERIFY_THROWS_EXCEPTION(
                ui::Cancelled, name == "a.pdf"
                                   ? ui::saveHandout(ui::Contents(run), old.fileName(), halfWay)
                                   : ui::saveAnimation(run, all, old.fileName(), halfWay));
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{name});
            QCOMPARE(bytesOf(old.fileName()), "old");
        }
    }

    static void aPdfLooksLikeThePng() {
        NEEDS_LINUX_FOR("Poppler");
        const QTemporaryDir folder;
        for (const char* id : {"sand/pile", "snow/fall", "waves/pulses"}) {
            const ui::Figure figure = ui::Replay().figureOf(ui::Subject::scene, runAt(id, 200), {});
            ui::saveFigure(figure, ui::FileType::pdf, {480, 272}, folder.filePath("a.pdf"));
            const QImage page = QImage::fromData(
                outputOf("pdftoppm", {"-r", "96", "-png", folder.filePath("a.pdf")}));
            QCOMPARE(page.size(), QSize(480, 272));
            QVERIFY2(meanDifference(page, figure.image({480, 272})) < 6, id);
        }
    }

    static void usersWordsStayTextInAnSvg() {
        const QTemporaryDir folder;
        ui::Run run = runAt("forces/friction", 50);
        run.recording.edit({10, simcore::SetParameter{"wind", 0.2}});
        run.recording.rename(1, "</text><script>&\x01");
        run.viewState.compared = 0;
        ui::saveFigure(ui::Replay().figureOf(ui::Subject::scene, run, {}), ui::FileType::svg,
                       {800, 450}, folder.filePath("a.svg"));
        QXmlStreamReader xml(bytesOf(folder.filePath("a.svg")));
        QString words;
        int discs = 0;
        while (!xml.atEnd()) {
            xml.readNext();
            QVERIFY(xml.name() != u"script");
            words += xml.text();
            discs += xml.isStartElement() && xml.name() == u"circle" ? 1 : 0;
        }
        QVERIFY(!xml.hasError());
        QVERIFY(words.contains("</text><script>&"));
        QVERIFY(discs >= 10);
    }

    static void theTrailOfABodyAtRestIsValidPdf() {
        NEEDS_LINUX_FOR("Poppler");
        const QTemporaryDir folder;
        ui::saveHandout(ui::Contents(runAt("forces/projectile", 400)), folder.filePath("a.pdf"),
                        {});
        QProcess drawer;
        drawer.start("pdftoppm", {"-r", "10", folder.filePath("a.pdf")});
        QVERIFY(drawer.waitForFinished() && drawer.readAllStandardOutput().startsWith("P6"));
        QCOMPARE(drawer.readAllStandardError(), "");
    }

    static void theHandoutKeepsEveryWord() {
        NEEDS_LINUX_FOR("Poppler");
        const QTemporaryDir folder;
        ui::switchLanguage("ja");
        ui::Contents contents(runAt("forces/projectile", 60));
        contents.bookmarks = {
            bookmarkAt(contents.openRun(), 20,
                       {"日本語の長い見出し", "<b>모래와 물</b>", "高い?", {"Yes"}}),
            bookmarkAt(contents.openRun(), 0, {.text = "- **Prose** $x^2$", .showsScene = false}),
            bookmarkAt(contents.openRun(), 60, {"Größe", QString("line\n").repeated(80) + "END"})};
        ui::saveHandout(contents, folder.filePath("a.pdf"), {});
        const QString text = textOfPdf(folder.filePath("a.pdf"));
        for (const char* words : {"日本語の長い見出し", "<b>모래와 물</b>", "高い?", "Größe", "END",
                                  "9.81", "Yes", "Prose"}) {
            QVERIFY2(text.contains(words), words);
        }
        QCOMPARE(text.count("line"), 80);
        QVERIFY(text.count('\f') >= 3);
    }

    static void aSweepsPlotIsPreviewedAndExportedWithItsCaption() {
        const QTemporaryDir folder;
        User user("forces/projectile");
        user.bench().sweeper.start(user.document().scenario().defaults().parameter("angle"),
                                   {30.0, 45.0}, Step{20});
        waitUntil([&] { return !user.bench().sweeper.isRunning(); });
        user.press("Ctrl+E");
        user.find<QComboBox>("subject").setCurrentText("Plot of the sweep");
        user.find<QComboBox>("format").setCurrentText("SVG");
        const auto preview = [&user] { return user.find<QLabel>("preview").pixmap().toImage(); };
        waitUntil([&] { return !preview().isNull(); });
        const QImage bare = preview();
        user.find<QAbstractButton>("listsParameters").click();
        QVERIFY(preview() != bare);
        chooseTheFile(folder.filePath("a.svg"));
        user.enter("caption", "Figure 1: <range>");
        waitUntil([&] { return QFile::exists(folder.filePath("a.svg")); });
        const QString svg =
            QString::fromUtf8(bytesOf(folder.filePath("a.svg"))).replace(QChar::Nbsp, ' ');
        QVERIFY(svg.contains("Figure 1: &lt;range") && svg.contains("Gravity: 9.81"));
        QVERIFY(!svg.contains("ngle: "));
    }

    static void theWindowExportsWhatItsDialogsAskFor() {
        const QTemporaryDir folder;
        User user("bodies/accelerated", "de");
        user.press("Shift+Right Ctrl+E");
        user.find<QComboBox>("subject").setCurrentIndex(1);
        user.enter("height", "9");
        QVERIFY(user.text("error").contains("16384"));
        chooseTheFile(folder.filePath("plot"));
        user.enter("height", "500");
        waitUntil([&] { return QFile::exists(folder.filePath("plot.png")); });
        QCOMPARE(QImage(folder.filePath("plot.png")).size(), QSize(1920, 500));

        user.settle();
        user.press("Ctrl+T");
        user.find<QComboBox>("decimal").setCurrentText("Komma");
        chooseTheFile(folder.filePath("table.csv"));
        user.enter("from", "9");
        waitUntil([&] { return QFile::exists(folder.filePath("table.csv")); });
        const QByteArray table = bytesOf(folder.filePath("table.csv"));
        QVERIFY(table.startsWith("\xef\xbb\xbfSchritt;") && table.contains("\r\n10;10;"));
        QCOMPARE(table.count('\n'), 3);

        user.settle();
        user.press("Ctrl+Shift+C");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1920, 1080));
    }
};

const bool exportAdded = addSuite<ExportTest>("export");

} // namespace test

#include "export_test.moc"
