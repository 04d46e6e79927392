#include "engine/formula.h"
#include "engine/random.h"
#include "simcore/lab.h"

namespace test {
namespace {

constexpr std::array formulaNames{"x", "vx"};

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT
private slots:
    static void meansTheObvious() {
        const std::initializer_list<std::pair<const char*, double>> cases{
            {"-4x", -12},        {"x^2", 9},          {"-x^2", -9},    {"-0,5*vx", -1},
            {"-4x+0.5", -11.5},  {"2(x+1)(x-1)", 16}, {"2^3^2", 512},  {"2^-1", 0.5},
            {"x**2", 9},         {"10^-1 x", 0.3},    {"2e-1x", 0.6},  {"2pi", 2 * pi},
            {"max(0,5; vx)", 2}, {"min(x, vx)", 2},   {"3*X/2", 4.5},  {"(x>2)*vx", 2},
            {"sqrt(3x)", 3},     {"2sin(pi/2)", 2},   {"(1/2)x", 1.5}, {"x - -vx", 5},
            {"6/x*vx", 4},       {"x-vx-1", 0},       {".5x", 1.5},    {"x^2 vx", 18},
            {"2*-x", -6}};
        for (const auto& [typed, expected] : cases) {
            QVERIFY2(std::abs(Formula(typed, formulaNames)(std::array{3.0, 2.0}) - expected) <
                         1e-14,
                     typed);
        }
    }

    static void pointsAtWhatIsWrong() {
        const std::initializer_list<std::pair<std::string, std::size_t>> cases{
            {"", 0},      {"2*vy", 2},  {"vx=5", 2},  {"rnd()", 0},
            {"1/2x", 3},  {"sin x", 0}, {"2 3", 2},   {"(x+1", 4},
            {"x+", 2},    {"x+x²", 3},  {"x;vx", 1},  {"\"a\"", 0},
            {"x?1:2", 1}, {"_pi", 0},   {"1.2.3", 3}, {std::string(1001, '1'), 1000}};
        for (const auto& [typed, place] : cases) {
            std::optional<std::size_t> found;
            try {
                const Formula formula(typed, formulaNames);
            } catch (const BadInput& error) {
                found = error.place();
            }
            QVERIFY2(found == place,
                     qPrintable(QString("%1: %2").arg(typed.c_str()).arg(found.value_or(999))));
        }
    }

    static void anyTextIsTakenOrRefused() {
        const std::array pieces{"x", "(",   ")",   "-", "^", ",", ";",    "1", "e",
                                ".", "sin", "max", " ", "²", "/", "\xff", "<", "9e999"};
        int taken = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            Random random = Dice(1, 0).forEntity(trial);
            std::string typed;
            for (int count = random.wholeBetween(1, 7); count > 0; --count) {
                typed += pieces.at(random.wholeBetween(0, pieces.size() - 1));
            }
            try {
                std::ignore = Formula(typed, formulaNames)(std::array{3.0, 2.0});
                ++taken;
            } catch (const BadInput& error) {
                QVERIFY(error.place() <= typed.size());
            }
        }
        QVERIFY(taken > 50);
    }
};

const bool formulaAdded = addSuite<FormulaTest>("formula");

} // namespace test

#include "formula_test.moc"
