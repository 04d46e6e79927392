#include "step/formula_breaks.h"

#include <algorithm>

namespace ui {
namespace {

using WidthOf = std::function<double(const Math&)>;

Math joined(std::vector<Math> parts) { return {Math::Kind::row, {}, std::move(parts)}; }

/// The parts of a row, in groups that start with one of some signs or follow a semicolon.
std::vector<Math> groupsOf(const Math& row, const QString& signs) {
    std::vector<Math> groups(1);
    for (const Math& part : row.parts) {
        const std::vector<Math>& open = groups.back().parts;
        if (!open.empty() && ((part.kind == Math::Kind::sign && signs.contains(part.text)) ||
                              (open.back().text == ";" && signs.contains(';')))) {
            groups.emplace_back();
        }
        groups.back().parts.push_back(part);
    }
    return groups;
}

std::vector<Math> piecesOfRow(const Math& row, const WidthOf& widthOf, double room) {
    for (const QString signs : {"=≤→;", "+−∓", "·×/"}) {
        if (const std::vector<Math> groups = groupsOf(row, signs); groups.size() > 1) {
            std::vector<Math> pieces;
            for (const Math& group : groups) {
                std::ranges::move(piecesOf(group, widthOf, room), std::back_inserter(pieces));
            }
            return pieces;
        }
    }
    // It is a single product. Its widest factor is cut, and the others stay with the ends of that.
    const auto widest = std::ranges::max_element(row.parts, {}, widthOf);
    const Math before = joined({row.parts.begin(), widest});
    const Math after = joined({widest + 1, row.parts.end()});
    std::vector<Math> pieces = piecesOf(*widest, widthOf, room - widthOf(before) - widthOf(after));
    pieces.front() = joined({before, pieces.front()});
    pieces.back() = joined({pieces.back(), after});
    return pieces;
}

std::vector<Math> piecesOfBrackets(const Math& math, const WidthOf& widthOf, double room) {
    std::vector<Math> pieces = piecesOf(math.parts[1], widthOf, room - 2 * widthOf(math.parts[0]));
    pieces.front() = {Math::Kind::brackets, {}, {math.parts[0], pieces.front(), {}}};
    pieces.back() = {Math::Kind::brackets, {}, {{}, pieces.back(), math.parts[2]}};
    return pieces;
}

/// The fraction with a slash in place of its bar.
Math inOneLine(const Math& fraction) {
    const auto enclosed = [](const Math& side) {
        const bool isSingle = side.kind != Math::Kind::row || side.parts.size() == 1;
        return isSingle ? side
                        : Math{Math::Kind::brackets, {}, {symbolOf("("), side, symbolOf(")")}};
    };
    const Math& above = fraction.parts[0];
    const bool isSum = std::ranges::count(above.parts, Math::Kind::sign, &Math::kind) > 0;
    return joined(
        {isSum ? enclosed(above) : above, {Math::Kind::sign, "/"}, enclosed(fraction.parts[1])});
}

} // namespace

std::vector<Math> piecesOf(const Math& math, const WidthOf& widthOf, double room) {
    if (math.parts.empty() || widthOf(math) <= room) {
        return {math};
    }
    std::vector<Math> pieces;
    if (math.kind == Math::Kind::row) {
        pieces = piecesOfRow(math, widthOf, room);
    } else if (math.kind == Math::Kind::brackets) {
        pieces = piecesOfBrackets(math, widthOf, room);
    } else if (math.kind == Math::Kind::fraction) {
        pieces = piecesOfRow(inOneLine(math), widthOf, room);
    } else {
        return {math};
    }
    for (Math& piece : pieces) {
        piece = {Math::Kind::row, {}, {piece}, math.colour};
    }
    return pieces;
}

} // namespace ui
