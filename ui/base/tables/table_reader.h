#pragma once

#include "tables/table_layout.h"

#include <simcore/parameters.h>

namespace ui {

inline constexpr qint64 largestTableMegabytes = 32;

/// The ways in which files that hold the same table can differ.
enum class Convention : std::uint8_t { encoding, separator, decimal };
inline constexpr std::array allConventions{Convention::encoding, Convention::separator,
                                           Convention::decimal};

/// The names of a convention's choices, such as "comma" and "semicolon".
[[nodiscard]] const QStringList& choicesFor(Convention convention);

/// A choice for each convention. One that is left empty is detected from the file.
struct Conventions {
    std::array<QString, allConventions.size()> choices;

    [[nodiscard]] QString& operator[](Convention which) {
        return choices.at(static_cast<std::size_t>(which));
    }
};

/// Thrown when a file can be read in more than one way, so that the user has to choose.
class Ambiguity : public simcore::BadInput {
public:
    Ambiguity(Convention convention, const simcore::Text& message)
        : BadInput(message), convention_(convention) {}
    [[nodiscard]] Convention convention() const { return convention_; }

private:
    Convention convention_;
};

struct DataTable {
    std::vector<Heading> headings; ///< One for each column.
    bool hasHeader = false;
    std::vector<bool> isNumeric;
    /// A cell holds a number, NaN if it is empty, or else its text.
    std::vector<std::vector<simcore::Value>> rows;
    Conventions conventions; ///< Those that the file was read with.
    simcore::Text remark;    ///< A warning about text in a column of numbers.
    QList<qsizetype> lines;  ///< For each row, its line in the file.
};

/// Throws Ambiguity, or another BadInput that names the line.
[[nodiscard]] DataTable readTable(const QByteArray& bytes, Conventions chosen = {});

} // namespace ui
