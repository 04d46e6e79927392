#include "simcore/motion.h"

namespace test {

class TypedForceTest : public QObject {
    Q_OBJECT
private slots:
    static void aTypedInverseSquareKeepsItsEnergy() {
        const auto orbit = [](const char* integrator) {
            return playFor(scriptOf("forces/formula", {{"fx", "-a*x/(x^2+y^2)^1.5"},
                                                       {"fy", "-a*y/(x^2+y^2)^1.5"},
                                                       {"vy0", 0.5},
                                                       {"integrator", integrator}}),
                           30);
        };
        const Simulation end = orbit("adaptive");
        VERIFY_BELOW(
            offBy(quantityOf(end, "kinetic_energy") - 4 / length(placeOf(end, 0)), 0.125 - 4 / 1.5),
            1e-5);
        QVERIFY(end.warning().empty());
        QVERIFY(!orbit("rk4").warning().empty());
    }

    static void aForceThatJumpsKeepsItsEnergy() {
        const Simulation end =
            playFor(scriptOf("forces/formula",
                             {{"fx", "-4*sign(x)"}, {"fy", "0"}, {"vy0", 0.0}, {"dt", 0.1}}),
                    100);
        VERIFY_BELOW(
            offBy(quantityOf(end, "kinetic_energy") + 4 * std::abs(quantityOf(end, "x")), 6), 1e-3);
    }

    static void aStepThatCannotMeetItsToleranceEndsAndSaysSo() {
        const Changes changes{{"fx", "-x*10^10"}, {"fy", "0"}, {"dt", 0.1}};
        const Simulation end = straightRun(scriptOf("forces/formula", changes), 1);
        QVERIFY(end.warning().english().find("sub-steps") != std::string::npos);
    }

    static void aFormulaKnowsTheDecimalLogarithm() {
        const Changes changes{{"fx", "log10(1000)"}, {"fy", "0"}};
        VERIFY_NEAR(quantityOf(playFor(scriptOf("forces/formula", changes), 1), "vx"), 3, 1e-12);
    }

    static void aFormulaReproducesTheSpring() {
        const Changes changes{{"fx", "-4 x"}, {"fy", "0"}, {"x0", 1.0}};
        VERIFY_BELOW(std::abs(quantityOf(playFor(scriptOf("forces/formula", changes), 10), "x") -
                              std::cos(20)),
                     1e-6);
    }

    static void aWarningEndsWithTheForceThatCausedIt() {
        Script script = scriptOf("forces/formula", {{"integrator", "euler"}});
        script.append({500, SetParameter{"fx", "0"}});
        script.append({500, SetParameter{"fy", "0"}});
        QVERIFY(!straightRun(script, 499).warning().empty());
        QVERIFY(straightRun(script, 600).warning().empty());
    }
};

const bool typedForceAdded = addSuite<TypedForceTest>("typed_force");

} // namespace test

#include "typed_force_test.moc"
