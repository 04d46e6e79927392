// Times, derived quantities, analyses and fits on the command line.
#include "app/passo.h"
#include "app/scratch_folder.h"

namespace test {

class LabCommandsTest : public QObject {
    Q_OBJECT

    /// A fall at 3.7 m/s², measured downwards in cm.
    static void putFall() {
        QByteArray table = "t (ms);Fall (cm);U (V)\n";
        for (int ms = 0; ms <= 900; ms += 50) {
            table +=
                QString("%1;%2;1\n").arg(ms).arg(100 * 3.7 / 2 * ms * ms / 1e6, 0, 'f', 4).toUtf8();
        }
        putFile("fall.csv", table);
    }

private slots:
    static void aTimeStandsForAStep() {
        QCOMPARE(passo("run forces/spring --time 1500ms --at 0.5s:mass=2 --seek 1s --json").out,
                 passo("run forces/spring --steps 150 --at 50:mass=2 --seek 100 --json").out);
        QCOMPARE(passo("run sand/pile --time 7 --json").json()["step"], 7);
        for (const QString bad :
             {"--time -1", "--time 1e9", "--time 1 --steps 1", "--time 1m", "--time 1 --seek 2s"}) {
            QCOMPARE(passo("run forces/spring " + bad).exit, 2);
        }
    }

    static void aSweepOfTheTimeStepEndsAtOneTime() {
        const QStringList rows =
            passo("sweep forces/spring --set integrator=verlet --time 2 --derive end=t "
                  "--derive e=max_error --vary dt=0.0001:0.01:3:log --csv -")
                .lines();
        QVERIFY(rows.at(0).endsWith(",end,e,status"));
        QVERIFY(rows.at(2).startsWith("0.001,"));
        QCOMPARE(rows.at(2).section(',', -3, -3), "2");
        VERIFY_NEAR(rows.at(3).section(',', -2, -2).toDouble() /
                        rows.at(2).section(',', -2, -2).toDouble(),
                    100, 1);
        QCOMPARE(passo("sweep forces/spring --vary damping=0:1:3:log --csv -").exit, 2);
    }

    static void aSweepGivesTheOrderOfAnIntegrator() {
        const QString sweep = "sweep forces/spring --set integrator=rk4 --time 2 --csv - --plot "
                              "max_error --tool power --log xy --vary dt=0.005:0.02:5:log";
        VERIFY_NEAR(passo(sweep).error.section("n = ", 1).section(' ', 0, 0).toDouble(), 4, 0.05);
        QCOMPARE(passo(sweep + " --vary mass=1,2").exit, 2);
    }

    static void derivedQuantitiesAreReportedAndSaved() {
        const ScratchFolder folder;
        QCOMPARE(passo("run forces/spring --derive F[N]=-stiffness*x --derive f=2F --derive "
                       "gap=ln(0) --save a.passo")
                     .exit,
                 0);
        const QJsonValue quantities = passo("run a.passo --json").json()["quantities"];
        VERIFY_NEAR(quantities["f"].toDouble(), -2 * 16 * 0.7, 1e-12);
        QVERIFY(quantities["gap"].isNull());
        QVERIFY(passo("run a.passo --csv - --spreadsheet").lines().at(0).contains("F (N)"));
        QCOMPARE(passo("run forces/spring --save a.passo").exit, 2);
        QVERIFY(
            passo("run forces/spring --derive a=kinetic_enrgy").error.contains("kinetic_energy"));
        for (const QString bad : {"x=1", "a=a", "1a=x", "a", "a=x+"}) {
            QCOMPARE(passo("run forces/spring --derive " + bad).exit, 2);
        }
    }

    static void analysesACurve() {
        const QJsonValue values =
            passo("analyse forces/spring --set damping=0.4 --time 10 --plot x "
                  "--tool damped_sine --json")
                .json()["values"];
        VERIFY_NEAR(values["damping"]["value"].toDouble(), 0.2, 1e-5);
        VERIFY_NEAR(values["angular_frequency"]["value"].toDouble(), std::sqrt(16 - 0.04), 1e-5);
        QCOMPARE(passo("analyse forces/spring --plot x --tool line").exit, 2);
    }

    static void fitsAColumnInAnotherUnit() {
        const ScratchFolder folder;
        putFall();
        const QString fit =
            "fit bodies/drop --data fall.csv --scale -1 --free gravity,offset --json ";
        const QJsonDocument found = passo(fit + "--match y=Fall --save fit.passo").json();
        VERIFY_NEAR(found["parameters"]["gravity"]["value"].toDouble(), 3.7, 1e-5);
        VERIFY_NEAR(found["parameters"]["offset"]["value"].toDouble(), 2, 1e-5);
        QCOMPARE(found["points"], 19);
        QCOMPARE(passo(fit + "--match \"y=Fall (cm)\"").json(), found);
        QCOMPARE(passo(fit + "--match y=2 --rows 3:12").json()["points"], 10);
        QVERIFY(passo(fit + "--match y=Fal").error.contains("Fall (cm)"));
        QCOMPARE(passo("fit bodies/drop --data fall.csv --match y=U --free gravity").exit, 2);
        QCOMPARE(passo(fit + "--match y=Fall --save fall.csv").exit, 2);

        QCOMPARE(passo("render fit.passo --plot y --residuals --out a.svg").exit, 0);
        QVERIFY(contentOf("a.svg").contains("Residuals") && contentOf("a.svg").contains("Gravity"));
        const QStringList rows = passo("sweep fit.passo --vary gravity=3.7,5 --csv -").lines();
        QVERIFY(rows.at(0).endsWith(",rms,status"));
        VERIFY_NEAR(rows.at(1).section(',', -2, -2).toDouble(), 0, 1e-5);
    }

    static void aLessonReadsADerivedQuantity() {
        const ScratchFolder folder;
        QCOMPARE(passo("course new c").exit, 0);
        const QString lesson =
            "c/" + QDir("c").entryList(QDir::Dirs | QDir::NoDotAndDotDot).at(0) + "/lesson.toml";
        const QByteArray text = contentOf(lesson) + R"(
[[derived]]
name = "twice"
formula = "2 * step"

[numbers.doubled]
quantity = "twice"
step = 7
value = VALUE
)";
        putFile(lesson, QByteArray(text).replace("VALUE", "14"));
        QCOMPARE(passo("course check c").exit, 0);
        putFile(lesson, QByteArray(text).replace("VALUE", "16"));
        QCOMPARE(passo("course check c").exit, 2);
    }
};

const bool labCommandsAdded = addSuite<LabCommandsTest>("lab_commands");

} // namespace test

#include "lab_commands_test.moc"
