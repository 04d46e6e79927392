// What the author of a lesson typed is what is shown: words, tables, images and formulas.
#include "authoring/authoring.h"
#include "files/output_file.h"
#include "images/image_file.h"
#include "markup/formula_parser.h"
#include "markup/markdown.h"
#include "suite.h"
#include "text/language.h"
#include "typesetting/formula_object.h"
#include "typesetting/page_document.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace test {

/// A course of one lesson, for pages to be shown in.
struct ScratchCourse {
    ScratchCourse() {
        ui::writeExampleCourse(folder.filePath("course"));
        course = ui::openCourse(folder.filePath("course"));
    }

    void addFile(const QString& name, const QByteArray& bytes) const {
        ui::writeFile(folder.filePath("course/1-example/" + name), bytes);
    }
    [[nodiscard]] ui::ImageFile image(const QString& name) const {
        return ui::imageIn(course, course.lessons.at(0), name);
    }
    [[nodiscard]] std::unique_ptr<QTextDocument> page(const QString& markdown) const {
        return std::unique_ptr<QTextDocument>(ui::makePageDocument(
            ui::parseMarkdown(markdown), QGuiApplication::font(), ui::exportPalette(), 330,
            [this](const QString& name) { return image(name); }));
    }

    QTemporaryDir folder;
    ui::Course course;
};

namespace {

std::unique_ptr<QTextDocument> pageFrom(const QString& markdown) {
    return std::unique_ptr<QTextDocument>(ui::makePageDocument(
        ui::parseMarkdown(markdown), QGuiApplication::font(), ui::exportPalette(), 330));
}

QString withStyleNamed(QString text, const QTextCharFormat& format) {
    const std::initializer_list<std::pair<bool, QString>> styles{
        {format.fontItalic(), "i"},
        {format.fontWeight() == QFont::Bold, "b"},
        {format.fontStrikeOut(), "s"},
        {format.verticalAlignment() == QTextCharFormat::AlignSubScript, "sub"},
        {format.verticalAlignment() == QTextCharFormat::AlignSuperScript, "sup"},
        {format.hasProperty(QTextFormat::FontFamilies), "code"},
        {format.objectType() == ui::FormulaObject::type, "formula"},
        {format.isAnchor(), format.anchorHref()}};
    for (const auto& [applies, name] : styles) {
        text = applies ? name + "‹" + text + "›" : text;
    }
    return text;
}

/// What a page shows, with ¶ between blocks, ↵ for a line break, and styles as in b‹bold›.
QString shownFor(const QString& markdown) {
    const auto page = pageFrom(markdown);
    QStringList blocks;
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        QString text(block.blockFormat().headingLevel(), '#');
        for (const auto& [start, length, format] : block.textFormats()) {
            text += withStyleNamed(block.text().mid(start, length), format);
        }
        if (!text.isEmpty()) {
            blocks << text.remove(QChar::ObjectReplacementCharacter);
        }
    }
    return blocks.join("¶").replace(QChar::LineSeparator, "↵");
}

/// A picture whose left half is red and whose right half is blue.
QByteArray redAndBlue(QSize size, const char* format) {
    QImage image(2, 1, QImage::Format_RGB32);
    image.setPixelColor(0, 0, Qt::red);
    image.setPixelColor(1, 0, Qt::blue);
    QBuffer buffer;
    image.scaled(size).save(&buffer, format);
    return buffer.data();
}

bool isRed(const QColor& colour) { return colour.red() > 200 && colour.blue() < 60; }
bool isBlue(const QColor& colour) { return colour.blue() > 200 && colour.red() < 60; }

QSizeF sizeOfFormula(const QString& tex) {
    const auto page = pageFrom("$$" + tex + "$$");
    return page->documentLayout()
        ->handlerForObject(ui::FormulaObject::type)
        ->intrinsicSize(page.get(), 0, page->begin().textFormats().at(0).format);
}

} // namespace

class MarkdownTest : public QObject {
    Q_OBJECT
private slots:
    static void cleanup() { ui::switchLanguage("en"); }

    static void whatIsNoMarkupStaysAsTyped() {
        for (const QString typed : {"1~5 m/s … 30~60도",
                                    "1~~5, 30~~60",
                                    "~5 and ~6",
                                    "2*3*4",
                                    "m*g*h",
                                    "5 * 3 * 2",
                                    "(a+b)*(c+d)*(e)",
                                    "x**2 + y**2",
                                    "2**3**4",
                                    "x**n + y**n",
                                    "|a|*|b|*|c|",
                                    "a.*b.*c",
                                    "f'*g'*h",
                                    "z* and w*",
                                    "*.csv and *.txt",
                                    "*.csv and 2*3",
                                    "(*p)*(*q)",
                                    "질량*가속도*시간",
                                    "質量*速度*時間",
                                    "a_1 + b_2",
                                    "(a)_1 + (b)_(2)",
                                    "v'_x + v'_y",
                                    "速さは___です。力は___です",
                                    "(__) and (__)",
                                    "x<y",
                                    "x<y and y>z",
                                    "a<b>c",
                                    "<v> = 0",
                                    "<ab:c>",
                                    "<img src=\"/a.png\">",
                                    "<!-- a -->",
                                    "<div>",
                                    "<script>a</script>",
                                    "R&D; a & b",
                                    "$5 and $6",
                                    "C:\\temp",
                                    "#1",
                                    "a[0] = b[1]",
                                    "100%",
                                    "\ue000 😀"}) {
            QCOMPARE(shownFor(typed), typed);
        }
    }

    static void markupIsShown() {
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"*a* _b_ **c** __d__ ~~e~~", "i‹a› i‹b› b‹c› b‹d› s‹e›"},
            {"***a*** **b *c*** ***d** e*", "b‹i‹a›› b‹b ›b‹i‹c›› b‹i‹d››i‹ e›"},
            {"**2*3*4** and *x**2*", "b‹2*3*4› and i‹x**2›"},
            {"**「運動」**です", "b‹「運動」›です"},
            {"これは**「運動」**と**力**です", "これはb‹「運動」›とb‹力›です"},
            {"これは*運動*です", "これはi‹運動›です"},
            {"**에너지(E)**는 *운동*을", "b‹에너지(E)›는 i‹운동›을"},
            {"l'**energia**, Anfangs**wert**e", "l'b‹energia›, Anfangsb‹wert›e"},
            {"**$x$**는 **`a`**", "formula‹b‹››는 code‹b‹a››"},
            {"v<sub>0</sub><sup>2</sup> <B>a</B><i>b</i>", "vsub‹0›sup‹2› b‹a›i‹b›"},
            {"a<br>b<BR />c\\\nd  \ne", "a↵b↵c↵d↵e"},
            {"*a\n\nb*", "*a¶b*"},
            {"&alpha;&nbsp;&#946;&lt;", "α\u00a0β<"},
            {"これは\n**運動**、\n20 mです", "これはb‹運動›、20 mです"},
            {"one\r\ntwo\n운동\n에너지", "one two 운동 에너지"},
            {"`$a$ *b* <br>`", "code‹$a$ *b* <br>›"},
            {"```\n$a$ **b**\n\n|-|\n```", "code‹$a$ **b**↵↵|-|›"},
            {"~~~\n$a$ _b_\n~~~\n\n    $$c$$ <b>", "code‹$a$ _b_›¶code‹$$c$$ <b>›"},
            {"[a](do:x_) [**b**](lesson:1/_a_) [c](any:d)", "do:x_‹a› lesson:1/_a_‹b‹b›› any:d‹c›"},
            {"[a][b]\n\n[b]: do:c_", "do:c_‹a›"},
            {"https://a.example/_b_/cを, <https://a.example>",
             "https://a.example/_b_/c‹https://a.example/_b_/c›を, "
             "https://a.example‹https://a.example›"},
            {"#\u00a0a\n##\u3000b", "#b‹a›¶##b‹b›"},
            {"-\u00a0a\n\u3000*\u3000b\n\u00a0\n1.\u202fc", "•\ta¶•\tb¶1.\tc"},
            {"3. a\n4. b\n\n- [x] c", "3.\ta¶4.\tb¶☑\tc"},
            {"a\n\n***\n\nb", "a¶b"}};
        for (const auto& [typed, shown] : cases) {
            QCOMPARE(shownFor(typed), shown);
        }
    }

    static void aBackslashGivesAnyPunctuation() {
        const QRegularExpression punctuation("([[:punct:]])");
        for (const QString typed :
             {"!#$%&'()*+,-./:;<=>?@[]^_`{|}~", "\"", "# a", "1. a", "- a", "> a", "---", "```",
              "$a$ $$b$$ **c** `d` <br> <b>e</b> &amp; ![f](g) [h](do:i) www.a.example \\"}) {
            const QString escaped = QString(typed).replace(punctuation, R"(\\1)");
            QCOMPARE(shownFor(escaped), typed);
            QCOMPARE(shownFor("> **" + escaped + "**"), "b‹" + typed + "›");
        }
    }

    static void aTableWorksWhereverItStands() {
        const QString table = "| a | b |\n|-|-:|\n| $|x|$ | 1~2<br>3 |\n";
        const QString cells = "b‹a›¶b‹b›¶formula‹›¶1~2↵3";
        QCOMPARE(shownFor(table), cells);
        QCOMPARE(shownFor("```\nc\n```\n" + table + "\nd"), "code‹c›¶" + cells + "¶d");
        QCOMPARE(shownFor("c\n" + table), "c¶" + cells);
        const auto page = pageFrom(table);
        const auto* found = qobject_cast<QTextTable*>(page->rootFrame()->childFrames().at(0));
        QCOMPARE(found->rows(), 2);
        QCOMPARE(found->cellAt(1, 1).firstCursorPosition().blockFormat().alignment(),
                 Qt::AlignRight);
    }

    static void aQuoteIsATintedBox() {
        const QString quote = "> **a** b\n>\n> $$\n> x = 1\n> $$\n\nc";
        QCOMPARE(shownFor(quote), "b‹a› b¶formula‹›¶c");
        const auto page = pageFrom(quote);
        QVERIFY(ui::FormulaObject::spellOut(*page).contains("\nx = 1\n"));
        const auto* box = qobject_cast<QTextTable*>(page->rootFrame()->childFrames().at(0));
        QCOMPARE(box->cellAt(0, 0).format().background().style(), Qt::SolidPattern);
        const auto alone = pageFrom("> a");
        QVERIFY(alone->size().height() <= pageFrom("a")->size().height() + 30);
        QCOMPARE(shownFor(QString(5000, '>') + " a"), "a");
    }

    static void nothingIsWiderThanThePage() {
        const ScratchCourse scratch;
        scratch.addFile("a.png", redAndBlue({900, 300}, "png"));
        const QString formula = '$' + QString("x + ").repeated(30) + "x$";
        for (const QString& wide : {formula, QString("![](a.png)")}) {
            for (const QString place : {"%1", "> - %1", "|a|b|\n|-|-|\n|%1|%1|"}) {
                const auto page = scratch.page(place.arg(wide));
                for (const int width : {450, 330}) {
                    page->setTextWidth(width);
                    QVERIFY2(page->size().width() <= width, qPrintable(place.arg(wide)));
                }
            }
        }
    }

    static void anImageAppearsWithOrWithoutADescription() {
        const ScratchCourse scratch;
        scratch.addFile("그림 1.png", redAndBlue({900, 300}, "png"));
        const auto page = scratch.page("![](<그림 1.png>)\n\n![Two colours](그림%201.png)");
        QCOMPARE(ui::FormulaObject::spellOut(*page), "\nTwo colours\n");
        QTextBrowser view;
        view.setDocument(page.get());
        view.resize(330, 400);
        view.show();
        QTRY_VERIFY(isRed(view.grab().toImage().pixelColor(50, 50)));
        QVERIFY(isBlue(view.grab().toImage().pixelColor(280, 50)));
    }

    static void aPhotoStandsUpright() {
        // EXIF data with one entry: the orientation 6, a quarter turn clockwise.
        const QByteArray exif = QByteArray::fromHex(
            "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
        const ScratchCourse scratch;
        scratch.addFile("a.jpg", redAndBlue({400, 200}, "jpeg").insert(2, exif));
        QCOMPARE(scratch.image("a.jpg").size(), QSize(200, 400));
        const QImage shown = scratch.image("a.jpg").render({50, 100});
        QVERIFY(isRed(shown.pixelColor(45, 10)) && isBlue(shown.pixelColor(5, 90)));
    }

    static void anSvgIsSharpAndReadsNoOtherFile() {
        NEEDS_LINUX_FOR("librsvg");
        const ScratchCourse scratch;
        const QString outside = scratch.folder.filePath("outside.png");
        const QByteArray picture = redAndBlue({10, 10}, "png");
        ui::writeFile(outside, picture);
        const auto drawn = [&](const QString& address) {
            scratch.addFile("a.svg", QString("<svg xmlns='http://www.w3.org/2000/svg' width='20' "
                                             "height='10'><rect width='10' height='10'/><image "
                                             "x='10' width='10' height='10' href='%1'/></svg>")
                                         .arg(address)
                                         .toUtf8());
            return scratch.image("a.svg").render({400, 200});
        };
        for (const QString& address :
             {outside, "file://" + outside, QString("../../outside.png")}) {
            const QImage image = drawn(address);
            QCOMPARE(image.pixelColor(199, 100), QColor(Qt::black));
            QCOMPARE(image.pixelColor(200, 100), QColor(Qt::white));
            QCOMPARE(image.pixelColor(250, 100), QColor(Qt::white));
            QCOMPARE(scratch.page("![](" + address + ')')->toPlainText(), "⚠ " + address);
        }
        QVERIFY(isRed(drawn("data:image/png;base64," + picture.toBase64()).pixelColor(250, 100)));

        // For the class it becomes a PNG, of the same size on the page and with finer pixels.
        const QByteArray portable = scratch.image("a.svg").portable();
        QCOMPARE(QImage::fromData(portable, "png").size(), QSize(80, 40));
        QCOMPARE(ui::ImageFile(portable).size(), QSize(20, 10));
        QCOMPARE(QImage::fromData(scratch.image("a.svg").reducedTo({600, 600}), "png").size(),
                 QSize(600, 300));
    }

    static void formulasAreSpeltOut() {
        const auto spelt = [](const QString& tex) {
            return ui::plainTextOf(ui::parseFormula(tex)).simplified();
        };
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"\\frac{v_0^2}{2 g} + \\sqrt{x}", "(v_0^2)/(2g) + √x"},
            {"\\ddot x = -\\dot{x}", "x double dot = − x dot"},
            {R"(\hat n \cdot \overline{AB})", "n hat · (AB) bar"},
            {R"(3\mathrm{m/s^2})", "3m/s^2"},
            {R"(\mathrm{\mu m})", "μm"},
            {R"(\text{5 \% of \{x\}})", "5 % of {x}"},
            {R"(\sqrt[3]{x})", "^3 √x"},
            {"\\nabla p \\Rightarrow a", "∇p ⇒ a"},
            {"\\lim_{h \\to 0} h", "lim_(h → 0) h"},
            {R"(\left( a \rightarrow b \right])", "(a → b]"},
            {R"(\begin{pmatrix} a & b \\ c & d \\ \end{pmatrix})", "(a, b; c, d)"},
            {R"(\begin{cases} 1 & x > 0 \\ 0 & \text{else} \end{cases})", "{1, x > 0; 0, else"}};
        for (const auto& [tex, words] : cases) {
            QCOMPARE(spelt(tex), words);
        }
        for (const char* faulty :
             {"\\dot", "\\begin{matrix} a", "\\begin{a} b \\end{a}", "a \\\\ b",
              "\\begin{matrix} a \\end{cases}", "\\left", "\\text{\\mu m}", "\\sqrt[3"}) {
            QVERIFY_THROWS_EXCEPTION(simcore::BadInput, std::ignore = ui::parseFormula(faulty));
        }
        QCOMPARE(ui::parseFormula("\\mathrm{s^2}").parts.at(0).parts.at(0).parts.at(0).kind,
                 ui::Math::Kind::upright);
        ui::switchLanguage("de");
        QCOMPARE(spelt("\\dot x"), "x Punkt");
    }

    static void formulasAreStacked() {
        QVERIFY(sizeOfFormula("\\dot x").height() > sizeOfFormula("x").height());
        QCOMPARE(sizeOfFormula("\\dot x").width(), sizeOfFormula("x").width());
        QVERIFY(sizeOfFormula("\\lim_{h}").width() < sizeOfFormula("{\\lim}_{h}").width());
        const QSizeF row = sizeOfFormula("\\begin{bmatrix} 1 & 2 \\end{bmatrix}");
        const QSizeF column = sizeOfFormula(R"(\begin{bmatrix} 1 \\ 2 \end{bmatrix})");
        QVERIFY(row.width() > column.width() && column.height() > 1.5 * row.height());
    }

    static void noBuiltInLessonShowsItsMarkup() {
        const QRegularExpression markup(R"([*$`]|</?b>|\]\()");
        const ui::Course course = ui::openCourse(ui::Course::builtIn);
        for (const ui::Lesson& lesson : course.lessons) {
            for (const auto& [language, page] : lesson.pages) {
                for (const auto& span :
                     ui::spansIn(ui::parseMarkdown(lesson.filled(page.source)))) {
                    QVERIFY2(span.kind != ui::MarkdownSpan::Kind::words ||
                                 !span.text.contains(markup),
                             qPrintable(page.file + ':' + QString::number(span.line)));
                }
            }
        }
    }
};

const bool markdownAdded = addSuite<MarkdownTest>("markdown");

} // namespace test

#include "markdown_test.moc"
