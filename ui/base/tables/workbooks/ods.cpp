// OpenDocument: a zip archive, in which content.xml holds all the sheets.
#include "tables/workbooks/workbooks.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace ui {

namespace {

QString odsAttribute(const QXmlStreamReader& xml, const QString& vocabulary, const QString& name) {
    return xml.attributes()
        .value("urn:oasis:names:tc:opendocument:xmlns:" + vocabulary + ":1.0", name)
        .toString();
}

/// Equal neighbours are written once, with their number. Empty ones often go on to the sheet's end.
qsizetype repeatsOf(const QXmlStreamReader& xml, const QString& attribute) {
    return std::max(1, odsAttribute(xml, "table", attribute).toInt());
}

/// The paragraphs of a cell, without its notes and drawings.
QString paragraphsIn(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && depth == 1 && xml.name() != u"p") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            text += xml.name() == u"span" || xml.name() == u"a" ? "" : " ";
            ++depth;
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isCharacters()) {
            text += xml.text();
        }
    }
    return text;
}

WorkbookCell readOdsCell(QXmlStreamReader& xml) {
    static const QRegularExpression duration(
        R"(^P(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)");
    const QString type = odsAttribute(xml, "office", "value-type");
    const bool hasOwnValue = type == "time" || type == "date";
    const QString value = odsAttribute(xml, "office", hasOwnValue ? type + "-value" : "value");
    const QString shown = paragraphsIn(xml);
    if (type == "time") {
        const auto parts = duration.match(value);
        const auto part = [&parts](int place) { return parts.captured(place).toDouble(); };
        return parts.hasMatch() ? WorkbookCell::ofDuration(
                                      ((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4))
                                : WorkbookCell{shown};
    }
    if (type == "date") {
        // Midnight is left out of the value.
        return {!value.contains('T') && shown.contains(':') ? value + "T00:00:00" : value};
    }
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    // A formula that has failed has the value 0, and shows its error.
    const bool hasFailed = shown.trimmed().startsWith('#') || shown.trimmed().startsWith("Err:");
    if (!isNumber || type == "string" || (hasFailed && number == 0)) {
        return {shown};
    }
    return type == "percentage" ? WorkbookCell::ofShare(number) : WorkbookCell::ofNumber(number);
}

/// Gives how many rows it stands for.
qsizetype readOdsRow(QXmlStreamReader& xml, qsizetype row, SheetBuilder& builder) {
    const qsizetype rows = repeatsOf(xml, "number-rows-repeated");
    std::vector<std::pair<qsizetype, WorkbookCell>> filled;
    for (qsizetype column = 0; xml.readNextStartElement();) {
        const qsizetype end = column + repeatsOf(xml, "number-columns-repeated");
        const WorkbookCell cell = readOdsCell(xml);
        for (; column < end && !cell.text.trimmed().isEmpty(); ++column) {
            checkTableSize(0, column + 1, 0);
            filled.emplace_back(column, cell);
        }
        column = end;
    }
    for (qsizetype i = 0; i < rows && !filled.empty(); ++i) {
        for (const auto& [column, cell] : filled) {
            builder.put(row + i, column, cell);
        }
    }
    return rows;
}

} // namespace

std::vector<Sheet> sheetsOfOds(const ZipArchive& archive) {
    const QString manifest = "META-INF/manifest.xml";
    if (archive.paths().contains(manifest) &&
        archive.read(manifest, 4).contains("encryption-data")) {
        throw lockedFile();
    }
    std::vector<Sheet> sheets;
    SheetBuilder builder;
    QString name;
    qsizetype row = 0;
    QXmlStreamReader xml(archive.read("content.xml", largestXmlMegabytes));
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"shapes") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement() && xml.name() == u"table") {
            name = odsAttribute(xml, "table", "name");
            row = 0;
        } else if (xml.isStartElement() && xml.name() == u"table-row") {
            row += readOdsRow(xml, row, builder);
        } else if (xml.isEndElement() && xml.name() == u"table") {
            sheets.push_back({name, [cells = builder.take()] { return cells; }});
        }
    }
    if (xml.hasError()) {
        throw damagedFile();
    }
    return sheets;
}

} // namespace ui
