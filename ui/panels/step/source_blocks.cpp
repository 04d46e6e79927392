#include "step/source_blocks.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace ui {
namespace {

SourceBlock blockOfLine(const simcore::Listing::Line& line) {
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
            .current = line.current};
}

bool isLineOfProse(const SourceBlock& block) {
    return block.code.isEmpty() && !block.comment.isEmpty() && !block.verbatim;
}

} // namespace

std::vector<SourceBlock> blocksOf(const simcore::Listing& listing) {
    std::vector<SourceBlock> blocks;
    int previousNumber = 0;
    for (const simcore::Listing::Line& line : listing.lines) {
        SourceBlock block = blockOfLine(line);
        // A listing leaves lines out. The comments on both sides of such a gap stay apart.
        const bool followsOn = !blocks.empty() && line.number == previousNumber + 1;
        if (followsOn && isLineOfProse(blocks.back()) && isLineOfProse(block)) {
            blocks.back().comment += ' ' + block.comment;
        } else {
            blocks.push_back(std::move(block));
        }
        previousNumber = line.number;
    }
    return blocks;
}

QString translatedComment(const SourceBlock& block) {
    return block.verbatim ? block.comment
                          : QCoreApplication::translate("comments", qUtf8Printable(block.comment));
}

} // namespace ui
