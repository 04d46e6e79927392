#include "engine/declaration.h"
#include "simcore/runs.h"

namespace test {
namespace {

enum class Direction : std::uint8_t { down, up };

/// Counts by a stride, and remembers for its picture how far it has ever moved.
struct Counter final : ModelOf<Counter> {
    int stride = 0;
    Direction direction{};
    double count = 0;
    double edits = 0;
    double trail = 0;

    static void fields(auto& self, auto& visit) { visit(self.count, self.edits); }
    static void pictureFields(auto& self, auto& visit) { visit(self.trail); }

    void advance(const Dice& /*dice*/) override {
        count += direction == Direction::up ? stride : -stride;
        trail += stride;
    }
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> /*entity*/) override {
        advance(dice);
        return {};
    }
    void countEdit() { ++edits; }
    void setTo(const Paint& stroke) { count = stroke.to.x; }
    [[nodiscard]] Scene scene(Entity /*selected*/) const override { return {{{}, {trail, 1}}}; }
};

/// Its options stand in another order than the enum's, and its default stride was once 1.
const Scenario& counter() {
    static const Scenario scenario = [] {
        Declaration<Counter> declare({.id = "test/counter", .title = symbols("Counter")});
        declare.parameter(
            &Counter::stride,
            {.name = "stride", .timing = live, .initial = 2, .range = {0, 9}, .inOlderFiles = 1},
            &Counter::countEdit);
        declare.parameter(&Counter::direction,
                          {.name = "direction",
                           .timing = live,
                           .initial = Direction::up,
                           .options = {{Direction::up, "up"}, {Direction::down, "down"}}});
        declare.quantity(&Counter::count, {.name = "count"});
        declare.quantity(&Counter::edits, {.name = "edits"});
        declare.brush(&Counter::setTo, {.name = "set"});
        return declare.scenario();
    }();
    return scenario;
}

} // namespace

class DeclarationTest : public QObject {
    Q_OBJECT
private slots:
    static void namesReachTheirMembers() {
        Script script(counter());
        script.append({3, SetParameter{"direction", "down"}});
        script.append({4, SetParameter{"stride", 5.0}});
        QCOMPARE(quantityOf(straightRun(script, 5), "count"), 3 * 2 - 2 - 5);
        script.append({5, Paint{.to = {40, 0}, .brush = "set"}});
        QCOMPARE(quantityOf(straightRun(script, 5), "count"), 40);
        QVERIFY_THROWS_EXCEPTION(BadInput, script.append({5, Paint{.brush = "sett"}}));
        QCOMPARE(counter().parameters.front().type, ParameterType::integer);
    }

    static void onlyARealEditIsNoted() {
        Script script(counter());
        script.append({1, SetParameter{"stride", 2.0}});
        script.append({2, SetParameter{"direction", "down"}});
        script.append({3, SetParameter{"stride", 4.0}});
        Simulation loaded(script);
        loaded.load(straightRun(script, 4).save());
        QCOMPARE(quantityOf(loaded, "edits"), 1);
    }

    static void whatIsOnlyDrawnIsSavedButNotHashed() {
        Script script(counter());
        script.append({3, Paint{.brush = "set"}});
        const Simulation there = straightRun(script, 3);
        const Simulation start = straightRun(script, 0);
        QCOMPARE(there.hash(), start.hash());
        Simulation loaded(script);
        loaded.load(there.save());
        QCOMPARE(loaded.scene().bounds.high.x, 6);
    }

    static void aChangedDefaultLeavesOldHashesAlone() {
        Settings old = counter().defaults();
        old.set("stride", 1.0);
        QCOMPARE(old.hash(), Settings({}).hash());
        QVERIFY(counter().defaults().hash() != old.hash());
    }
};

const bool declarationAdded = addSuite<DeclarationTest>("declaration");

} // namespace test

#include "declaration_test.moc"
