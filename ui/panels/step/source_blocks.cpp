#include "step/source_blocks.h"

#include "program/python_scanner.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace ui {
namespace {

SourceBlock blockOfCpp(const simcore::Listing::Line& line) {
    // Slashes between quotation marks don't open a comment.
    static const QRegularExpression parts(
        R"(^(?<indent> *)(?<code>(?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])'|(?!//).)*+))"
        R"((?:(?<slashes>//+<?) ?(?<comment>.*))?)");
    const QRegularExpressionMatch match = parts.match(QString::fromStdString(line.text));
    return {.indent = match.capturedLength("indent"),
            .code = match.captured("code").trimmed(),
            .slashes = match.captured("slashes"),
            .comment = match.captured("comment").trimmed(),
            .verbatim = match.captured("comment").startsWith(' '),
            .current = line.current,
            .number = line.number};
}

bool isLineOfProse(const SourceBlock& block) {
    return block.code.isEmpty() && !block.comment.isEmpty() && !block.verbatim;
}

/// The quotes say which long string is open, before the line and after it.
SourceBlock blockOfPython(const simcore::Listing::Line& line, QString& quotes) {
    const QString text = QString::fromStdString(line.text).replace('\t', "    ");
    const qsizetype sign = maskedCode(text, quotes).indexOf('#');
    return {.indent = text.indexOf(text.trimmed()),
            .code = text.left(sign).trimmed(),
            .slashes = sign < 0 ? "" : "#",
            .comment = sign < 0 ? "" : text.mid(sign + 1).trimmed(),
            .verbatim = true,
            .current = line.current,
            .number = line.number};
}

bool isUnfinished(const QString& code, bool isPython) {
    if (isPython) {
        return code.count('(') + code.count('[') > code.count(')') + code.count(']');
    }
    return !code.isEmpty() && !QString(";{}:").contains(code.back());
}

/// Leaves nothing of a statement that is all plumbing.
QString withoutPlumbing(QString code) {
    static const QRegularExpression whole(R"(className\(\)|Marker&|^const auto trace)");
    static const QRegularExpression part(
        R"((?:, |(?<=\())(?:(?:const )?auto& )?(?:trace\w*|noTrace)\b|\[\[nodiscard\]\] |\binline )"
        R"(|^const |template <class \w+> | override\b| final\b|portable::)");
    return code.contains(whole) ? QString() : code.remove(part);
}

bool isBlank(const SourceBlock& block) { return block.code.isEmpty() && block.slashes.isEmpty(); }

std::vector<SourceBlock> withoutPlumbing(const std::vector<SourceBlock>& all) {
    std::vector<SourceBlock> kept;
    for (SourceBlock block : all) {
        const bool wasBlank = isBlank(block);
        block.code = withoutPlumbing(block.code);
        const bool followsBlank = !kept.empty() && isBlank(kept.back());
        if (followsBlank && block.code.startsWith('}')) {
            kept.pop_back();
        }
        if (!isBlank(block) || (wasBlank && !followsBlank)) {
            kept.push_back(block);
        }
    }
    return kept;
}

} // namespace

std::vector<SourceBlock> blocksOf(const simcore::Listing& listing) {
    const bool isPython = listing.file.ends_with(".py");
    std::vector<SourceBlock> blocks;
    int previousNumber = 0;
    QString quotes;
    for (const simcore::Listing::Line& line : listing.lines) {
        SourceBlock block = isPython ? blockOfPython(line, quotes) : blockOfCpp(line);
        // A listing leaves lines out. The comments on both sides of such a gap stay apart.
        SourceBlock* last =
            !blocks.empty() && line.number == previousNumber + 1 ? &blocks.back() : nullptr;
        if (last != nullptr && isLineOfProse(*last) && isLineOfProse(block)) {
            last->comment += ' ' + block.comment;
        } else if (last != nullptr && block.slashes.isEmpty() &&
                   isUnfinished(last->code, isPython)) {
            last->code += (last->code.endsWith('(') ? "" : " ") + block.code;
            last->current = last->current || block.current;
        } else {
            blocks.push_back(std::move(block));
        }
        previousNumber = line.number;
    }
    return isPython ? blocks : withoutPlumbing(blocks);
}

std::vector<SourceBlock> blocksOfProgram(const simcore::Listing& listing, const QString& source) {
    std::vector<SourceBlock> blocks;
    QString quotes;
    if (!listing.lines.empty() && listing.lines.front().number > 1) {
        // The listing may begin inside a long string, which is then opened again.
        const int first = listing.lines.front().number;
        std::ignore = maskedCode(source.section('\n', 0, first - 2), quotes);
        if (!quotes.isEmpty()) {
            blocks.push_back({.code = quotes + u'…', .number = first});
        }
    }
    for (const simcore::Listing::Line& line : listing.lines) {
        blocks.push_back(blockOfPython(line, quotes));
    }
    return blocks;
}

QString translatedComment(const SourceBlock& block) {
    return block.verbatim ? block.comment
                          : QCoreApplication::translate("comments", qUtf8Printable(block.comment));
}

} // namespace ui
