// Slopes, areas, fitted curves and spectra.
#include "analysis/curve_analysis.h"
#include "suite.h"
#include "text/language.h"
#include "ui/noise.h"

namespace test {

class CurvesTest : public QObject {
    Q_OBJECT
    using Tool = ui::CurveTool;

    static double firstOf(const ui::Finding& finding) {
        return finding.coefficients.at(0).estimate.value;
    }

private slots:
    static void init() { ui::switchLanguage("en"); }

    static void aLineHasTheErrorsOfTheTextbook() {
        // Sxx = 5, and the residuals 0.1, −0.3, 0.3, −0.1 give s² = 0.2 / 2.
        const ui::Finding line =
            ui::analyse({Tool::line}, {{0, 1.1}, {1, 2.7}, {2, 5.3}, {3, 6.9}});
        VERIFY_NEAR(line.coefficients.at(0).estimate.error, std::sqrt(0.1 / 5), 1e-8);
        VERIFY_NEAR(line.coefficients.at(1).estimate.error, std::sqrt(0.1 * (0.25 + 2.25 / 5)),
                    1e-8);
        QCOMPARE(ui::sayFinding(line, {"t", "s"}, {"v", "m/s"}),
                 QStringList({"v = a·t + b", "a = (2.00 ± 0.14) m/s²", "b = (1.00 ± 0.26) m/s"}));
    }

    static void theErrorsOfCurvesAreHonest() {
        const auto sine = [](double t) { return 2 * std::exp(-0.3 * t) * std::sin(7 * t + 1) + 5; };
        const std::vector<std::tuple<Tool, std::function<double(double)>, ui::Numbers>> cases{
            {Tool::power, [](double x) { return 3 * std::pow(x, 1.5); }, {3, 1.5}},
            {Tool::exponential, [](double t) { return -4 * std::exp(-0.8 * t); }, {-4, -0.8}},
            {Tool::dampedSine, sine, {2, 0.3, 7, 1, 5, 2 * std::numbers::pi / 7}}};
        for (const auto& [tool, function, truth] : cases) {
            std::vector<Misses> misses(truth.size());
            for (quint32 seed = 0; seed < 200; ++seed) {
                const ui::Finding found =
                    ui::analyse({tool}, noisy(function, 100, 0.08, 0.1, seed));
                for (std::size_t i = 0; i < truth.size(); ++i) {
                    misses[i].add(found.coefficients.at(i).estimate, truth[i]);
                }
            }
            for (const Misses& each : misses) {
                QCOMPARE(each.complaint(), "");
            }
        }
    }

    static void onALogarithmicAxisSmallValuesCountAsMuch() {
        // The logarithms are 0, 1, 2, 3 against 0, 2, 4, 7, whose line has the slope 2.3.
        const ui::Points points{{1, 1}, {10, 1e2}, {100, 1e4}, {1000, 1e7}};
        const ui::Finding power = ui::analyse({.tool = Tool::power, .logY = true}, points);
        VERIFY_NEAR(power.coefficients.at(1).estimate.value, 2.3, 1e-7);
        VERIFY_NEAR(
            firstOf(ui::analyse({.tool = Tool::slope, .logX = true, .logY = true}, points, 1)), 2,
            1e-12);
    }

    static void theSlopeOfAParabolaIsExactEvenAtItsEnds() {
        const ui::Points points{{0, 0}, {1, 1}, {3, 9}, {4, 16}};
        for (qsizetype i = 0; i < points.size(); ++i) {
            VERIFY_NEAR(firstOf(ui::analyse({Tool::slope}, points, i)), 2 * points[i].x(), 1e-12);
        }
    }

    static void anAreaEndsWithItsStretchAndFollowsALoop() {
        const ui::Finding part = ui::analyse({Tool::area, {{0.5, 1.5}}}, {{0, 0}, {1, 2}, {2, 4}});
        QCOMPARE(ui::sayFinding(part, {"t", "s"}, {"v", "m/s"}), QStringList{"∫ v dt = 2 m"});
        QCOMPARE(firstOf(ui::analyse({Tool::area}, {{0, 1}, {0, 3}, {3, 3}, {3, 1}, {0, 1}})), 6);
    }

    static void aSpectrumFindsTheStrongerToneBetweenItsLines() {
        const auto tones = [](double t) {
            return 9 + 2 * std::sin(2 * std::numbers::pi * 3.37 * t) + std::sin(50 * t);
        };
        ui::Points points = noisy(tones, 1000, 0.01, 0.01, 1);
        points.remove(500); // A row that the instrument dropped.
        const ui::Finding spectrum = ui::analyse({Tool::spectrum}, points);
        VERIFY_NEAR(firstOf(spectrum), 3.37, 0.002);
        VERIFY_NEAR(spectrum.coefficients.at(2).estimate.value, 2, 0.02);
    }

    static void whatCannotBeFoundIsSaid() {
        const ui::Points level = noisy([](double) { return 1; }, 20, 1, 0, 1);
        QVERIFY(ui::analyse({Tool::spectrum}, level).problem.english().find("constant") !=
                std::string::npos);
        for (qsizetype i = 1; i < ui::curveToolNames().size(); ++i) {
            const auto tool = static_cast<Tool>(i);
            QVERIFY(!ui::analyse({tool}, {}).problem.empty());
            QVERIFY(!ui::analyse({tool}, ui::Points(20, {1, 2})).problem.empty());
            QVERIFY(!ui::sayFinding(ui::analyse({tool}, level), {}, {}).isEmpty());
        }
    }

    static void aValueEndsWhereItsErrorDoes() {
        QCOMPARE(ui::sayEstimate({16.0234, 0.1277}, "N/m"), "(16.02 ± 0.13) N/m");
        QCOMPARE(ui::sayEstimate({1.7e9 + 0.4, 0.00019}, "s"), "(1700000000.40000 ± 0.00019) s");
        QCOMPARE(ui::sayEstimate({12345, 678}, ""), "12350 ± 680");
        QCOMPARE(ui::sayEstimate({-0.00001, 0.02}, ""), "0.000 ± 0.020");
        QCOMPARE(ui::sayEstimate({1.234e-7, 5e-9}, "m"), "(1.234 ± 0.050)e−7 m");
        ui::switchLanguage("de");
        QCOMPARE(ui::sayEstimate({-1.5, 0.25}, "°"), "(−1,50 ± 0,25)°");
    }
};

const bool curvesAdded = addSuite<CurvesTest>("curves");

} // namespace test

#include "curves_test.moc"
