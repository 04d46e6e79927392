#include "reading/markdown.h"

#include <QRegularExpression>

namespace ui {

const QRegularExpression& foreignTagPattern() {
    static const QRegularExpression pattern(
        R"((?<!\\|\]\()(<(?!/?(?:b|i|sub|sup)>|https?:)[A-Za-z/!?][^<>\n]{0,20}>?))");
    return pattern;
}

const QRegularExpression& codeOrFormulaPattern() {
    // As in Pandoc, a lone $ opens only before a non-space and closes only after one.
    static const QRegularExpression pattern(
        R"((?<code>```[\s\S]*?```|`[^`\n]+`|\\\$)|\$\$(?<display>[^$]+)\$\$|)"
        R"(\$(?<inline>[^$\s](?:[^$\n]*[^$\s])?)\$(?!\d))");
    return pattern;
}

} // namespace ui
