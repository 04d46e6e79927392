// Excel's old binary format, which FreeXL reads. A damaged file can crash that library, so it runs
// in a process of its own, where that costs the user no work.
#include "tables/workbooks/xls.h"

#include "files/output_file.h"
#include "tables/workbooks/workbooks.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QProcess>
#include <QTemporaryDir>

#include <freexl.h>

namespace ui {

namespace {

// The two processes share a working folder with these files.
constexpr const char* xlsRequest = "--read-xls-here";
constexpr const char* xlsInput = "workbook.xls";
constexpr const char* xlsOutput = "cells";

enum class XlsOutcome : std::uint8_t { read = 0, damaged = 10, locked = 11, tooLarge = 12 };

/// In the output, it stands in place of a row's number before each sheet's name.
constexpr qint32 newSheet = -1;

WorkbookCell xlsCellOf(const FreeXL_CellValue& cell) {
    // NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): the type says which member holds.
    switch (cell.type) {
    case FREEXL_CELL_INT:
        return WorkbookCell::ofNumber(cell.value.int_value);
    case FREEXL_CELL_DOUBLE:
        return WorkbookCell::ofNumber(cell.value.double_value);
    case FREEXL_CELL_TEXT:
    case FREEXL_CELL_SST_TEXT:
        return {QString::fromUtf8(cell.value.text_value)};
    case FREEXL_CELL_NULL:
        return {};
    default:
        // FreeXL rounds a time to seconds, and takes a number with the format 0.0 "m/s" for one.
        return {"n/a"};
    }
    // NOLINTEND(cppcoreguidelines-pro-type-union-access)
}

XlsOutcome copyXlsSheet(const void* workbook, unsigned short sheet, QDataStream& out) {
    const char* name = nullptr;
    unsigned rows = 0;
    unsigned short columns = 0;
    if (freexl_get_worksheet_name(workbook, sheet, &name) != FREEXL_OK ||
        freexl_select_active_worksheet(workbook, sheet) != FREEXL_OK ||
        freexl_worksheet_dimensions(workbook, &rows, &columns) != FREEXL_OK) {
        return XlsOutcome::damaged;
    }
    out << newSheet << qint32{0} << QString::fromUtf8(name) << false;
    for (unsigned row = 0; row < rows && columns > 0; ++row) {
        for (unsigned short column = 0; column < columns; ++column) {
            FreeXL_CellValue value{};
            if (freexl_get_cell_value(workbook, row, column, &value) != FREEXL_OK) {
                return XlsOutcome::damaged;
            }
            if (const WorkbookCell cell = xlsCellOf(value); !cell.text.isEmpty()) {
                out << static_cast<qint32>(row) << qint32{column} << cell.text << cell.isNumber;
            }
        }
        if (out.device()->pos() > largestXmlMegabytes << 20) {
            return XlsOutcome::tooLarge;
        }
    }
    return XlsOutcome::read;
}

XlsOutcome copyXlsSheets(const void* workbook) {
    unsigned protection = 0;
    unsigned count = 0;
    QFile file(xlsOutput);
    if (freexl_get_info(workbook, FREEXL_BIFF_PASSWORD, &protection) != FREEXL_OK ||
        freexl_get_info(workbook, FREEXL_BIFF_SHEET_COUNT, &count) != FREEXL_OK ||
        !file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        return XlsOutcome::damaged;
    }
    QDataStream out(&file);
    XlsOutcome outcome =
        protection == FREEXL_BIFF_OBFUSCATED ? XlsOutcome::locked : XlsOutcome::read;
    for (unsigned sheet = 0; sheet < count && outcome == XlsOutcome::read; ++sheet) {
        outcome = copyXlsSheet(workbook, static_cast<unsigned short>(sheet), out);
    }
    return file.flush() && out.status() == QDataStream::Ok ? outcome : XlsOutcome::damaged;
}

void runXlsReader(const QString& folder) {
    constexpr int mostMilliseconds = 20'000;
    QProcess reader;
    reader.setWorkingDirectory(folder);
    reader.start(QCoreApplication::applicationFilePath(), {xlsRequest});
    const bool finished =
        reader.waitForFinished(mostMilliseconds) && reader.exitStatus() == QProcess::NormalExit;
    const auto endedAs = [&](XlsOutcome outcome) {
        return finished && reader.exitCode() == static_cast<int>(outcome);
    };
    if (endedAs(XlsOutcome::locked)) {
        throw lockedFile();
    }
    if (endedAs(XlsOutcome::tooLarge)) {
        throw tooMuchText();
    }
    if (!endedAs(XlsOutcome::read)) {
        throw simcore::BadInput(
            TR("measurements", "It is damaged, protected by a password, or another document than "
                               "a workbook. If a spreadsheet opens it, save it as .xlsx."));
    }
}

} // namespace

std::optional<int> readXlsIfAsked(int argc, char** argv) {
    const std::span words(argv, static_cast<std::size_t>(argc));
    if (words.size() != 2 || std::string_view(words[1]) != xlsRequest) {
        return {};
    }
    const void* workbook = nullptr;
    const bool opened = freexl_open(xlsInput, &workbook) == FREEXL_OK;
    const XlsOutcome outcome = opened ? copyXlsSheets(workbook) : XlsOutcome::damaged;
    freexl_close(workbook);
    return static_cast<int>(outcome);
}

std::vector<Sheet> sheetsOfXls(const QByteArray& bytes) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw simcore::BadInput(simcore::symbols("%1").with(folder.errorString().toStdString()));
    }
    writeFile(folder.filePath(xlsInput), bytes);
    runXlsReader(folder.path());
    QFile file(folder.filePath(xlsOutput));
    if (!file.open(QIODevice::ReadOnly)) {
        throw damagedFile();
    }
    std::vector<Sheet> sheets;
    SheetBuilder builder;
    const auto finishSheet = [&] {
        if (!sheets.empty()) {
            RawTable table = builder.take();
            table.aboutGaps =
                TR("measurements",
                   "In an .xls file, cells with a formula, a date or a time are read as "
                   "empty. To get them, save it as .xlsx.");
            sheets.back().unpack = [cells = std::move(table)] { return cells; };
        }
    };
    for (QDataStream in(&file); !in.atEnd();) {
        qint32 row = 0;
        qint32 column = 0;
        WorkbookCell cell;
        in >> row >> column >> cell.text >> cell.isNumber;
        if (row == newSheet) {
            finishSheet();
            sheets.push_back({cell.text});
        } else {
            builder.put(row, column, cell);
        }
    }
    finishSheet();
    return sheets;
}

} // namespace ui
