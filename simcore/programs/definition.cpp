#include "programs/definition.h"

#include "python/syntax/characters.h"

#include <algorithm>

namespace simcore {

std::string Definition::textOf(python::Span span) const {
    std::string text;
    for (int number = std::max(span.from.line, 1);
         number <= span.to.line && number <= std::ssize(lines); ++number) {
        std::u32string_view line = lines[number - 1];
        if (number == span.to.line) {
            line = line.substr(0, span.to.column - 1);
        }
        const std::size_t start =
            number == span.from.line ? span.from.column - 1 : line.find_first_not_of(U" \t");
        text += (number > span.from.line ? " " : "") +
                python::encode(line.substr(std::min(start, line.size())));
    }
    return text;
}

ProgramFault reportOf(const python::Fault& fault, std::string output) {
    const auto placeOf = [](python::Place place) {
        return ProgramFault::Place{std::max(place.line, 1), std::max(place.column, 1)};
    };
    return {placeOf(fault.span.from), placeOf(fault.span.to), fault.type, fault.message,
            fault.variables,          std::move(output)};
}

} // namespace simcore
