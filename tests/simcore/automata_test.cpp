#include "engine/packing.h"
#include "simcore/lab.h"

#include <simcore/pattern.h>

namespace test {
namespace {

/// How many cells hold each letter.
std::map<char, std::size_t> letterCountsOf(const Simulation& simulation) {
    std::map<char, std::size_t> counts;
    for (const std::string& row : gridOf(simulation)) {
        for (const char letter : row) {
            ++counts[letter];
        }
    }
    return counts;
}

double meanRowOf(const Simulation& simulation, char letter) {
    double sum = 0;
    double count = 0;
    double y = 0;
    for (const std::string& row : gridOf(simulation)) {
        count += static_cast<double>(std::ranges::count(row, letter));
        sum += static_cast<double>(std::ranges::count(row, letter)) * y++;
    }
    return sum / count;
}

enum Tool : std::uint8_t {
    sandTool,
    waterTool,
    oilTool,
    wallTool,
    woodTool,
    fireTool,
    smokeTool,
    steamTool
};

Paint strokeWith(Tool tool, Vec2 from, Vec2 to, double radius) {
    return strokeOf(findScenario("sand/materials"), tool, from, to, radius);
}

Script emptyWorld(const std::vector<Paint>& strokes) {
    Script script = scriptOf("sand/materials",
                             {{"fill", 0.0}, {"pour", 0.0}, {"width", 40.0}, {"height", 30.0}});
    for (const Paint& stroke : strokes) {
        script.append({0, stroke});
    }
    return script;
}

/// A column of the grid, from the top.
std::string lettersInColumn(const std::vector<std::string>& rows, std::size_t x) {
    std::string column;
    for (const std::string& row : rows) {
        column += row.at(x);
    }
    return column;
}

double countInColumn(const Simulation& simulation, std::size_t x, char letter) {
    return static_cast<double>(std::ranges::count(lettersInColumn(gridOf(simulation), x), letter));
}

/// The steepest slope of the sand in an hourglass's upper bulb, measured over 8 columns.
double steepestSlopeOf(const Simulation& glass) {
    const std::vector<std::string> rows = gridOf(glass);
    const auto surfaceAt = [&](std::size_t x) {
        return static_cast<double>(
            std::min<std::size_t>(48, lettersInColumn(rows, x).find_first_not_of('.')));
    };
    Samples slopes;
    for (std::size_t x = 0; x + 8 < rows[0].size(); ++x) {
        slopes.add(std::abs(surfaceAt(x + 8) - surfaceAt(x)) / 8);
    }
    return slopes.largest();
}

/// Runs an hourglass until at most a share of its sand is above the neck. Returns the mean flow.
double drainTo(Simulation& glass, double share) {
    const double before = quantityOf(glass, "above");
    const double goal = share * quantityOf(glass, "grains");
    int steps = 0;
    for (; quantityOf(glass, "above") > goal && steps < 3000; ++steps) {
        glass.advance();
    }
    return (before - quantityOf(glass, "above")) / steps;
}

/// A U-tube of 100 × 100 cells. Its arms are the columns 30 to 41 and 58 to 69, from row 10 to
/// row 89, and the lowest 10 rows join them. The left half starts full, with 1040 cells of water.
Script uTube(const std::vector<Paint>& strokes = {}) {
    Script script = scriptOf(
        "sand/materials",
        {{"scenery", "u_tube"}, {"fill", 0.0}, {"pour", 0.0}, {"width", 100.0}, {"height", 100.0}});
    for (const Paint& stroke : strokes) {
        script.append({0, stroke});
    }
    return script;
}

} // namespace

class AutomataTest : public QObject {
    Q_OBJECT
private slots:
    static void sceneryLeavesEqualPartsOfEachMaterial() {
        const Simulation start(scriptOf("sand/materials", {{"scenery", "block"}, {"fill", 0.9}}));
        QVERIFY(quantityOf(start, "sand") > 2000);
        QCOMPARE(quantityOf(start, "oil"), quantityOf(start, "sand"));
    }

    static void anHourglassFlowsSteadilyWhileItsNeckIsCovered() {
        for (const std::size_t neck : {1, 3, 8}) {
            Simulation glass(scriptOf("sand/hourglass", {{"neck", static_cast<double>(neck)}}));
            const double grains = countIn(gridOf(glass), 's');
            int steady = 0;
            double flowed = 0;
            while (glass.step() < 400) {
                const bool covered = gridOf(glass)[47].substr(32, neck) == std::string(neck, 's');
                glass.advance();
                QVERIFY(!covered || quantityOf(glass, "flow") == static_cast<double>(neck));
                steady += covered ? 1 : 0;
                flowed += quantityOf(glass, "flow");
            }
            QVERIFY(steady > 20);
            // Row 48 is the neck.
            const std::vector<std::string> rows = gridOf(glass);
            const double below = countIn(std::span(rows).subspan(48), 's');
            QCOMPARE(below, flowed);
            QCOMPARE(quantityOf(glass, "below"), below);
            glass.apply(SetParameter{"flipped", true});
            QCOMPARE(quantityOf(glass, "above"), countIn(std::span(rows).subspan(49), 's'));
            QCOMPARE(quantityOf(glass, "grains"), grains);
            QCOMPARE(countIn(gridOf(glass), 's'), grains);
        }
    }

    static void anHourglassFlowsByItsNeckUnderASlumpingSurface_data() {
        QTest::addColumn<double>("neck");
        QTest::addColumn<double>("fill");
        for (const double neck : {1, 3, 6, 9, 16, 25}) {
            for (const double fill : {0.15, 0.6, 1.0}) {
                QTest::addRow("neck %g, fill %g", neck, fill) << neck << fill;
            }
        }
    }
    static void anHourglassFlowsByItsNeckUnderASlumpingSurface() {
        QFETCH(const double, neck);
        QFETCH(const double, fill);
        Simulation glass(scriptOf("sand/hourglass", {{"neck", neck}, {"fill", fill}}));
        for (const bool flipped : {true, false}) {
            drainTo(glass, 0.9);
            // Each cell of the neck passes one grain a step.
            for (const double share : {0.6, 0.3}) {
                VERIFY_NEAR(drainTo(glass, share) / neck, 1, 0.05);
                // The walls slope at 45°, and the sides of a shaft would be far steeper.
                VERIFY_BELOW(steepestSlopeOf(glass), 1.3);
            }
            drainTo(glass, 0.01);
            VERIFY_BELOW(quantityOf(glass, "above"), 0.0101 * quantityOf(glass, "grains"));
            for (int step = 0; step < 100; ++step) {
                glass.advance();
            }
            glass.apply(SetParameter{"flipped", flipped});
        }
    }

    static void aSavedCellThatNoStepLeavesIsRefused() {
        for (const char* id :
             {"sand/pile", "sand/hourglass", "sand/materials", "sand/rules", "sand/life"}) {
            Simulation world(scriptOf(id));
            std::vector<std::byte> plain = unpack(world.save());
            QVERIFY_THROWS_NO_EXCEPTION(world.load(pack(plain)));
            plain[plain.size() / 2] = std::byte{0x23};
            QVERIFY_THROWS_EXCEPTION(BadInput, world.load(pack(plain)));
        }
    }

    static void denserSinksAndAllIsConserved() {
        Script script = scriptOf("sand/materials", {{"pour", 0.0}});
        QCOMPARE(quantityOf(Simulation(script), "sand"), 1440);
        QCOMPARE(quantityOf(Simulation(script), "oil"), 1440);
        for (const Tool tool : {wallTool, woodTool, smokeTool, steamTool}) {
            script.append({0, strokeWith(tool, {20.0 * int{tool}, 40}, {20.0 * int{tool}, 45}, 4)});
        }
        const Simulation end = straightRun(script, 600);
        const Simulation start = straightRun(script, 0);
        QVERIFY(letterCountsOf(end) == letterCountsOf(start));
        for (const char* name : {"sand", "water", "oil", "wall", "wood", "smoke", "steam"}) {
            QVERIFY2(quantityOf(start, name) > 0, name);
            QCOMPARE(quantityOf(end, name), quantityOf(start, name));
        }
        QCOMPARE(quantityOf(end, "fire"), 0);
        for (const auto& [name, letter] :
             {std::pair{"sand", 's'}, {"water", 'w'}, {"oil", 'o'}, {"smoke", 'm'}}) {
            QCOMPARE(quantityOf(end, name), countIn(gridOf(end), letter));
        }
        double last = 90;
        for (const char letter : {'s', 'w', 'o', '.', 'm'}) {
            QVERIFY(meanRowOf(end, letter) < std::exchange(last, meanRowOf(end, letter)) - 4);
        }
    }

    static void aBlockOfWaterLevels() {
        Samples stepsToLevel;
        for (Seed seed = 1; seed <= 5; ++seed) {
            Simulation pond(scriptOf("sand/materials",
                                     {{"scenery", "block"}, {"fill", 0.0}, {"pour", 0.0}}, seed));
            QCOMPARE(quantityOf(pond, "water"), 80 * 40);
            // Level, it would be 20 deep: rows 70 to 89.
            const auto isLevel = [&] {
                return gridOf(pond)[68] == std::string(160, '.') &&
                       gridOf(pond)[71] == std::string(160, 'w');
            };
            QVERIFY(!isLevel());
            while (!isLevel() && pond.step() < 2000) {
                pond.advance();
            }
            stepsToLevel.add(static_cast<double>(pond.step()));
        }
        VERIFY_BELOW(stepsToLevel.largest(), 500);
    }

    static void waterFindsItsLevelInAUTube() {
        QCOMPARE(countInColumn(Simulation(uTube()), 35, 'w'), 80);
        const Simulation end = straightRun(uTube(), 500);
        QCOMPARE(quantityOf(end, "water"), 1040);
        // The bend holds 16 × 10 cells, and the two arms share the rest.
        for (const std::size_t x : {30, 41, 58, 69}) {
            VERIFY_NEAR(countInColumn(end, x, 'w'), (1040 - 160) / 24.0, 1);
        }
    }

    static void oilFindsItsLevelToo() {
        const Simulation end =
            straightRun(emptyWorld({strokeWith(oilTool, {5, 0}, {5, 30}, 5),
                                    strokeWith(wallTool, {20.5, 0}, {20.5, 27.5}, 0.5)}),
                        300);
        // Two cells under the wall, and 39 columns.
        for (const std::size_t x : {0, 19, 21, 39}) {
            VERIFY_NEAR(countInColumn(end, x, 'o'), (10 * 30 - 2) / 39.0, 1);
        }
    }

    static void oilPressesWaterDownByItsWeight() {
        Script script = uTube();
        script.append({500, strokeWith(oilTool, {64, 15}, {64, 40}, 5)});
        const Simulation end = straightRun(script, 1000);
        const double depthOfOil = quantityOf(end, "oil") / 12;
        QVERIFY(depthOfOil > 20);
        QCOMPARE(countInColumn(end, 35, 'o'), 0);
        VERIFY_NEAR(countInColumn(end, 35, 'w') - countInColumn(end, 64, 'w'), 0.8 * depthOfOil, 2);
    }

    static void trappedAirHoldsWaterBack() {
        const Paint lid = strokeWith(wallTool, {55, 10}, {75, 10}, 1);
        const Simulation closed = straightRun(uTube({lid}), 500);
        // The right arm fills only as far as its air can escape through the bend.
        VERIFY_NEAR(countInColumn(closed, 64, 'w'), 10, 1);

        // In a closed loop, the air goes round the other way.
        const Simulation loop =
            straightRun(uTube({strokeWith(wallTool, {0, 2}, {100, 2}, 1)}), 500);
        VERIFY_NEAR(countInColumn(loop, 64, 'w'), (1040 - 160) / 24.0, 1);
    }

    static void separateVesselsKeepTheirLevels() {
        // The plug leaves water under the roof of the bend on both sides.
        const Script script = uTube({strokeWith(wallTool, {50, 75}, {50, 95}, 1),
                                     strokeWith(waterTool, {64, 60}, {64, 84}, 5)});
        const Simulation end = straightRun(script, 300);
        QVERIFY(countInColumn(end, 64, 'w') > 10);
        QCOMPARE(countInColumn(end, 35, 'w'), 80);
    }

    static void aPouredPileDoesNotLean() {
        constexpr int seeds = 400;
        Samples leans;
        double sum = 0;
        for (Seed seed = 1; seed <= seeds; ++seed) {
            const Changes changes{{"fill", 0.0}, {"pour", 1.0}, {"width", 41.0}, {"height", 22.0}};
            const double lean =
                quantityOf(straightRun(scriptOf("sand/materials", changes, seed), 300),
                           "centre_x") -
                20;
            sum += lean;
            leans.add(lean);
        }
        // Single piles do lean, by chance and to both sides.
        QVERIFY(leans.smallest() < -0.02 && leans.largest() > 0.02);
        VERIFY_BELOW(std::abs(sum / seeds), 0.02);
    }

    static void fireBurnsWoodAndOilAndWaterPutsItOut() {
        const Paint spark = strokeWith(fireTool, {20, 25}, {20, 25}, 2);
        for (const auto& [tool, name] : {std::pair{woodTool, "wood"}, {oilTool, "oil"}}) {
            const Paint fuel = strokeWith(tool, {0, 27}, {40, 27}, 3);
            const Script script = emptyWorld({fuel, spark});
            QVERIFY(quantityOf(straightRun(script, 0), name) > 200);
            QVERIFY(quantityOf(straightRun(script, 800), name) < 20);
            QVERIFY(quantityOf(straightRun(emptyWorld({fuel}), 800), name) > 200);
        }
        const Script doused = emptyWorld({strokeWith(waterTool, {0, 22}, {40, 22}, 8), spark});
        QCOMPARE(quantityOf(straightRun(doused, 12), "fire"), 0);
        QVERIFY(quantityOf(straightRun(doused, 12), "steam") > 0);
        QVERIFY(quantityOf(straightRun(emptyWorld({spark}), 12), "fire") > 5);
    }

    static void aTableSaysWhatItKeeps() {
        for (const auto& [table, conserves, reversible] :
             {std::tuple{"048c4ccd8ccecdef", true, false},
              {"084c2a9e165d3b7f", true, true},
              {"f123456789abcde0", false, true},
              {"0000000000000000", false, false}}) {
            const Script script = scriptOf("sand/rules", {{"table", table}});
            const Simulation end = straightRun(script, 101);
            QCOMPARE(quantityOf(end, "conserves"), conserves ? 1 : 0);
            QCOMPARE(quantityOf(end, "reversible"), reversible ? 1 : 0);
            const std::vector<std::string> start = gridOf(Simulation(script));
            QVERIFY(gridOf(end) != start);
            QCOMPARE(quantityOf(end, "grains"), countIn(gridOf(end), 's'));
            QCOMPARE(countIn(gridOf(end), 's') == countIn(start, 's'), conserves);
        }
    }

    static void aLatticeGasRunsBackwards() {
        // The table is its own inverse, so skipping one cut retraces the steps.
        Script script = scriptOf("sand/rules", {{"table", "084c2a9e165d3b7f"}});
        script.append({150, SetParameter{"table", "0123456789abcdef"}});
        script.append({151, SetParameter{"table", "084c2a9e165d3b7f"}});
        QVERIFY(gridOf(straightRun(script, 150)) != gridOf(Simulation(script)));
        QCOMPARE(gridOf(straightRun(script, 301)), gridOf(Simulation(script)));
    }

    static void aGliderMovesOneDiagonalInFourSteps() {
        const Script script = scriptOf(
            "sand/life", {{"pattern", "glider"}, {"width", 9.0}, {"height", 9.0}, {"wrap", true}});
        std::vector<std::string> moved = gridOf(Simulation(script));
        QCOMPARE(countIn(moved, 'o'), 5);
        std::ranges::rotate(moved, moved.end() - 1);
        for (std::string& row : moved) {
            std::ranges::rotate(row, row.end() - 1);
        }
        QCOMPARE(gridOf(straightRun(script, 4)), moved);
        QCOMPARE(gridOf(straightRun(script, 36)), gridOf(Simulation(script)));
    }

    static void theRPentominoSettles() {
        const Changes changes{{"pattern", "r_pentomino"}, {"width", 600.0}, {"height", 600.0}};
        QCOMPARE(quantityOf(straightRun(scriptOf("sand/life", changes), 1103), "population"), 116);
    }

    static void theGunFiresAGliderEveryThirtySteps() {
        QCOMPARE(
            quantityOf(straightRun(scriptOf("sand/life", {{"pattern", "gun"}}), 90), "population"),
            36 + 3 * 5);
    }

    static void ruleNinetyIsPascalsTriangle() {
        const auto rows =
            gridOf(straightRun(scriptOf("sand/life", {{"pattern", "point"}, {"rule", "90"}}), 50));
        for (std::size_t n = 0; n <= 50; ++n) {
            std::string expected(121, '.');
            for (std::size_t k = 0; k <= n; ++k) {
                expected[60 - n + 2 * k] = (k & n) == k ? 'o' : '.'; // Lucas's theorem.
            }
            QCOMPARE(rows[n], expected);
        }
    }

    static void aRuleHasSeveralNotations() {
        const auto gridUnder = [](const char* rule) {
            return gridOf(straightRun(scriptOf("sand/life", {{"rule", rule}}), 3));
        };
        for (const char* rule : {"23/36", "S23/B36", "b36s23", " 23 / 36 "}) {
            QCOMPARE(gridUnder(rule), gridUnder("B36/S23"));
        }
        for (const char* rule : {"W30", "Rule 30", "rule30"}) {
            QCOMPARE(gridUnder(rule), gridUnder("30"));
        }
        QCOMPARE(gridUnder("Life"), gridUnder("B3/S23"));
        QCOMPARE(gridUnder("/2"), gridUnder("B2/S"));
    }

    static void patternsAreReadAsPeopleShareThem() {
        for (const char* text :
             {"#C x = 9\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2\r\nbo$3o!\r\nA glider.",
              "bob$bbo$ooo!", "x=3,y=3\n.A$2.A$3A\n!", "!Name: Glider\n!\n.O\n..O\nOOO\n\n",
              "\n...*.\n....*\n..***\n"}) {
            QVERIFY2(looksLikePattern(text), text);
            QCOMPARE(rleOf(Simulation(scriptOfPattern(text))),
                     "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        }
        for (const char* text :
             {"x = 1, y = 3, rule = B2/S:T9,7\no2$o!\n", "x = 1, y = 1, rule = W30\no!\n"}) {
            QCOMPARE(rleOf(Simulation(scriptOfPattern(text))), text);
        }
        QCOMPARE(rleOf(Simulation(scriptOfPattern("O\n\nO"))),
                 "x = 1, y = 3, rule = B3/S23\no2$o!\n");
        for (const char* table : {"", "1\n2\n", "x=1,y=2\nx=2,y=3\n", "t,x\n0,1\n"}) {
            QVERIFY2(!looksLikePattern(table), table);
        }
    }

    static void aCopiedPatternGoesOnAlike() {
        const Script soup = scriptOf("sand/life", {{"wrap", true}, {"width", 150.0}});
        const Script copy = scriptOfPattern(rleOf(straightRun(soup, 5)));
        QCOMPARE(quantityOf(straightRun(copy, 20), "population"),
                 quantityOf(straightRun(soup, 25), "population"));
        QCOMPARE(quantityOf(Simulation(scriptOfPattern("2048o!")), "population"), 2048);
    }

    static void faultyPatternsAreRefused() {
        for (const char* text :
             {"", "3b!", "x = 3, y = 1\n3o", "2049o!", "99999999999999999999999o!", "2C!",
              ".O\n.X\n", "x = 1, y = 1, rule = 23/3/3\no!", "x = 1, y = 1, rule = B2-a/S12\no!",
              "x = 5, y = 1, rule = B3/S23:T4,4\n5o!", "x = 1, y = 1, rule = B3/S23:K4,4\no!"}) {
            QVERIFY_THROWS_EXCEPTION(BadInput, std::ignore = scriptOfPattern(text));
        }
    }

    static void faultyRulesAreRefused() {
        QVERIFY_THROWS_NO_EXCEPTION(scriptOf("sand/life", {{"rule", "B3/S23"}}));
        QVERIFY_THROWS_NO_EXCEPTION(scriptOf("sand/rules", {{"table", "048c4ccd8ccecdef"}}));
        for (const char* rule :
             {"", "256", "B9/S23", "B3", "S23", "-1", "B3/S23x", "99999999999"}) {
            QVERIFY_THROWS_EXCEPTION(BadInput, scriptOf("sand/life", {{"rule", rule}}));
        }
        for (const char* table : {"", "048c", "048c4ccd8ccecdeg", "048c4ccd8ccecdef0"}) {
            QVERIFY_THROWS_EXCEPTION(BadInput, scriptOf("sand/rules", {{"table", table}}));
        }
    }
};

const bool automataAdded = addSuite<AutomataTest>("automata");

} // namespace test

#include "automata_test.moc"
