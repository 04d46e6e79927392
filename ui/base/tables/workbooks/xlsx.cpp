// Office Open XML: a zip archive with an XML file for each sheet, and one each for the names of the
// sheets, the texts of all cells and their formats.
#include "tables/workbooks/workbooks.h"

#include <QDate>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace ui {

namespace {

/// Calls a function at the start of each element of a file, which may read the element to its end.
void forEachElement(const ZipArchive& archive, const QString& path,
                    const std::function<void(QXmlStreamReader&)>& visit) {
    QXmlStreamReader xml(archive.read(path, largestXmlMegabytes));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            visit(xml);
        }
    }
    if (xml.hasError()) {
        throw damagedFile();
    }
}

/// Finds an attribute in any namespace, as the strict and the usual format differ in those.
QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

/// Joins the differently styled runs of a text, without the reading aids of Japanese.
QString richTextIn(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return text;
}

/// A time is stored as a number of days. Only its format tells it from any other number.
enum class NumberFormat : std::uint8_t { plain, percent, duration, date, dateAndTime };

NumberFormat formatOfCode(QString code) {
    // Quoted units, escaped letters, colours and locales say nothing about the kind.
    static const QRegularExpression literal(
        R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard|am/pm)");
    static const QRegularExpression time("[hs]");
    static const QRegularExpression date("[yd]");
    static const QRegularExpression digits(R"((?<![s.,0])[0#?])");
    code = code.toLower().remove(literal);
    if (code.contains(digits)) {
        return code.contains('%') ? NumberFormat::percent : NumberFormat::plain;
    }
    if (code.contains(date)) {
        return code.contains(time) ? NumberFormat::dateAndTime : NumberFormat::date;
    }
    return code.contains(time) ? NumberFormat::duration : NumberFormat::plain;
}

NumberFormat builtInFormat(int id) {
    const auto isIn = [id](int first, int last) { return id >= first && id <= last; };
    if (isIn(18, 21) || isIn(32, 33) || isIn(45, 47)) {
        return NumberFormat::duration;
    }
    if (isIn(14, 17) || isIn(27, 36) || isIn(50, 58)) {
        return NumberFormat::date;
    }
    if (isIn(9, 10)) {
        return NumberFormat::percent;
    }
    return id == 22 ? NumberFormat::dateAndTime : NumberFormat::plain;
}

/// "BC12" is in column 54, counted from 0.
qsizetype columnOfReference(const QString& reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        column = letter.isLetter() ? 26 * column + letter.toUpper().unicode() - u'A' + 1 : column;
    }
    return column - 1;
}

class XlsxWorkbook {
public:
    explicit XlsxWorkbook(ZipArchive archive) : archive_(std::move(archive)) {
        QHash<QString, QString> sheetPaths;
        forEachElement(archive_, "xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString kind = attributeOf(xml, u"Type").section('/', -1);
            const QString target = attributeOf(xml, u"Target");
            const QString path =
                QDir::cleanPath(target.startsWith('/') ? target.sliced(1) : "xl/" + target);
            if (kind == "worksheet") {
                sheetPaths.insert(attributeOf(xml, u"Id"), path);
            } else if (kind == "sharedStrings") {
                textsPath_ = path;
            } else if (kind == "styles") {
                stylesPath_ = path;
            }
        });
        forEachElement(archive_, "xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet" && sheetPaths.contains(attributeOf(xml, u"id"))) {
                sheets_.emplace_back(attributeOf(xml, u"name"),
                                     sheetPaths[attributeOf(xml, u"id")]);
            } else if (QStringList{"1", "true"}.contains(attributeOf(xml, u"date1904"))) {
                dayZero_ = QDate(1904, 1, 1);
            }
        });
        readTexts();
        readFormats();
    }

    /// Their names and paths.
    [[nodiscard]] const std::vector<std::pair<QString, QString>>& sheets() const { return sheets_; }

    [[nodiscard]] RawTable readSheet(const QString& path) const {
        SheetBuilder builder;
        qsizetype row = -1;
        qsizetype column = -1;
        bool lacksResults = false;
        forEachElement(archive_, path, [&](QXmlStreamReader& xml) {
            const QString place = attributeOf(xml, u"r");
            if (xml.name() == u"row") {
                row = place.isEmpty() ? row + 1 : qsizetype{place.toInt()} - 1;
                column = -1;
            } else if (xml.name() == u"c") {
                column = place.isEmpty() ? column + 1 : columnOfReference(place);
                builder.put(row, column, readCell(xml, lacksResults));
            }
        });
        RawTable table = builder.take();
        if (lacksResults) {
            table.aboutGaps = TR("measurements", "Some formulas were saved without their results. "
                                                 "Open it in a spreadsheet, and save it again.");
        }
        return table;
    }

private:
    void readTexts() {
        if (archive_.paths().contains(textsPath_)) {
            forEachElement(archive_, textsPath_, [this](QXmlStreamReader& xml) {
                if (xml.name() == u"si") {
                    texts_ << richTextIn(xml);
                    checkTableSize(0, 0, texts_.size());
                }
            });
        }
    }

    void readFormats() {
        if (!archive_.paths().contains(stylesPath_)) {
            return;
        }
        QHash<int, NumberFormat> own;
        bool isInCellFormats = false;
        forEachElement(archive_, stylesPath_, [&](QXmlStreamReader& xml) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt") {
                own.insert(id, formatOfCode(attributeOf(xml, u"formatCode")));
            } else if (xml.name().endsWith(u"Xfs")) {
                isInCellFormats = xml.name() == u"cellXfs";
            } else if (xml.name() == u"xf" && isInCellFormats) {
                formats_ << own.value(id, builtInFormat(id));
            }
        });
    }

    WorkbookCell readCell(QXmlStreamReader& xml, bool& lacksResults) const {
        const QString type = attributeOf(xml, u"t");
        const NumberFormat format = formats_.value(attributeOf(xml, u"s").toInt());
        QString value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v") {
                value = xml.readElementText();
            } else if (xml.name() == u"is") {
                value = richTextIn(xml);
            } else {
                xml.skipCurrentElement();
            }
        }
        lacksResults = lacksResults || (isFormula && value.isEmpty() && type != "str");
        if (type == "s" && !value.isEmpty()) {
            return {texts_.value(value.toInt())};
        }
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber && (type.isEmpty() || type == "n") ? cellOf(number, format)
                                                           : WorkbookCell{value};
    }

    [[nodiscard]] WorkbookCell cellOf(double number, NumberFormat format) const {
        constexpr double secondsInDay = 86'400;
        constexpr double lastDay = 2'958'465; // 31 December 9999
        if (format == NumberFormat::percent) {
            return WorkbookCell::ofShare(number);
        }
        if (format == NumberFormat::plain || std::isnan(number) || number < 0 || number > lastDay) {
            return WorkbookCell::ofNumber(number);
        }
        // A format may show only the time of a date, or only the date.
        constexpr double longestDuration = 40;
        if (format == NumberFormat::duration && number < longestDuration) {
            return WorkbookCell::ofDuration(number * secondsInDay);
        }
        const std::lldiv_t time =
            std::lldiv(std::llround(number * secondsInDay * 1000), 86'400'000);
        const QString day = dayZero_.addDays(time.quot).toString(Qt::ISODate);
        return {format == NumberFormat::date
                    ? day
                    : day + ' ' +
                          WorkbookCell::ofDuration(static_cast<double>(time.rem) / 1000).text};
    }

    ZipArchive archive_;
    std::vector<std::pair<QString, QString>> sheets_;
    QString textsPath_;
    QString stylesPath_;
    QStringList texts_;
    QList<NumberFormat> formats_;
    QDate dayZero_{1899, 12, 30};
};

} // namespace

std::vector<Sheet> sheetsOfXlsx(const ZipArchive& archive) {
    const auto workbook = std::make_shared<const XlsxWorkbook>(archive);
    std::vector<Sheet> sheets;
    for (const auto& [name, path] : workbook->sheets()) {
        sheets.push_back({name, [workbook, where = path] { return workbook->readSheet(where); }});
    }
    return sheets;
}

} // namespace ui
