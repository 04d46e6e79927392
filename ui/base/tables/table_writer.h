#pragma once

#include <simcore/catalog.h>

#include <QLocale>
#include <QStringList>

namespace ui {

enum class TableForm : std::uint8_t {
    plain,       ///< CSV for programs: the same bytes in every language.
    spreadsheet, ///< CSV as the language's spreadsheets read it, with translated headers.
    clipboard,   ///< The same with tabs, for pasting.
};

/// Writes a table row by row. If the decimal mark is a comma, the separator is not.
class TableWriter {
public:
    using Sink = std::function<void(const QByteArray&)>;

    TableWriter(TableForm form, Sink sink);

    [[nodiscard]] bool isPlain() const { return form_ == TableForm::plain; }
    void header(std::span<const simcore::Quantity> columns);
    void row(std::span<const simcore::Value> cells);

private:
    [[nodiscard]] static QString textCell(QString text);
    void line(const QStringList& cells);

    TableForm form_;
    Sink sink_;
    QString decimalMark_ = ".";
    QChar separator_ = ',';
};

} // namespace ui
