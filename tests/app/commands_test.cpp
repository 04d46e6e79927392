#include "app/passo.h"

namespace test {

class CommandsTest : public QObject {
    Q_OBJECT
private slots:
    static void listsTheCatalog() {
        const QJsonArray list = passo("list --json").json().array();
        QCOMPARE(list.size(), std::ssize(simcore::catalog()));
        QCOMPARE(
            list[0],
            (QJsonObject{{"id", "sand/fall"}, {"chapter", "sand"}, {"title", "Falling sand"}}));
        QVERIFY(passo("list --json --lang ja").json()[0]["title"] != list[0]["title"]);
    }

    static void describesParametersAndQuantities() {
        const QJsonDocument about = passo("describe sand/pile --json").json();
        const QJsonValue width = about["parameters"][0];
        QCOMPARE(width["name"], "width");
        QCOMPARE(width["type"], "integer");
        QCOMPARE(width["default"], 160);
        QCOMPARE(width["max"], 4096);
        QCOMPARE(width["live"], false);
        QCOMPARE(about["parameters"][4]["choices"],
                 (QJsonArray{"bottom_up", "alternating", "top_down"}));
        QCOMPARE(about["quantities"][2]["name"], "centre_x");
    }

    static void reportsTheState() {
        const QJsonDocument report =
            passo("run bodies/accelerated --steps 20 --seed 9007199254740991 --json --state")
                .json();
        QCOMPARE(report["state"]["bodies"][0],
                 (QJsonObject{{"x", 220}, {"y", 197}, {"vx", 3}, {"vy", -18}}));
        QCOMPARE(report["seed"].toInteger(), 9007199254740991);
        QCOMPARE(report["hash"].toString().size(), 16);
        QVERIFY(
            passo("run sand/fall --set fill=0 --json").json()["quantities"]["centre_x"].isNull());
    }

    static void anEditIsFeltFromTheNextStep() {
        const auto at = [](int step) {
            return passo(QString("run bodies/accelerated --steps 9 --at 5:acceleration=7 --at "
                                 "5:acceleration=3 --json --seek %1")
                             .arg(step))
                .json();
        };
        QCOMPARE(at(4)["parameters"]["acceleration"], 1);
        QCOMPARE(at(5)["parameters"]["acceleration"], 3);
        QCOMPARE(at(5)["quantities"]["vy"], 5);
        QCOMPARE(at(6)["quantities"]["vy"], 8);
    }

    static void seekingBackGivesTheSameBits() {
        QCOMPARE(passo("run sand/pile --steps 500 --at 100:pour=9 --at 400:pour=0 --seek 333 "
                       "--json --state")
                     .out,
                 passo("run sand/pile --steps 333 --at 100:pour=9 --json --state").out);
    }

    static void aRecordingGoesOnWhereItWasSaved() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.passo");
        const auto hashAfter = [](const QString& run) {
            return passo("run " + run + " --json").json()["hash"].toString("none for " + run);
        };
        const QString start = "sand/pile --seed 5 --at 20:pour=9 ";
        QCOMPARE(passo("run " + start + "--steps 50 --save " + file).exit, 0);
        QCOMPARE(hashAfter(file + " --steps 30"), hashAfter(start + "--steps 80"));
        QCOMPARE(hashAfter(file + " --seed 6 --steps 30"),
                 hashAfter("sand/pile --seed 6 --set pour=9 --steps 30"));

        QCOMPARE(passo("run " + file + " --at 30:pour=0 --save " + file).error, "");
        QCOMPARE(hashAfter(file), hashAfter(start + "--at 30:pour=0 --steps 50"));
        QCOMPARE(hashAfter(file + " --branch A"), hashAfter(start + "--steps 50"));
    }

    static void plainCsvIsTheSameInEveryLanguageAndLocale() {
        const QString command = "run waves/pulses --steps 2 --set speed_1=0,5 --csv -";
        const Outcome english = passo(command);
        QCOMPARE(english.lines().size(), 4);
        QCOMPARE(english.lines()[0], "step,time,x_1,x_2,peak,reflections");
        QVERIFY(english.lines()[2].startsWith("1,0.01,0.005,0.995,"));

        // A real German C locale, in which printf writes 0,5 and strtod stops at the point.
        NEEDS_LINUX_FOR("localedef");
        const QTemporaryDir locales;
        QCOMPARE(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "UTF-8", locales.filePath("de_DE.UTF-8")}),
                 0);
        QCOMPARE(passo(command, {"LOCPATH=" + locales.path(), "LC_ALL=de_DE.UTF-8"}).out,
                 english.out);
    }

    static void aSpreadsheetNeverGetsCommasForBothJobs() {
        const Outcome german = passo("run waves/pulses --steps 1 --csv - --spreadsheet --lang de");
        QVERIFY(german.out.startsWith("\xef\xbb\xbfSchritt;Zeit (s);"));
        QVERIFY(german.lines()[2].startsWith("1;0,01;0,01;0,995;"));
    }

    static void printsTheWaveAsText() {
        const QStringList lines = passo("run waves/pulses --steps 3 --ascii").lines();
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0].size(), 80);
        QVERIFY(lines[0].startsWith('@'));
    }

    static void rendersWithoutADisplay() {
        const QTemporaryDir folder;
        QCOMPARE(
            passo("render snow/fall --steps 200 --size 320x200 --out " + folder.filePath("a.png"))
                .exit,
            0);
        const QByteArray png = contentOf(folder.filePath("a.png"));
        QCOMPARE(png.mid(1, 3), "PNG");
        QCOMPARE(png.mid(16, 8).toHex(), "00000140000000c8");
    }

    static void explainsAStep() {
        const QJsonDocument story =
            passo(
                "explain forces/mass --steps 1 --set mass_min=8 --set mass_max=8 --entity 3 --json")
                .json();
        QCOMPARE(story["step"], 1);
        const QJsonValue velocity = story["phases"][1];
        QCOMPARE(velocity["substituted"], "v′ = (0, 0) + (0.00625, 0.0125)");
        QCOMPARE(velocity["source"]["text"].toString().trimmed(), "velocity += acceleration;");
        const QByteArrayList file =
            contentOf(SOURCE_ROOT "/" + velocity["source"]["file"].toString()).split('\n');
        QCOMPARE(file.value(velocity["source"]["line"].toInt() - 1),
                 velocity["source"]["text"].toString());
    }

    static void sweepsWithTheLastNameFastest() {
        const QString command = "sweep bodies/accelerated --steps 4 --vary acceleration=0.1:0.5:3 "
                                "--vary vx0=1,2 --csv -";
        const QStringList rows = passo(command).lines();
        QCOMPARE(rows.size(), 7);
        QCOMPARE(rows[0], "acceleration,vx0,x,y,vx,vy,speed,hits,status");
        QVERIFY(rows[3].startsWith("0.3,1,164,"));
        QVERIFY(rows[6].startsWith("0.5,2,168,45,2,2,") && rows[6].endsWith(",ok"));
        QCOMPARE(passo(command + " --threads 1").lines(), rows);
    }

    static void aSweepsColumnsHaveDifferentNames() {
        const QStringList rows =
            passo("sweep forces/pendulum --steps 0 --vary angle_1=10,20 --csv -").lines();
        QStringList names = rows[0].split(',');
        QCOMPARE(names.indexOf("angle_1"), 0);
        VERIFY_NEAR(rows[2].split(',').value(names.indexOf("angle_1_final")).toDouble(), 20, 1e-12);
        QCOMPARE(names.removeDuplicates(), 0);
    }

    static void sweepsSeeds() {
        const QStringList rows =
            passo("sweep sand/pile --steps 50 --vary seed=1:3:3 --csv -").lines();
        const double centre = passo("run sand/pile --steps 50 --seed 3 --json")
                                  .json()["quantities"]["centre_x"]
                                  .toDouble();
        QVERIFY(rows[3].section(',', 3, 3).toDouble() == centre);
    }

    static void aBlowUpReportsItsLastFiniteStep() {
        const QString run =
            " forces/friction --steps 900 --set friction_law=quadratic --set gravity=10";
        const Outcome outcome = passo("run" + run + " --set friction=10 --json");
        QCOMPARE(outcome.exit, 3);
        QVERIFY(outcome.json()["step"].toInt() < 900);
        QVERIFY(outcome.json()["quantities"]["energy"].isDouble());
        QVERIFY(passo("sweep" + run + " --vary friction=0,10 --csv -")
                    .lines()[2]
                    .endsWith(",not_finite"));
    }

    static void explainReportsABlowUpInTheFirstStep() {
        const Outcome outcome =
            passo("explain forces/formula --set integrator=euler --set fx=1/0 --steps 5");
        QCOMPARE(outcome.exit, 3);
        QVERIFY2(outcome.error.contains("after step 0"), qPrintable(outcome.error));
    }

    static void saysAWarningOnce() {
        const QTemporaryDir folder;
        const QString run = " forces/spring --set integrator=euler --steps 71";
        for (const QString& command :
             QStringList{"run", "explain", "render --out " + folder.filePath("a.png"),
                         "sweep --vary x0=0,0.5,1 --csv -"}) {
            const Outcome outcome =
                passo(command.section(' ', 0, 0) + run + ' ' + command.section(' ', 1));
            QCOMPARE(outcome.exit, 0);
            QCOMPARE(outcome.error.count('\n'), 1);
            QVERIFY2(outcome.error.contains("Energy has drifted by 12%"),
                     qPrintable(outcome.error));
        }
        QVERIFY(passo("run" + run + " --at 60:mass=2").error.contains("At step"));
        QCOMPARE(passo("run forces/spring --steps 71").error, "");
    }

    static void refusesBadInput_data() {
        QTest::addColumn<QString>("named");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"rnu", "Did you mean “run”"},
            {"run", "passo list"},
            {"run sand/pyle", "Did you mean “sand/pile”"},
            {"run sand/pile --step 3", "Did you mean “--steps”"},
            {"run sand/pile --steps", "--steps"},
            {"run sand/pile --steps -1", "-1"},
            {"run sand/pile --steps 1e99", "100000000"},
            {"run sand/pile --steps 2.5", "2.5"},
            {"run sand/pile --set widht=3", "Did you mean “width”"},
            {"run sand/pile --set width=5000", "4096"},
            {"run sand/pile --set width", "NAME=VALUE"},
            {"run sand/pile --set scan=up", "bottom_up, alternating, top_down"},
            {"run forces/mass --set mass_min=0", "0.1 to 100"},
            {"run forces/mass --set wind=NaN", "NaN"},
            {"run forces/mass --set count=1000001", "1000000"},
            {"run forces/mass --seed 9007199254740992", "9007199254740991"},
            {"run forces/mass --steps 5 --seek 6", "0 to 5"},
            {"run forces/mass --steps 5 --at 6:wind=0", "0 to 5"},
            {"run forces/mass --steps 5 --at 2:count=3", "set-up"},
            {"run forces/mass --json --csv -", "standard output"},
            {"run forces/mass --ascii", "--ascii"},
            {"run forces/mass extra", "extra"},
            {"run \"two\nlines\"", "two lines"},
            {"list --lang fr", "en, it, de, ko, ja"},
            {"render sand/pile --out a.bmp", ".png"},
            {"render sand/pile --out a.png --size 0x0", "16384"},
            {"run forces/mass --set mass_min=9 --set mass_max=6", "can't be more than"},
            {"render sand/pile --out a.png --from 3", ".gif"},
            {"render sand/pile --out a.gif --steps 2 --from 3", "0 to 2"},
            {"render sand/pile --out a.svg --handout", ".pdf"},
            {"render sand/pile --out a.svg --plot grain", "grains"},
            {"table none.csv", "none.csv"},
            {"explain forces/mass", "--steps"},
            {"explain forces/mass --steps 1 --entity 10", "0 to 9"},
            {"sweep forces/mass --csv -", "--vary"},
            {"sweep forces/mass --csv - --vary wind=0:1:1000 --vary gravity=0:1:1000", "100000"},
            {"run missing.passo", "missing.passo"},
            {"missing.passo", "no such file"},
            {"--scenario nothing", "nothing"},
            {"--renderer vulkan", "gl, software"}};
        for (const auto& [arguments, named] : cases) {
            QTest::newRow(arguments) << named;
        }
    }
    static void refusesBadInput() {
        QFETCH(const QString, named);
        const Outcome outcome = passo(QTest::currentDataTag());
        QCOMPARE(outcome.exit, 2);
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.error.count('\n'), 1);
        QVERIFY2(outcome.error.contains(named), qPrintable(outcome.error));
    }

    static void otherFailuresExitWithOne() {
        const Outcome unwritable = passo("run sand/pile --csv /no/such/folder/a.csv");
        QCOMPARE(unwritable.exit, 1);
        QVERIFY(unwritable.error.contains("/no/such/folder/a.csv"));
        NEEDS_LINUX_FOR("a system without a display");
        QCOMPARE(passo("").exit, 1);
    }

    static void aDesktopsSessionIsAccepted() {
        QVERIFY(passo("-session 10d9_1 --version").out.startsWith("Passo "));
    }

    static void everyCommandHasHelp() {
        for (const QString command : {"", "list", "describe", "run", "render", "explain", "sweep",
                                      "fit", "analyse", "table", "mark", "course"}) {
            const Outcome help = passo(command + " --help --lang it");
            QCOMPARE(help.exit, 0);
            QVERIFY(help.out.contains("--lang") && !help.out.contains("Usage"));
        }
    }
};

const bool commandsAdded = addSuite<CommandsTest>("commands");

} // namespace test

#include "commands_test.moc"
