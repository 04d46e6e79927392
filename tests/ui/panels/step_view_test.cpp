// The step view: its formulas, its code, and what it keeps back in an exercise.
#include "frames/frame_maker.h"
#include "reading/examples.h"
#include "step/code_breaks.h"
#include "step/formula_breaks.h"
#include "step/plain_formula.h"
#include "step/source_blocks.h"
#include "text/language.h"
#include "ui/user.h"

#include <QTextEdit>

namespace test {
namespace {

/// The structure of a formula, in a notation like TeX's.
QString outlineOf(const ui::Math& math) {
    using Kind = ui::Math::Kind;
    QStringList parts;
    for (const ui::Math& part : math.parts) {
        parts << outlineOf(part);
    }
    switch (math.kind) {
    case Kind::fraction:
        return '{' + parts[0] + " over " + parts[1] + '}';
    case Kind::matrix:
        return parts.join(" above ");
    case Kind::root:
        return "root{" + parts[0] + '}';
    case Kind::scripts:
        return parts[0] + (parts[1].isEmpty() ? "" : '_' + parts[1]) +
               (parts[2].isEmpty() ? "" : '^' + parts[2]);
    default:
        return math.text.trimmed() + parts.join("");
    }
}

ui::Math typeset(const simcore::Text& text) {
    return ui::phaseTextOf(text, ui::StepNotation::vectors).formulas.at(0);
}

QStringList brokenAt(int columns, const QString& code) {
    QStringList lines;
    for (const ui::CodeLine& line : ui::linesOfStatement(code, columns)) {
        lines << QString(line.indent, ' ') + line.text;
    }
    return lines;
}

QString currentCodeOf(const simcore::Listing& listing) {
    QStringList lines;
    for (const ui::SourceBlock& block : ui::blocksOf(listing)) {
        if (block.current) {
            lines << block.code;
        }
    }
    return lines.join(" | ");
}

} // namespace

class StepViewTest : public QObject {
    Q_OBJECT
private slots:
    static void init() { ui::switchLanguage("en"); }

    static void readsThePlainNotation() {
        using simcore::symbols;
        const auto outline = [](const simcore::Text& text) { return outlineOf(typeset(text)); };
        QCOMPARE(outline(symbols("p′ = p + a · Δt²/2")), "p′=p+a·{Δt^2 over 2}");
        QCOMPARE(outline(symbols("a = (F₁ − F₂) / m")), "a={F_1−F_2 over m}");
        QCOMPARE(outline(symbols("a = Σ G M d / (|d|² + ε²)^1.5")),
                 "a=Σ{GMd over (|d|^2+ε^2)^1.5}");
        QCOMPARE(outline(symbols("−m g / m")), "−{mg over m}");
        QCOMPARE(outline(symbols("√(g h₁) ≤ v_max")), "root{gh_1}≤v_max");
        QCOMPARE(outline(symbols("x = %1").with(0.9299999999999999)), "x=0.93");
        QCOMPARE(outline(symbols("%1 + %2 · %2²").with(-1.23456, -2.0)), "−1.235+(−2)·(−2)^2");
        QCOMPARE(outline(symbols("%1²").with(1.5e-7)), "(1.5·10^−7)^2");
        QCOMPARE(outline(symbols("v = %1 m/s").with(simcore::Vec2{1, -2})), "v=(1 above −2)m/s");
        QCOMPARE(outline(symbols("(( |a / ")), "((|{a over }|))");
        ui::switchLanguage("de");
        QCOMPARE(outline(symbols("%1^1.5").with(0.5)), "0,5^1,5");
    }

    static void anEquationInASentenceStaysInOnePiece() {
        const ui::PhaseText text =
            ui::phaseTextOf(simcore::Text("test", "So v = %1.").with(simcore::Vec2{1, 2}),
                            ui::StepNotation::vectors);
        QCOMPARE(text.words, QString("So ") + QChar(QChar::ObjectReplacementCharacter));
        QCOMPARE(outlineOf(text.formulas.at(0)), "v=(1 above 2).");
    }

    static void aTermKeepsItsColourWhenAFormulaIsCut() {
        const simcore::Text term = simcore::symbols("b + c").in(simcore::Colour::force);
        const auto lengthOf = [](const ui::Math& math) {
            return static_cast<double>(outlineOf(math).size());
        };
        const std::vector<ui::Math> pieces =
            ui::piecesOf(typeset(simcore::symbols("a = (%1 + d) / m").with(term)), lengthOf, 6);
        const std::function<QString(const ui::Math&)> coloured = [&](const ui::Math& math) {
            QString text = math.colour == simcore::Colour::force ? math.text : QString();
            for (const ui::Math& part : math.parts) {
                text += coloured(part);
            }
            return text;
        };
        QVERIFY(pieces.size() > 2);
        QCOMPARE(outlineOf({.parts = pieces}), "a=(b+c+d)/m");
        QCOMPARE(coloured({.parts = pieces}), "b+c");
    }

    static void breaksCodeAtItsLoosestJoints() {
        QCOMPARE(brokenAt(40, "x += v * dt;"), QStringList{"x += v * dt;"});
        QCOMPARE(brokenAt(30, "const V p = position + velocity * dt + a * (dt * dt / 2);"),
                 (QStringList{"const V p =", "   position + velocity * dt",
                              "     + a * (dt * dt / 2);"}));
        QCOMPARE(brokenAt(30, "void step(Mover& mover, const World& world) {"),
                 (QStringList{"void step(Mover& mover,", "   const World& world) {"}));
        QCOMPARE(brokenAt(24, "State start{p + v * dt, v + a};"),
                 (QStringList{"State start{", "   p + v * dt, v + a};"}));
        QCOMPARE(brokenAt(10, "'one, two + three'"), QStringList{"'one, two + three'"});
    }

    static void everyPhaseShowsCodeWithoutPlumbing() {
        static const QRegularExpression plumbing("[tT]race|nodiscard|Marker|className|inline ");
        for (const simcore::Scenario& scenario : simcore::catalog()) {
            simcore::Simulation simulation(ui::Run(scenario).recording.script());
            for (const simcore::Phase& phase : simulation.advanceExplained({}).phases) {
                for (const ui::SourceBlock& block : ui::blocksOf(phase.source)) {
                    QVERIFY2(!block.code.contains(plumbing), qPrintable(block.code));
                }
                QCOMPARE(currentCodeOf(ui::listingOfTwin(scenario, phase)).isEmpty(),
                         scenario.program || !ui::hasTwin(scenario));
            }
            QVERIFY(!ui::twinOf(scenario).value_or(ui::Example()).source.contains("#:"));
        }
    }

    static void theTwinShowsOnlyTheLinesThatWouldRun() {
        const auto linesFor = [](const char* what) {
            return currentCodeOf(ui::listingOfTwin(simcore::findScenario("waves/pulses"),
                                                   {.name = "ends", .cases = {what}}));
        };
        QCOMPARE(linesFor("inside"), "if self.x < 0 or self.x > 1:");
        QVERIFY(linesFor("turned").endsWith("self.reflections += 1"));
    }

    static void theCodeCanBeSwitchedAndIsSaved() {
        User user("forces/mass");
        user.press("Escape . .");
        const auto& source = user.find<QTextEdit>("source");
        user.click("codePython");
        QVERIFY(source.toPlainText().contains("self.velocity += acceleration"));
        QCOMPARE(runIn(recordingOf(user.document().run())).viewState.code, ui::CodeShown::python);
        user.click("codeNone");
        QVERIFY(!source.isVisible());
        user.click("codeCpp");
        QVERIFY(source.isVisible() && source.toPlainText().contains("velocity += acceleration;"));
    }

    static void aWithheldQuantityTakesTheNumbersAlong() {
        const simcore::Scenario& scenario = simcore::findScenario("snow/timestep");
        ui::Run run(scenario);
        run.step = 8;
        const auto showsDigits = [&run] {
            const ui::Request request = ui::requestFor(run, {.stepViews = 1}, simcore::maxStep);
            const ui::Frame frame =
                ui::FrameMaker().make(request, [](Step) { return true; }).value();
            return std::ranges::any_of(frame.explanation->phases, [](const simcore::Phase& phase) {
                const QString all =
                    ui::say(phase.formula) + ui::say(phase.substituted) + ui::say(phase.result);
                return all.contains(QRegularExpression("[0-9]")) || !phase.values.empty();
            });
        };
        QVERIFY(showsDigits());
        run.viewState.exercise.withheld = {
            {false, simcore::findQuantity(scenario.quantities, "max_error")}};
        QVERIFY(!showsDigits());
    }
};

const bool stepViewAdded = addSuite<StepViewTest>("step_view");

} // namespace test

#include "step_view_test.moc"
