// Reads and writes the files in which people share patterns. Here is the glider in both formats:
//
//     #C An RLE file                      !A .cells file
//     x = 3, y = 3, rule = B3/S23         .O.
//     bo$2bo$3o!                          ..O
//                                         OOO
#include <simcore/pattern.h>

#include "engine/lower_case.h"
#include "sand/life/life.h"

#include <charconv>

namespace simcore {
namespace {

using sand::PatternRows;

constexpr const char* lifeId = "sand/life";

/// The lines of a file, sorted by their jobs.
struct PatternText {
    std::string header; ///< The line "x = …" in lower case, without spaces
    std::string rule = "B3/S23";
    std::vector<std::string> cellLines;
    std::vector<std::size_t> lineNumbers; ///< One for each of the cellLines

    explicit PatternText(std::string_view text) {
        for (std::size_t number = 1; !text.empty(); ++number) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            std::string line(text.substr(0, end));
            text.remove_prefix(
                std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
            std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
            take(line, number);
        }
    }

    void take(const std::string& line, std::size_t number) {
        const bool isBeforeCells = cellLines.empty();
        const std::string lower = lowerCase(line);
        if (isBeforeCells && lower.starts_with("x=")) {
            header = lower;
            const std::size_t named = header.find("rule=");
            rule = named == std::string::npos ? rule : line.substr(named + 5);
        } else if (line.starts_with("#r")) { // Older files give the rule like this.
            rule = line.substr(2);
        } else if (line.starts_with('#') || (line.starts_with('!') && header.empty() && !isRle())) {
            return; // A comment
        } else if (!line.empty() || !isBeforeCells) {
            cellLines.push_back(line);
            lineNumbers.push_back(number);
        }
    }

    [[nodiscard]] bool isRle() const {
        return !header.empty() ||
               (!cellLines.empty() && cellLines.front().find_first_of("b$!0123456789") != npos);
    }

    static constexpr std::size_t npos = std::string::npos;
};

BadInput faultInLine(std::size_t line, const Text& fault) {
    return BadInput(TR("errors", "In line %1: %2").with(line, fault));
}

PatternRows rowsOfRle(const PatternText& file) {
    std::string rle;
    for (const std::string& line : file.cellLines) {
        rle += line + '\n';
    }
    try {
        PatternRows rows = sand::decodeRle(rle);
        if (rle.find('!') != std::string::npos) {
            return rows;
        }
    } catch (const BadInput& fault) {
        const auto linesBefore = std::ranges::count(rle.substr(0, fault.place().value_or(0)), '\n');
        throw faultInLine(file.lineNumbers[static_cast<std::size_t>(linesBefore)], fault.message());
    }
    throw BadInput(TR("errors", "The pattern is cut off: the ! at its end is missing."));
}

PatternRows rowsOfCells(const PatternText& file) {
    // A row of dots and circles is nearly RLE without any numbers.
    PatternText asRle = file;
    for (std::size_t i = 0; i < file.cellLines.size(); ++i) {
        std::string& line = asRle.cellLines[i];
        if (line.find_first_not_of(".Oo*") != std::string::npos) {
            throw faultInLine(file.lineNumbers[i],
                              TR("errors", "A row of a pattern has only . for a dead cell and O "
                                           "for a living one."));
        }
        std::ranges::replace(line, '*', 'o');
        line += i + 1 < file.cellLines.size() ? '$' : '!';
    }
    return file.cellLines.empty() ? PatternRows() : rowsOfRle(asRle);
}

/// Leaves a margin in which the pattern can grow and move.
double sideThatFits(std::size_t patternSide, double usualSide) {
    const auto side = static_cast<double>(patternSide);
    return std::clamp(side + std::max(side, 40.0), usualSide, double{sand::largestLifeSide});
}

/// A rule may end in the size of its grid: ":T40,30" wraps around, and ":P40,30" doesn't.
void setGrid(Settings& settings, const std::string& grid) {
    std::string_view rest = std::string_view(grid).substr(grid.empty() ? 0 : 1);
    const auto takeSide = [&](const char* name) {
        int side = 0;
        const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), side).ptr;
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        if (side != 0) { // 0 stands for "endless".
            settings.set(name, static_cast<double>(side));
        }
    };
    const std::string_view both = rest;
    takeSide("width");
    rest = rest.starts_with(',') ? rest.substr(1) : both; // One number gives a square.
    takeSide("height");
    if (!rest.empty() || !(grid.starts_with('t') || grid.starts_with('p'))) {
        throw BadInput(TR("errors", "Its grid is neither a plane, such as :P40,30, nor a torus, "
                                    "such as :T40,30."));
    }
    settings.set("wrap", grid.starts_with('t'));
}

sand::LifeRule ruleOfPattern(const std::string& name) {
    try {
        return sand::parseLifeRule(name);
    } catch (const BadInput& fault) {
        throw BadInput(TR("errors", "Passo doesn't have the rule “%1”. %2")
                           .with(name.substr(0, 40), fault.message()));
    }
}

} // namespace

bool looksLikePattern(std::string_view text) {
    const PatternText file(text.substr(0, 100'000));
    std::string cells;
    for (const std::string& line : file.cellLines) {
        cells += line;
    }
    const std::string_view signs = file.isRle() ? "0123456789bo$!" : ".O*";
    return (file.header.find(",y=") != std::string::npos &&
            (file.header.find("rule=") != std::string::npos ||
             cells.find_first_of("$!") != std::string::npos)) ||
           (cells.find_first_not_of(signs) == std::string::npos &&
            cells.find_first_of("oO*") != std::string::npos);
}

Script scriptOfPattern(std::string_view text) {
    if (text.starts_with("#Life 1.0") || text.starts_with("[M2]")) {
        throw BadInput(TR("errors", "Passo reads patterns as RLE or .cells. Save it as RLE."));
    }
    const PatternText file(text);
    const std::size_t colon = file.rule.find(':');
    const sand::LifeRule rule = ruleOfPattern(file.rule.substr(0, colon));
    const PatternRows rows = file.isRle() ? rowsOfRle(file) : rowsOfCells(file);
    if (rows.empty()) {
        throw BadInput(TR("errors", "The pattern has no living cell."));
    }

    const Scenario& life = findScenario(lifeId);
    Settings settings = life.defaults();
    settings.set("rule", sand::nameOf(rule));
    settings.set("pattern", "own");
    settings.set("rle", sand::encodeRle(rows));
    settings.set("width", sideThatFits(rows.front().size(), settings.real("width")));
    settings.set("height", sideThatFits(rows.size(), settings.real("height")));
    if (colon != std::string::npos) {
        setGrid(settings, lowerCase(file.rule.substr(colon + 1)));
    }
    if (static_cast<double>(rows.front().size()) > settings.real("width") ||
        static_cast<double>(rows.size()) > settings.real("height")) {
        throw BadInput(TR("errors", "The pattern is larger than the grid that its rule names."));
    }
    return {life, settings, 1};
}

bool hasPatterns(const Scenario& scenario) { return scenario.id == lifeId; }

std::string rleOf(const Simulation& simulation) {
    const auto& life = dynamic_cast<const sand::Life&>(simulation.model());
    const PatternRows rows = sand::cropped(std::get<PatternRows>(life.state().front().content));
    const std::string torus =
        life.wraps ? ":T" + std::to_string(life.width) + ',' + std::to_string(life.height) : "";
    constexpr std::size_t usualLineLength = 70;
    return "x = " + std::to_string(rows.empty() ? 0 : rows.front().size()) +
           ", y = " + std::to_string(rows.size()) + ", rule = " + sand::nameOf(life.rule) + torus +
           '\n' + sand::encodeRle(rows, usualLineLength) + '\n';
}

} // namespace simcore
