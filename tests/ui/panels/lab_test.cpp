// The kinds of control that the lab scenarios use: presets, handles, formulas, tables and stamps.
#include "parameters/block_table.h"
#include "ui/user.h"

#include <QComboBox>
#include <QLineEdit>

namespace test {

class LabTest : public QObject {
    Q_OBJECT
private slots:
    static void aPresetOpensABranchAndIsRecognised() {
        User user("forces/spring");
        user.press("Ctrl+Right");
        user.find("preset").setFocus();
        user.press("Down");
        QCOMPARE(user.frame().settings.real("damping"), 0.8);
        QCOMPARE(user.branchCount(), 2);
        QCOMPARE(user.find<QComboBox>("preset").currentText(), "Damped");
        user.enter("damping", "1");
        QCOMPARE(user.find<QComboBox>("preset").currentIndex(), -1);
    }

    static void aHandleAimsTheThrowInOneEdit() {
        User user("forces/projectile");
        user.press("Ctrl+Right");
        const simcore::Vec2 tip = user.frame().now.scene->handles.at(0).at;
        const double reach = length(tip);
        user.drag(user.viewport(), {user.onScreen(tip), user.onScreen({reach, reach}),
                                    user.onScreen({reach * 0.866, reach / 2})});
        VERIFY_NEAR(user.frame().settings.real("angle"), 30, 1.5);
        VERIFY_NEAR(user.frame().settings.real("speed"), 20, 0.6);
        QCOMPARE(user.branchCount(), 2);
        user.press("Ctrl+Z");
        QCOMPARE(user.text("angle"), "50");
    }

    static void aFaultyFormulaIsMarkedAndTheLastGoodOneStays() {
        User user("forces/formula");
        user.enter("fx", "−0,5*vx");
        QCOMPARE(user.text("fx"), "-0,5*vx");
        user.enter("fx", "πx + q");
        QCOMPARE(user.find<QLineEdit>("fx").selectedText(), "q");
        QVERIFY(user.text("fxError").startsWith("At character 6"));
        QCOMPARE(user.frame().settings.text("fx"), "-0,5*vx");
    }

    static void aClickChangesARuleOfTheTable() {
        User user("sand/rules");
        auto& table = user.find<ui::BlockTable>("tableBlocks");
        QCOMPARE(user.quantity("conserves"), 1);
        user.drag(table, {table.placeOf(4).center().toPoint()});
        QCOMPARE(user.frame().settings.text("table"), "058c4ccd8ccecdef");
        QCOMPARE(user.quantity("conserves"), 0);
    }

    static void aStampActsOnce() {
        User user("sand/life");
        user.enter("fill", "0");
        user.press("Escape 3");
        user.drag(user.viewport(), {user.onScreen({20, 20}), user.onScreen({60, 40})});
        QCOMPARE(user.quantity("population"), 5);
    }

    static void anUnstableStringStopsAndSaysWhy() {
        User user("waves/string");
        user.drag(user.viewport(), {user.onScreen({1, -0.2})});
        VERIFY_NEAR(user.quantity("peak"), 0.2, 0.01);
        user.enter("courant", "1,2");
        user.goTo(5000);
        QVERIFY(user.text("notice").contains("Courant"));
        user.press("Escape Home");
        VERIFY_NEAR(user.quantity("peak"), 0.15, 0.001);
    }
};

const bool labAdded = addSuite<LabTest>("lab");

} // namespace test

#include "lab_test.moc"
