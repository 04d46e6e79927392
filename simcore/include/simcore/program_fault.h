#pragma once

#include <simcore/text.h>

#include <string>
#include <utility>
#include <vector>

namespace simcore {

/// Why a student's program stopped, and where.
struct ProgramFault {
    /// Both numbers start at 1, and columns count characters.
    struct Place {
        int line = 1;
        int column = 1;
    };

    Place from;
    Place to;         ///< Just after the last character.
    std::string type; ///< Python's name for it, such as "IndexError", or else "Refused".
    Text message;
    /// The variables on that line, each with its value in brief.
    std::vector<std::pair<std::string, std::string>> variables;
    std::string output; ///< What the failing step had printed by then.

    /// "FILE:LINE:COLUMN: message", as compilers write it.
    [[nodiscard]] Text inFile(const std::string& file) const {
        return symbols("%1:%2:%3: %4")
            .with(file, std::to_string(from.line), std::to_string(from.column), message);
    }
};

} // namespace simcore
