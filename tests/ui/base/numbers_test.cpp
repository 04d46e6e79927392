#include "suite.h"
#include "tables/table_writer.h"
#include "text/language.h"
#include "text/number_reader.h"
#include "text/wording.h"

namespace test {

class NumbersTest : public QObject {
    Q_OBJECT
private slots:
    static void readsWhatPeopleTypeInEveryLanguage() {
        const std::initializer_list<std::pair<const char*, double>> cases{
            {"0.5", 0.5},       {"0,5", 0.5},       {"9.81", 9.81}, {"1e-3", 0.001},
            {"０．５", 0.5},    {"１２．５", 12.5}, {"10²", 100},   {"−2", -2},
            {" +.5 ", 0.5},     {"1.000", 1},       {"1,000", 1},   {"2×10⁻³", 0.002},
            {"1/4", 0.25},      {"100", 100},       {"500 g", 0.5}, {"3 kg", 3},
            {"1.234,5", 1234.5}};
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
