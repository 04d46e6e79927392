#include "suite.h"
#include "tables/table_writer.h"
#include "text/language.h"
#include "text/number_reader.h"
#include "text/plain_text.h"
#include "text/wording.h"

#include <simcore/catalog.h>

namespace test {

namespace {

QString formulaRead(const QString& typed, const char* id = "forces/formula",
                    const char* name = "fx") {
    const simcore::Settings settings = simcore::findScenario(id).defaults();
    return ui::machineValue(ui::readValue(settings.parameter(name), typed));
}

} // namespace

class NumbersTest : public QObject {
    Q_OBJECT
private slots:
    static void readsWhatPeopleTypeInEveryLanguage() {
        const std::initializer_list<std::pair<const char*, double>> cases{
            {"0.5", 0.5},        {"0,5", 0.5},       {"9.81", 9.81},     {"1e-3", 0.001},
            {"０．５", 0.5},     {"１２．５", 12.5}, {"10²", 100},       {"−2", -2},
            {" +.5 ", 0.5},      {"1.000", 1},       {"1,000", 1},       {"2×10⁻³", 0.002},
            {"1/4", 0.25},       {"100", 100},       {"500 g", 0.5},     {"3 kg", 3},
            {"1.234,5", 1234.5}, {"2^-64", 0x1p-64}, {"1’234.5", 1234.5}};
        const simcore::Parameter mass = ui::realNumber("mass", simcore::symbols("kg"));
        for (const ui::Language& language : ui::languages()) {
            ui::switchLanguage(language.code);
            for (const auto& [typed, expected] : cases) {
                QVERIFY2(std::get<double>(ui::readValue(mass, typed)) == expected, typed);
            }
            for (const double value : {1.0 / 60, -1e-7, 12345.678, 1e20}) {
                QVERIFY(std::get<double>(ui::readValue(mass, ui::sayExactly(value))) == value);
            }
        }
    }

    static void groupMarksMeanThousandsInWholeNumbers() {
        for (const char* typed : {"1.000", "1,000", "1 000", "1e3", "10³"}) {
            QCOMPARE(ui::readWhole("count", typed, 0, 5000), 1000);
        }
    }

    static void refusesWhatIsNoNumber() {
        const simcore::Parameter mass = ui::realNumber("mass", simcore::symbols("kg"));
        for (const char* typed :
             {"", "NaN", "inf", "1e999", "1,2,3", "5 m", "--1", "1/0", "0x10", "2+3", "1e"}) {
            QVERIFY_THROWS_EXCEPTION(simcore::BadInput, std::ignore = ui::readValue(mass, typed));
        }
    }

    static void formulasBecomeAscii() {
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"−0,5·x³ − x", "-0,5*x^3 - x"},
            {"－４ｘ＋０．５", "-4x+0.5"},
            {"10⁻¹²x", "10^-12 x"},
            {"2πx", "2 pi x"},
            {"π²", "pi^2"},
            {"3×X÷2", "3*X/2"},
            {"x√(3x)", "x sqrt(3x)"},
            {"max(x²,5)", "max(x^2 ,5)"},
            {"2log(x)+ＬＯＧ (y)", "2ln(x)+ln (y)"}};
        for (const auto& [typed, plain] : cases) {
            QCOMPARE(formulaRead(typed), plain);
            QCOMPARE(formulaRead(plain), plain);
        }
        QCOMPARE(ui::PlainFormula("log10(x)").text(), "log10(x)");
        QCOMPARE(formulaRead("Ｂ３６/Ｓ２３", "sand/life", "rule"), "B36/S23");
        QCOMPARE(formulaRead(QString(200, u'π')).count("pi"), 200);
    }

    static void aFaultKeepsItsPlaceInWhatWasTyped() {
        const std::initializer_list<std::pair<const char*, std::size_t>> cases{
            {"", 0},   {"x²+é", 3}, {"ππ+q", 3},     {"x²3", 2}, {"x².5", 2},
            {"2₃", 1}, {"2+√x", 2}, {"log(x)+q", 7}, {"√(π", 3}, {"1/2π", 3}};
        for (const auto& [typed, place] : cases) {
            try {
                QFAIL(qPrintable("Accepted: " + formulaRead(typed)));
            } catch (const simcore::BadInput& fault) {
                QVERIFY2(fault.place() == place, typed);
                QVERIFY2(
                    QString(fault.what()).startsWith(QString("At character %1:").arg(place + 1)),
                    typed);
            }
        }
    }

    static void aFormAsksOnlyWhereBothReadingsFit() {
        const auto read = [](const char* language, const char* typed, double min, double max) {
            ui::switchLanguage(language);
            try {
                return std::get<double>(
                    ui::readLabelled({.name = "x", .range = {min, max}}, typed));
            } catch (const ui::AmbiguousNumber&) {
                return -1.0;
            }
        };
        QCOMPARE(read("de", "1.500", 0, 5000), -1);
        QCOMPARE(read("ja", "1,500", 0, 5000), -1);
        QCOMPARE(read("de", "1,500", 0, 5000), 1.5);
        QCOMPARE(read("en", "1.500", 0, 5000), 1.5);
        QCOMPARE(read("it", "1.500", 0, 100), 1.5);
        QCOMPARE(read("it", "1.500", 10, 5000), 1500);
        QCOMPARE(read("de", "0.500", 0, 5000), 0.5);
        QCOMPARE(read("de", "1.50", 0, 5000), 1.5);
        QCOMPARE(read("de", "1.500,5", 0, 5000), 1500.5);
        QCOMPARE(std::get<double>(ui::readValue(ui::realNumber("x"), "1.500")), 1.5);
    }

    static void unitsMayBeWordsAndANameMayComeFirst() {
        ui::switchLanguage("de");
        const std::initializer_list<std::tuple<const char*, const char*, double>> cases{
            {"30 Grad", "°", 30},        {"30 gradi", "°", 30},
            {"30度", "°", 30},           {"30도", "°", 30},
            {"3,2 secondi", "s", 3.2},   {"2 Minuten", "s", 120},
            {"20ミリ秒", "s", 0.02},     {"120個", "", 120},
            {"120 Stück", "", 120},      {"50 Prozent", "", 0.5},
            {"5メートル", "m", 5},       {"50 centimetri", "m", 0.5},
            {"500 Gramm", "kg", 0.5},    {"4 Meter pro Sekunde", "m/s", 4},
            {"4メートル毎秒", "m/s", 4}, {"9 metri al secondo quadrato", "m/s²", 9},
            {"9 m/s/s", "m/s²", 9},      {"g = 16,8 m/s^2", "m/s²", 16.8},
            {"v₀ ≈ -3 m/s", "m/s", -3},  {"約３秒", "s", 3}};
        for (const auto& [typed, unit, value] : cases) {
            QCOMPARE(std::get<double>(
                         ui::readLabelled(ui::realNumber("x", simcore::symbols(unit)), typed)),
                     value);
        }
        for (const char* typed : {"3 Meter", "3 oder 4", "g =", "3 Stück", "2 = 3"}) {
            QVERIFY_THROWS_EXCEPTION(
                simcore::BadInput,
                std::ignore = ui::readLabelled(ui::realNumber("x", simcore::symbols("s")), typed));
        }
    }

    static void aNumberStaysWithItsUnit() {
        QCOMPARE(ui::withUnitsAttached("63 ° at 20 m/s, 5 sheep and 2 kg"),
                 "63° at 20\u00a0m/s, 5 sheep and 2\u00a0kg");
    }

    static void showsNumbersInTheLanguagesFormat() {
        ui::switchLanguage("de");
        QCOMPARE(ui::say(simcore::symbols("%1").with(simcore::Vec2{-1.5, 2})), "(−1,5; 2)");
        ui::switchLanguage("ja");
        QCOMPARE(ui::say(simcore::symbols("%1").with(simcore::Vec2{-1.5, 2})), "(−1.5, 2)");
    }

    static void negativeTermsGetBrackets() {
        ui::switchLanguage("en");
        QCOMPARE(ui::say(simcore::symbols("%1 + %2 · %3 = %4").with(-1.0, -9.81, 2.0, -20.62)),
                 "−1 + (−9.81) · 2 = −20.62");
    }

    static void usersWordsStayWords() {
        QCOMPARE(ui::say(simcore::symbols("%1 %2").with(std::string("%2"), 7)), "%2 7");
        ui::switchLanguage("en");
        QByteArray written;
        ui::TableWriter table(ui::TableForm::spreadsheet,
                              [&written](const QByteArray& line) { written += line; });
        table.row(std::vector<simcore::Value>{"=1+1", "a,\"b\"", -0.5});
        QCOMPARE(written, "'=1+1,\"a,\"\"b\"\"\",-0.5\r\n");
    }

    static void followsTheSystemsLanguage() {
        QCOMPARE(ui::bestLanguageFor({"fr-FR", "de-CH", "en"}), "de");
        QCOMPARE(ui::bestLanguageFor({"zh-CN"}), "en");
    }
};

const bool numbersAdded = addSuite<NumbersTest>("numbers");

} // namespace test

#include "numbers_test.moc"
