#include "tables/conventions.h"

#include "files/encoding.h"
#include "text/wording.h"

#include <map>

namespace ui {

const QStringList& choicesFor(Convention convention) {
    static const std::array all{encodingNames(),
                                QStringList{"tab", "semicolon", "comma", "bar", "space"},
                                QStringList{"point", "comma"}};
    return all.at(static_cast<std::size_t>(convention));
}

Text labelOf(Convention convention) {
    const std::array labels{TR("measurements", "Encoding"), TR("measurements", "Separator"),
                            TR("measurements", "Decimal mark")};
    return labels.at(static_cast<std::size_t>(convention));
}

QString labelOfChoice(const QString& name) {
    const std::map<QString, Text> labels{
        {"tab", TR("measurements", "Tab")},     {"semicolon", TR("measurements", "Semicolon")},
        {"comma", TR("measurements", "Comma")}, {"bar", TR("measurements", "Vertical bar")},
        {"space", TR("measurements", "Space")}, {"point", TR("measurements", "Point")}};
    return labels.contains(name) ? say(labels.at(name)) : name.toUpper();
}

QChar separatorNamed(const QString& name) {
    constexpr QStringView separators = u"\t;,| ";
    return separators[choicesFor(Convention::separator).indexOf(name)];
}

} // namespace ui
