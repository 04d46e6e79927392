#pragma once

#include <simcore/catalog.h>

#include <QLocale>
#include <QStringList>

namespace ui {

enum class TableForm : std::uint8_t {
    plain,       ///< CSV for programs: the same bytes in every language.
    spreadsheet, ///< CSV as the region's spreadsheets read it, with translated headers.
    clipboard,   ///< The same with tabs, for pasting.
};

struct TableStyle {
    static constexpr int allDigits = 17;

    /// A spreadsheet goes by the system's region, whatever language Passo speaks.
    explicit TableStyle(TableForm tableForm, const QLocale& region = QLocale::system());

    TableForm form;
    QChar separator = ',';
    QChar decimalMark = '.';
    /// Significant digits. Those before the decimal mark are kept, so that counts stay exact.
    int digits = allDigits;
    /// How many of the first columns say which row it is, as the time does. They aren't rounded.
    std::size_t keyColumns = 0;
    std::vector<std::size_t> columns; ///< Those to write, in this order. Empty means all.
};

/// Writes a table row by row.
class TableWriter {
public:
    using Sink = std::function<void(const QByteArray&)>;

    /// Throws BadInput if a comma is both the separator and the decimal mark.
    TableWriter(TableStyle style, Sink sink);
    TableWriter(TableForm form, Sink sink) : TableWriter(TableStyle(form), std::move(sink)) {}

    [[nodiscard]] bool isPlain() const { return style_.form == TableForm::plain; }
    void header(std::span<const simcore::Quantity> columns);
    void row(std::span<const simcore::Value> cells);

private:
    [[nodiscard]] QString numberCell(double number, std::size_t column) const;
    [[nodiscard]] static QString textCell(QString text);
    void line(const QStringList& cells);

    TableStyle style_;
    Sink sink_;
};

} // namespace ui
