// Tables and patterns, on their way into the commands and out of them.
#include "app/scratch_folder.h"

namespace test {

namespace {

QString samplePath(const char* name) {
    return QString("\"" SOURCE_ROOT "/tests/tables/%1\"").arg(name);
}

int populationIn(const Outcome& outcome) {
    return outcome.json()["quantities"]["population"].toInt();
}

} // namespace

class TableFilesTest : public QObject {
    Q_OBJECT
private slots:
    static void anIntervalGivesTheTimes() {
        const QString command = "table " + samplePath("scope-start-increment.csv");
        QVERIFY(passo(command).error.contains("Increment = 1.0e-03"));
        QCOMPARE(passo(command + " --start -0.01 --interval 1ms").out,
                 "time (s),CH1 (V),CH2 (V)\n-0.01,0.1,2\n-0.009,0.2,2.1\n-0.008,0.3,2.2\n");
        QCOMPARE(passo(command + " --interval 0").exit, 2);
    }

    static void theOtherSheetsAreNamed() {
        const QString command = "table " + samplePath("xlwt.xls");
        QVERIFY(passo(command).error.contains("--sheet picks another: Metadata Device."));
        QVERIFY(passo("sweep forces/spring --vary mass=1,2 --steps 1 --csv - --match \"x=2 [m]\" "
                      "--data " +
                      samplePath("xlwt.xls"))
                    .error.contains("converts another: Metadata Device."));
        QCOMPARE(passo(command + " --sheet \"Metadata Device\" --header 1").out,
                 "property,value\nversion,1\n");
    }

    static void aReportGetsItsColumnsAndDigits() {
        // After 0.1 s of free fall, v = −0.981 m/s.
        const QString command = "run bodies/drop --set dt=0.1 --steps 1 --csv - ";
        QCOMPARE(passo(command + "--columns v,time --digits 2 --separator tab").out,
                 "v\ttime\n0\t0\n-0.98\t0.1\n");
        QVERIFY(passo(command + "--columns tim").error.contains("“time”"));
        QCOMPARE(passo(command + "--separator comma --decimal comma").exit, 2);
        NEEDS_LINUX_FOR("LC_NUMERIC");
        const Outcome english =
            passo(command + "--columns step,time --spreadsheet", {"LC_NUMERIC=de_DE.UTF-8"});
        QCOMPARE(english.out, "\xef\xbb\xbfStep;Time (s)\r\n0;0\r\n1;0,1\r\n");
    }

    static void aPatternRuns() {
        const QString pentomino = "run " + samplePath("life-pattern.rle") + " --json";
        QCOMPARE(populationIn(passo(pentomino)), 5);
        QCOMPARE(populationIn(passo(pentomino + " --set width=600 --set height=600 --steps 1103")),
                 116);
        QCOMPARE(passo("run " + samplePath("life-pattern.cells") + " --steps 7 --rle").out,
                 "x = 1, y = 3, rule = B3/S23\no$o$o!\n");
    }

    static void aPatternIsSavedWithItsRunAndNeverReplaced() {
        const ScratchFolder folder;
        putFile("block.rle", "x = 2, y = 2\n2o$2o!\n");
        QCOMPARE(passo("run block.rle --save block.rle").exit, 2);
        QCOMPARE(passo("run block.rle --save block.passo").exit, 0);
        QCOMPARE(populationIn(passo("run block.passo --steps 3 --json")), 4);
    }
};

const bool tableFilesAdded = addSuite<TableFilesTest>("table_files");

} // namespace test

#include "table_files_test.moc"
