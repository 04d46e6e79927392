#include "tables/table_reader.h"
#include "tables/table_writer.h"
#include "text/language.h"
#include "text/wording.h"
#include "ui/user.h"

namespace test {

namespace {

/// The table in one line, or the complaint.
QString understood(const QByteArray& bytes, const ui::Conventions& chosen = {},
                   const ui::TablePlace& place = {}) {
    try {
        const ui::DataTable table = ui::readTable(bytes, chosen, place);
        QStringList cells;
        for (const ui::Heading& heading : table.headings) {
            cells << heading.text();
        }
        for (const auto& row : table.rows) {
            cells << "/";
            std::ranges::transform(row, std::back_inserter(cells), ui::machineValue);
        }
        return cells.join('|') + ui::say(table.remark);
    } catch (const ui::Ambiguity& doubt) {
        return QString("ambiguous: ") + doubt.what();
    } catch (const simcore::BadInput& error) {
        return error.what();
    }
}

QByteArray sampleTable(const QString& name) { return bytesOf(SOURCE_ROOT "/tests/tables/" + name); }

void expectTables(std::initializer_list<std::pair<QByteArray, const char*>> cases) {
    for (const auto& [bytes, table] : cases) {
        QCOMPARE(understood(bytes), table);
    }
}

QByteArray writtenRow(const ui::TableStyle& style, const std::vector<simcore::Value>& cells) {
    QByteArray written;
    ui::TableWriter(style, [&written](const QByteArray& line) { written += line; }).row(cells);
    return written;
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT
private slots:
    static void init() { ui::switchLanguage("en"); }

    static void filesAsPeopleSaveThemReadAlike() {
        const QByteArrayList files{
            "t (s),x (m)\n0,1.5\n0.25,\n0.5,-1200\n",
            "t [s];x [m]\r\n0;1,5\r\n0,25;\r\n0,5;-1.200,0\r\n",
            "mass A\nt (s)\tx (m)\n0,000E0\t1,500E0\n2,500E-1\t\n5,000E-1\t-1,200E3\n",
            "\xef\xbb\xbfPendel, 2;;\n\n;;\nt in s;x in m;\n0;1,5;\n\n0,25;NaN;\n0,5;-1200;",
            "\"t (s)\",\"x (m)\"\r\"0\",\"1,5\"\r\"0,25\",\"\"\r\"0,5\",\"-1200\"\r",
            "sep=;\nt;x\ns;m\n0;1.5\n0.25;-\n.5;−1.2e+03\n",
            "2026\nDate,today\n# t/s, x/m\n 0, +1.5\n 0.25\n 0.5,\"-1,200.0\"\n",
            "t[s]   x[m]\n  0    1.5\n0.25\n0.5  -1200\n",
            "t（s）,x（m）\n０,１．５\n0.25,\n0.5,-1200\n",
            "\xff\xfe" + encoded("t (s)\tx (m)\r\n0\t1.5\r\n0.25\t\r\n0.5\t-1200", "UTF-16LE"),
            encoded("t (s)\tx (m)\r\n0\t1.5\r\n0.25\t\r\n0.5\t-1200", "UTF-16BE")};
        for (const QByteArray& file : files) {
            QCOMPARE(understood(file), "t (s)|x (m)|/|0|1.5|/|0.25||/|0.5|-1200");
        }
    }

    static void findsTheEncodingFromTheHeader() {
        const std::initializer_list<std::pair<const char*, const char*>> headers{
            {"windows-1252", "Höhe"},
            {"windows-1252", "Größe"},
            {"windows-1252", "Länge (µm)"},
            {"windows-1252", "T (°C)"},
            {"windows-1252", "velocità"},
            {"windows-1252", "a (m/s²)"},
            {"Shift_JIS", "時間 (秒)"},
            {"Shift_JIS", "高さ"},
            {"Shift_JIS", "表示"},
            {"Shift_JIS", "位置"},
            {"UTF-8", "Höhe"},
            {"UTF-8", "T (°C)"},
            {"UTF-8", "velocità"},
            {"UTF-16LE", "時間"},
            {"UTF-16BE", "가속도"},
            {"CP949", "속도"},
            {"CP949", "t (초)"},
            {"CP949", "시간 (초)"},
            {"CP949", "높이"}};
        for (const auto& [encoding, header] : headers) {
            QCOMPARE(understood(encoded(QString("n;%1\n1;2\n").arg(header), encoding)),
                     QString("n|%1|/|1|2").arg(header));
        }
    }

    static void whatIsAmbiguousIsAsked() {
        const QByteArray grouped = "t;x\n1;1.234\n2;2.500\n";
        QVERIFY(understood(grouped).startsWith("ambiguous: In line 2, “1.234”"));
        QCOMPARE(understood(grouped, {{"", "", "point"}}), "t|x|/|1|1.234|/|2|2.5");
        QCOMPARE(understood(grouped, {{"", "", "comma"}}), "t|x|/|1|1234|/|2|2500");
        QVERIFY(understood("1,5\n2,5\n").startsWith("ambiguous: Line 1"));
        const QByteArray fewWords = encoded("n;振幅\n1;2\n", "Shift_JIS");
        QVERIFY(understood(fewWords).startsWith("ambiguous: Its encoding"));
        QCOMPARE(understood(fewWords, {{"shift-jis", "", ""}}), "n|振幅|/|1|2");
        // A header, or a single unmistakable number, settles it.
        QCOMPARE(understood("t,x\n1,5\n2,5\n"), "t|x|/|1|5|/|2|5");
        QCOMPARE(understood("x\n1,5\n2,5\n"), "x|/|1.5|/|2.5");
        QCOMPARE(understood("t;x\n1;1.234\n2;0.500\n"), "t|x|/|1|1.234|/|2|0.5");
    }

    static void aUnitInTheWrongEncodingIsStillAUnit() {
        const QByteArray file = encoded("t;x(㎝)\n1;2\n", "CP949");
        QVERIFY(!ui::readTable(file, {{"windows-1252", "", ""}}).headings.at(1).unit.isEmpty());
    }

    static void whatCannotBeReadIsNamed() {
        const std::initializer_list<std::pair<QByteArray, const char*>> cases{
            {"", "no rows"},
            {"t,x\n", "no rows"},
            {"t,x\n0,5,1,5\n", "Line 2 has 4 cells"},
            {"t,x\n1,2\n3,\"4\n", "line 3 is never closed"},
            {"t,x\n1,2\n2,3\n3,4 cm\n", "“4 cm” in line 4"},
            {"t,x\n1,2\n2,3\n3,10²\n", "“10²” in line 4"},
            {"t,x\n1,2\n2,3\n3,1e999\n", "“1e999” in line 4"},
            {"t,x\n#DIV/0!,2\n2,3\n3,4\n", "“#DIV/0!” in line 2"},
            {"PK\3\4", "damaged"},
            {QByteArray("1\n").repeated(500'001), "500000 lines"},
            {QByteArray(9'000'000, ';'), "8000000 cells"},
            {QByteArray(33 << 20, '1'), "32 MB"}};
        for (const auto& [bytes, named] : cases) {
            QVERIFY2(understood(bytes).contains(named),
                     qPrintable(named + (": " + understood(bytes))));
        }
    }

    static void instrumentsFilesAreRead() {
        const std::initializer_list<std::pair<const char*, const char*>> starts{
            {"unit-before-run.csv", "Time Run #1 (s)|Angle Run #1 (rad)|/|0|0.5|/"},
            {"hash-header.dat", "t|x|v|/|0|1|0|/"},
            {"hash-names-and-units.txt", "Time (s)|Angle (rad)|Speed (rad/s)|/|0|0.5|0|/"},
            {"two-masses.txt", "t|mass A: x|mass A: y|mass B: x|mass B: y|/|0|0.1|0.2|0.5|0.6|/"},
            {"scope-unit-words.csv", "x-axis (s)|1 (V)|2 (V)|/|0|0.1|0.2|/"},
            {"scope-start-increment.csv", "CH1 (V)|CH2 (V)|/|0.1|2|/|0.2|2.1|/|0.3|2.2"},
            {"units-in-cells.csv", "t (s)|x (m)|/|0|1.25|/"},
            {"clock-time.csv", "time (s)|gFx|gFy|/|0|0.01|0.98|/|0.01|0.02|0.97|/|0.02|0.03|0.99"},
            {"serial-timestamps.txt", "||clock (s)|/|0|12.5|0|/|100|13.5|0.1|/|200|14.5|0.2"},
            {"serial-labels.txt", "t|x|/|0|12.5|/|100|13.5|/|200|14.5"},
            {"phone-export.zip", "Time (s)|Acceleration x (m/s^2)|/|0|1|/|0.01|0.9"},
            {"xlwt.xls", "Time (s)|Acceleration x (m/s^2)|/|0|1.234|/|0.01|0.9"},
            {"late-release.txt", "t (s)|x (m)|/|0|0.7|/"},
            {"logger-document.cmbl", "It is not a table, but a file of the kind XML. Export"}};
        for (const auto& [name, start] : starts) {
            QCOMPARE(understood(sampleTable(name)).left(QString(start).size()), start);
        }
        QCOMPARE(ui::readTable(sampleTable("scope-start-increment.csv")).settings.join(';'),
                 "Start = -1.0e-02;Increment = 1.0e-03");
    }

    static void commentsAndHeadersOfSeveralRows() {
        for (const QByteArray header :
             {"# t (s) x (m)\n", "% Columns: t [s], x [m]\n",
              "// logger 2\n// t/s  x/m\n// ------\n", "t / s   x / m\n# released by hand\n",
              "# t x\n# s m\n#\n# released 5 cm from rest\n", "t x\nseconds Meter\n",
              "[s] [m]\nt x\n", "t x\ns m\nSample Mean\n", "t_s x(m)\n"}) {
            QCOMPARE(understood(header + "0 1.5\n# 0.1 9\n0.25 -2\n# end\n"),
                     "t (s)|x (m)|/|0|1.5|/|0.25|-2");
        }
        expectTables({
            {"#,t,x\n1,0,5\n2,1,6\n", "#|t|x|/|1|0|5|/|2|1|6"},
            {"#\tt\tx\n0\t5\n1\t6\n", "t|x|/|0|5|/|1|6"},
            {"# only a remark\n0,5.5\n1,6\n", "||/|0|5.5|/|1|6"},
            {"; logger\n; t x\n0 1.5\n1 2.5\n", "t|x|/|0|1.5|/|1|2.5"},
            {"Zeit;Weg\nin s;in m\n0;1,5\n", "Zeit (s)|Weg (m)|/|0|1.5"},
            {"MIN=0\t-10\nMAX=9\t10\nDEC=2\t1\nt / s\tx / m\n0\t1.5\n1\t2\n",
             "t (s)|x (m)|/|0|1.5|/|1|2"},
            {"Date,today\nt,V\n0,5\n1,6\n", "t|V|/|0|5|/|1|6"},
            {"Time,Force\ns,lbf\n0,5\n1,6\n", "Time (s)|Force (lbf)|/|0|5|/|1|6"},
            {"x(t) [cm],F_N,x (m) (Run 1)\n0,5,1\n", "x(t) (cm)|F_N|x (Run 1) (m)|/|0|5|1"},
        });
    }

    static void unitsInCellsMoveToTheHeading() {
        expectTables({
            {"t;U\n0 s;950 mV\n1 s;1,02 V\n2 s;1,5V\n", "t (s)|U (V)|/|0|0.95|/|1|1.02|/|2|1.5"},
            {"t x\n0.0 s 1.25 m\n0.1 s 1.2 m\n", "t (s)|x (m)|/|0|1.25|/|0.1|1.2"},
            {"t,x (m)\n0,1\n1,2\n2,4 cm\n", "t|x (m)|/|0|1|/|1|2|/|2|0.04"},
            {"t,x (m)\n0,1 ft\n1,2 ft\n", "t|x (ft)|/|0|1|/|1|2"},
            {"t (s),x (m)\n0.0 s,\n0.1 s,\n", "t (s)|x (m)|/|0||/|0.1|"},
            {"n group\n1.5 A\n2.5 B\n", "n|group|/|1.5|A|/|2.5|B"},
        });
    }

    static void clockTimesBecomeSeconds() {
        const std::initializer_list<std::array<const char*, 3>> pairs{
            {"23:59:59.5", "00:00:00.75", "1.25"},
            {"12:59:59 PM", "1:00:01 PM", "2"},
            {"12:59:59", "01:00:01", "2"},
            {"오전 11:59:59", "오후 12:00:01", "2"},
            {"2026-03-29T01:59:59+01:00", "2026-03-29T03:00:01+02:00", "2"},
            {"28.02.2026 10:00", "02.03.2026 10:00", "172800"},
            {"1/5/2026 10:00:00", "1/6/2026 10:00:00", "86400"},
            {"1/5/2026 10:00:00", "2/5/2026 10:00:00", "86400"},
            {"0:00,0", "1:23,5", "83.5"}};
        for (const auto& [first, second, seconds] : pairs) {
            QCOMPARE(understood(QString("t;x\n%1;5\n%2;6\n").arg(first, second).toUtf8()),
                     QString("t (s)|x|/|0|5|/|%1|6").arg(seconds));
        }
        expectTables({
            {"t,x\n00:00:05,1\n00:00:06,2\n", "t (s)|x|/|5|1|/|6|2"},
            {"t,x\n0:30,1\n1:00,2\n", "t|x|/|30|1|/|60|2"}, // Minutes or seconds: it will be asked.
            {"day,t,x\n2026-01-01,09:00:00,1\n2026-01-02,09:00:00,2\n",
             "day|t (s)|x|/|2026-01-01|0|1|/|2026-01-02|86400|2"},
        });
    }

    static void labelledLinesBecomeColumns() {
        for (const QByteArray lines :
             {"t=0 ms x=1.5 cm\nt=100 ms x=-2 cm\n",
              "Rate: 9600\nready\nt: 0ms, x: 1.5cm\r\nt: 100ms, x: -2cm\r\n",
              ">t (ms):0\n>x (cm):1.5\n>t (ms):100\n>x (cm):-2\n",
              "t = 0 ms; x = 1,5 cm\nt = 100 ms; x = -2 cm\n"}) {
            QCOMPARE(understood(lines), "t (ms)|x (cm)|/|0|1.5|/|100|-2");
        }
        expectTables({
            {"Time 0 Dist 12.5\nTime 100 Dist 13.5\n", "Time|Dist|/|0|12.5|/|100|13.5"},
            {"\"t:0\",\"led:on\"\n\"t:1\",\"led:off\"\n", "t|led|/|0|on|/|1|off"},
            {"acc: 0.5,1,2\nacc: 0.25,3,4\n", "acc 1|acc 2|acc 3|/|0.5|1|2|/|0.25|3|4"},
            {"t,x\n08:15:00+09:00,1\n08:15:02+09:00,2\n", "t (s)|x|/|0|1|/|2|2"},
            {"t,x\n12:30:00 AM,1\n12:30:02 AM,2\n", "t (s)|x|/|0|1|/|2|2"},
            {"[10:15:01] x:1.250\n[10:15:03] x:2.500\n", "x|clock (s)|/|1.25|0|/|2.5|2"},
        });
        QVERIFY(understood("pos: 10,20\npos: 11,21\n").startsWith("ambiguous"));
        QVERIFY(understood("x:1\nx:2\n3\nx:4\n").endsWith("the first is line 3."));
    }

    static void theHeaderCanBePointedAt() {
        const QByteArray file = "\"Logger\n1000,3\n10,20\n0,1.5\n1,2.5\n";
        QCOMPARE(understood(file, {}, {{}, 3}), "10|20|/|0|1.5|/|1|2.5");
        QCOMPARE(understood("a,b\n0,1.5\n", {}, {{}, 0}), "||/|0|1.5");
        QVERIFY(understood(file, {}, {{}, 9}).startsWith("Line 9 is empty"));
    }

    static void workbooksReadAlike() {
        for (const char* name : {"libreoffice.xlsx", "libreoffice.ods"}) {
            QCOMPARE(understood(sampleTable(name)),
                     "t (s)|x (m)|v (m/s)|twice|share "
                     "(%)|/|0|1.234|1.5|0|7|/|0.125||1.5|0.25|7|/|0.25|-1200|1.5|0.5|7");
            QCOMPARE(understood(sampleTable(name), {}, {"Clock"}),
                     "when (s)|stopwatch (s)|T (°C)|/|0|5|20.5|/|1.25|6.25|20.75");
            QVERIFY(understood(sampleTable(name), {}, {"Clok"}).contains("Did you mean “Clock”"));
        }
        QVERIFY(
            understood(sampleTable("openpyxl.xlsx")).contains("|0.25|-1200|1.5||7Some formulas"));
        QVERIFY(
            understood(sampleTable("libreoffice.xls")).contains("|0.25|-1200|||0.07In an .xls"));
    }

    static void otherFilesAreRefusedWithTheirCause() {
        QByteArray flipped = sampleTable("phone-export.zip");
        flipped[60] = static_cast<char>(~flipped[60]);
        QByteArray crashing = sampleTable("xlwt.xls"); // FreeXL 1.0.6 overruns a buffer on this.
        crashing[1687] = '\167';
        crashing[2434] = '\337';
        const std::initializer_list<std::pair<QByteArray, const char*>> cases{
            {crashing, "damaged"},
            {sampleTable("swollen.zip"), "larger than 32 MB"},
            {flipped, "damaged"},
            {sampleTable("libreoffice.xlsx").left(3000), "damaged"},
            {sampleTable("xlwt.xls").left(3000), "damaged"},
            {"%PDF-1.4\n1 0 obj\n", "PDF"},
            {QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", 20), "PNG"},
            {"{\n\"t\": [\n1,\n2\n]}", "JSON"},
            {"<html><td>\n1\n</td></html>", "HTML"}};
        for (const auto& [bytes, named] : cases) {
            QVERIFY2(understood(bytes).contains(named),
                     qPrintable(named + (": " + understood(bytes))));
        }
    }

    static void aSpreadsheetGetsItsRegionsMarks() {
        ui::switchLanguage("it");
        for (const auto& [region, row] : {std::pair{"en_GB", "1,0.5\r\n"},
                                          {"de_DE", "1;0,5\r\n"},
                                          {"fr_FR", "1;0,5\r\n"},
                                          {"de_CH", "1;0.5\r\n"},
                                          {"ja_JP", "1,0.5\r\n"}}) {
            QCOMPARE(
                writtenRow(ui::TableStyle(ui::TableForm::spreadsheet, QLocale(region)), {1.0, 0.5}),
                row);
        }
    }

    static void roundingKeepsTimesAndCounts() {
        ui::TableStyle style(ui::TableForm::plain);
        style.digits = 3;
        style.keyColumns = 1;
        QCOMPARE(writtenRow(style, {100.01 + 1e-13, 9.80665, 123456.0, -0.0123456, qQNaN()}),
                 "100.01,9.81,123456,-0.0123,\n");
    }
};

const bool tablesAdded = addSuite<TablesTest>("tables");

} // namespace test

#include "tables_test.moc"
