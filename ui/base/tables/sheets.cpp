#include "tables/sheets.h"

#include "files/json_text.h"
#include "tables/workbooks/workbooks.h"

#include <QFile>
#include <QFileInfo>

namespace ui {

namespace {

const QStringList& textTableEndings() {
    static const QStringList endings{"csv", "tsv", "dat", "txt", "log", "lvm"};
    return endings;
}

/// Those at the top come first, and a CSV before what may be only a "read me".
std::vector<Sheet> tablesInArchive(const ZipArchive& archive) {
    const auto rankOf = [](const QString& path) {
        return std::pair(path.count('/'),
                         textTableEndings().indexOf(QFileInfo(path).suffix().toLower()));
    };
    QStringList paths = archive.paths();
    // macOS adds a hidden twin to each file.
    paths.removeIf([&](const QString& path) {
        return rankOf(path).second < 0 || QFileInfo(path).fileName().startsWith('.');
    });
    if (paths.isEmpty()) {
        throw simcore::BadInput(
            TR("measurements", "It is an archive with no CSV or text file in it. If it holds a "
                               "workbook, unpack that first. Otherwise export the table as CSV."));
    }
    std::ranges::stable_sort(paths, {}, rankOf);
    std::vector<Sheet> sheets;
    for (const QString& path : paths) {
        sheets.push_back(
            {path, [archive, path] { return archive.read(path, largestTableMegabytes); }});
    }
    return sheets;
}

std::vector<Sheet> sheetsInZip(const ZipArchive& archive) {
    const QStringList paths = archive.paths();
    if (paths.contains("xl/workbook.xml")) {
        return sheetsOfXlsx(archive);
    }
    if (paths.contains("xl/workbook.bin")) {
        throw simcore::BadInput(TR("measurements", "Passo doesn't read .xlsb. Save it as .xlsx."));
    }
    return paths.contains("content.xml") && paths.contains("mimetype") ? sheetsOfOds(archive)
                                                                       : tablesInArchive(archive);
}

} // namespace

std::vector<Sheet> sheetsOf(const QByteArray& bytes) {
    std::vector<Sheet> sheets{{{}, [bytes] { return bytes; }}};
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6")) {
        sheets = sheetsInZip(ZipArchive(bytes));
    } else if (bytes.startsWith("\xd0\xcf\x11\xe0")) {
        sheets = sheetsOfXls(bytes);
    }
    if (sheets.empty()) {
        throw simcore::BadInput(TR("measurements", "It is a document without any sheet of cells."));
    }
    return sheets;
}

const QStringList& tableEndings() {
    static const QStringList endings =
        textTableEndings() + QStringList{"xlsx", "xlsm", "xls", "ods", "zip"};
    return endings;
}

bool isTableFile(const QString& path) {
    QFile file(path);
    return tableEndings().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) &&
           QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           !startsAsJsonObject(file.read(4096));
}

} // namespace ui
