#include "step/code_breaks.h"

#include <QRegularExpression>

#include <map>

namespace ui {
namespace {

/// Where a line may break, from the loosest joint to the tightest. A line ends with one of the
/// first three or an opening bracket, and begins with any other.
enum class Joint : std::uint8_t {
    none,
    semicolon,
    comma,
    assignment,
    choice,
    either,
    both,
    comparison,
    sum,
    product,
    opening,
    closing
};

/// The places at which a new line may begin, by their depth in brackets and their kind.
using Joints = std::map<std::pair<int, Joint>, std::vector<qsizetype>>;

Joints jointsOf(const QString& code) {
    using enum Joint;
    // There is a group for each kind of joint. Strings and a lambda's brackets have none.
    static const QRegularExpression token(
        R"re("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\[&?\]|\(\)|(; )|(, )|( [-+*/|&]?= ))re"
        R"re(|( (?:\?|:|if|else|for) )|( (?:\|\||or) )|( (?:&&|and) )|( (?:[<>]=?|[=!]=) ))re"
        R"re(|( [-+] )|( [*/%] )|([(\[{])|([)\]}]))re");
    Joints joints;
    int depth = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        const auto kind = static_cast<Joint>(match.lastCapturedIndex());
        depth += (kind == opening ? 1 : 0) - (kind == closing ? 1 : 0);
        const qsizetype place =
            kind <= assignment || kind == opening ? match.capturedEnd() : match.capturedStart() + 1;
        // Breaking after "if (" or "x =" gains nothing.
        const qsizetype shortest = kind == opening || kind == assignment ? 7 : 1;
        if (kind != none && kind != closing && place >= shortest && place < code.size()) {
            joints[{depth, kind}].push_back(place);
        }
    }
    return joints;
}

/// The outermost and loosest joints. But if all that follows a bracket fits into the next line,
/// it is kept in one piece.
std::vector<qsizetype> bestJointsOf(const QString& code, int roomInNextLine) {
    Joints joints = jointsOf(code);
    if (joints.empty()) {
        return {};
    }
    const int depth = joints.begin()->first.first;
    std::vector<qsizetype> loosest = joints.begin()->second;
    for (const qsizetype place : joints[{depth, Joint::opening}]) {
        if (place < loosest.front() && code.size() - place <= roomInNextLine) {
            return {place};
        }
    }
    return loosest;
}

void addLines(const QString& code, int indent, int columns, std::vector<CodeLine>& lines) {
    const int hanging = indent + (indent == 0 ? 3 : 2);
    // Code that is indented by half the width gains nothing from more lines.
    const bool stays = indent + code.size() <= columns || indent > columns / 2;
    const std::vector<qsizetype> joints =
        stays ? std::vector<qsizetype>() : bestJointsOf(code, columns - hanging);
    const auto between = [&code](qsizetype from, qsizetype to) {
        return code.sliced(from, to - from).trimmed();
    };
    qsizetype start = 0;
    int own = indent;
    for (std::size_t i = 0; i < joints.size(); ++i) {
        const qsizetype next = i + 1 < joints.size() ? joints[i + 1] : code.size();
        if (own + between(start, next).size() > columns) {
            addLines(between(start, joints[i]), own, columns, lines);
            start = joints[i];
            own = hanging;
        }
    }
    if (start == 0) {
        lines.push_back({indent, code});
    } else {
        addLines(between(start, code.size()), own, columns, lines);
    }
}

} // namespace

std::vector<CodeLine> linesOfStatement(const QString& code, int columns) {
    std::vector<CodeLine> lines;
    addLines(code, 0, columns, lines);
    return lines;
}

} // namespace ui
