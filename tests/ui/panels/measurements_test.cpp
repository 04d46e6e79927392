#include "plots/plot_view.h"
#include "storage/document_file.h"
#include "tables/table_reader.h"
#include "text/language.h"
#include "text/wording.h"
#include "ui/user.h"

#include <QClipboard>
#include <QComboBox>
#include <QStringEncoder>
#include <QTableWidget>

namespace test {

namespace {

/// The table in one line, or the complaint.
QString understood(const QByteArray& bytes, const ui::Conventions& chosen = {}) {
    try {
        const ui::DataTable table = ui::readTable(bytes, chosen);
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

QByteArray encoded(const QString& text, const char* encoding) {
    return QStringEncoder(encoding)(text);
}

void paste(User& user, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    user.press("Ctrl+V");
}

} // namespace

class MeasurementsTest : public QObject {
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
            {"windows-949", "속도"},
            {"windows-949", "t (초)"},
            {"windows-949", "시간 (초)"},
            {"windows-949", "높이"}};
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
        const QByteArray file = encoded("t;x(㎝)\n1;2\n", "windows-949");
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
            {"PK\3\4", "workbook"},
            {QByteArray("1\n").repeated(500'001), "500000 lines"},
            {QByteArray(9'000'000, ';'), "8000000 cells"},
            {QByteArray(33 << 20, '1'), "32 MB"}};
        for (const auto& [bytes, named] : cases) {
            QVERIFY2(understood(bytes).contains(named),
                     qPrintable(named + (": " + understood(bytes))));
        }
    }

    static void theRmsFollowsTheParameters() {
        // y = h − g t²/2 with h = 2 m and g = 10 m/s², at times on and between the steps.
        User user("bodies/drop");
        user.enter("height", "2");
        user.enter("gravity", "10");
        user.press("Escape");
        user.click("plotSwitch"); // The import has to open it again.
        paste(user, "t (ms);y (cm)\n0;200\n100;195\n205;178,9875\n400;120\n");
        user.find<QDialog>({}).accept();
        user.settle();
        QCOMPARE(user.frame().fits.at(0)->count, 4);
        VERIFY_NEAR(user.frame().fits[0]->rms(), 0, 2e-4);
        user.enter("height", "2.5");
        VERIFY_NEAR(user.frame().fits[0]->rms(), 0.5, 2e-4);

        const ui::Chart chart = user.find<ui::PlotView>("plot").chart();
        QCOMPARE(chart.curves.size(), 2);
        QCOMPARE(chart.curves[1].reading, "RMS 0.5 m");
        QCOMPARE(chart.curves[1].points.last(), QPointF(0.4, 1.2));
        QVERIFY(chart.curves[0].points.last().x() > 0.399); // Though nothing has been played.
        QCOMPARE(runIn(recordingOf(user.document().run())).measurements.at(0)->points,
                 chart.curves[1].points);
        user.press("Ctrl+Z Ctrl+Z");
        QVERIFY(user.document().run().measurements.empty());
    }

    static void thePreviewWaitsForAChoice() {
        User user("bodies/drop");
        paste(user, "t;y (ft)\n1;1.234\n2;2.500\n");
        QVERIFY(user.text("status").contains("Decimal mark"));
        user.find<QComboBox>("decimal").setCurrentText("Point");
        QCOMPARE(user.find<QTableWidget>("preview").verticalHeaderItem(0)->text(), "2");
        user.find<QDialog>({}).accept();
        QVERIFY(user.text("error").contains("y (ft)"));
        user.find<QComboBox>("valueUnit").setCurrentText("km");
        user.find<QDialog>({}).accept();
        QCOMPARE(user.document().run().measurements.at(0)->points.first(), QPointF(1, 1234));
    }
};

const bool measurementsAdded = addSuite<MeasurementsTest>("measurements");

} // namespace test

#include "measurements_test.moc"
