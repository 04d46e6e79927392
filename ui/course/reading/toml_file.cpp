#include "reading/toml_file.h"

#include "text/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace ui {

namespace {

QJsonValue converted(const toml::node& node, const QString& path, int depth,
                     QHash<QString, TomlFile::Place>& places) {
    constexpr qsizetype longestPath = 400;
    places.insert(path, {static_cast<int>(node.source().begin.line),
                         static_cast<int>(node.source().begin.column)});
    if (const toml::table* table = node.as_table();
        table != nullptr && std::max<qsizetype>(path.size(), depth) < longestPath) {
        QJsonObject object;
        for (const auto& [key, value] : *table) {
            const QString name =
                QString::fromUtf8(key.data(), static_cast<qsizetype>(key.length()));
            object.insert(name, converted(value, path.isEmpty() ? name : path + '.' + name,
                                          depth + 1, places));
        }
        return object;
    }
    if (const toml::array* array = node.as_array()) {
        QJsonArray items;
        for (const toml::node& item : *array) {
            items.append(converted(item, path + '[' + QString::number(items.size()) + ']',
                                   depth + 1, places));
        }
        return items;
    }
    if (node.is_boolean()) {
        return node.value_or(false);
    }
    if (node.is_integer()) {
        return qint64{node.value_or(std::int64_t{0})};
    }
    const double number = node.value_or(qQNaN());
    return std::isfinite(number) ? QJsonValue(number)
                                 : QJsonValue(QString::fromStdString(node.value_or(std::string())));
}

/// The place of the last character of the quoted text that starts at a place.
qsizetype endOfQuoted(QStringView text, qsizetype start) {
    const QChar quote = text[start];
    const QString triple(3, quote);
    const QString delimiter = text.sliced(start).startsWith(triple) ? triple : QString(quote);
    qsizetype at = start + delimiter.size();
    while (at < text.size() && !text.sliced(at).startsWith(delimiter)) {
        at += quote == '"' && text[at] == '\\' ? 2 : 1;
    }
    // The words in triple quotes may themselves end in quotation marks.
    while (delimiter == triple && at + 1 < text.size() && text[at + 1] == quote) {
        ++at;
    }
    return at;
}

/// Each bracket and each dot in a key is a level of the parser's recursion. The parser limits
/// only the brackets, and since lists span lines, short lines don't limit the dots.
void checkNesting(QStringView text) {
    constexpr int deepest = 2000;
    std::vector<int> entryDepths{0}; // Where a new entry starts: at the top, and in each bracket.
    int depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar sign = text[at];
        if (sign == '"' || sign == '\'') {
            at = endOfQuoted(text, at);
        } else if (sign == '#') {
            const qsizetype lineEnd = text.indexOf(u'\n', at);
            at = lineEnd < 0 ? text.size() : lineEnd - 1;
        } else if (sign == '.') {
            ++depth;
        } else if (sign == '[' || sign == '{') {
            entryDepths.push_back(++depth);
        } else if ((sign == ']' || sign == '}') && entryDepths.size() > 1) {
            entryDepths.pop_back();
        } else if (sign == ',' || sign == '\n') {
            depth = entryDepths.back();
        }
        if (depth > deepest) {
            throw simcore::BadInput(
                TR("course", "Keys and brackets are nested more than %1 levels deep.")
                    .with(deepest),
                static_cast<std::size_t>(text.first(at).count(u'\n') + 1));
        }
    }
}

} // namespace

TomlFile::TomlFile(const QString& text) : lines_(text.split('\n')) {
    // This bounds the depth of a table's header, to which that of its entries is added.
    constexpr qsizetype longestLine = 2000;
    std::size_t number = 0;
    for (const QString& line : std::as_const(lines_)) {
        if (++number; line.size() > longestLine) {
            throw simcore::BadInput(
                TR("course", "This line is longer than %1 characters.").with(longestLine), number);
        }
    }
    checkNesting(text);
    try {
        root_ = converted(toml::parse(text.toStdString()), {}, 0, places_);
    } catch (const toml::parse_error& error) {
        throw simcore::BadInput(
            TR("course", "This is not valid TOML. Words need straight quotation marks, and numbers "
                         "a decimal point. (%1)")
                .with(std::string(error.description())),
            error.source().begin.line);
    }
}

int TomlFile::lineOf(QString path) const {
    static const QRegularExpression partStart(R"([.\[])");
    while (!places_.contains(path)) {
        path.truncate(std::max<qsizetype>(0, path.lastIndexOf(partStart)));
    }
    return std::max(1, places_[path].line);
}

QString TomlFile::digitsOf(const JsonField& number) const {
    static const QRegularExpression decimal(R"(^[-+]?[\d_]+\.[\d_]+(?:[eE][-+]?\d+)?)");
    const Place place = places_.value(number.path());
    // A column counts code points.
    const std::u32string line = lines_.value(place.line - 1).toStdU32String();
    const auto start = std::min(line.size(), static_cast<std::size_t>(place.column - 1));
    const auto written = decimal.match(QString::fromStdU32String(line.substr(start)));
    return written.hasMatch() ? written.captured() : machineNumber(number.number());
}

QString tomlOf(const QJsonValue& value) {
    static const QRegularExpression bareKey(R"(\A[A-Za-z0-9_-]+\z)");
    QStringList parts;
    if (value.isArray()) {
        for (const auto item : value.toArray()) {
            parts << tomlOf(item);
        }
        return '[' + parts.join(", ") + ']';
    }
    if (const QJsonObject object = value.toObject(); value.isObject()) {
        for (const QString& key : object.keys()) {
            if (!object[key].isNull()) {
                parts << (key.contains(bareKey) ? key : tomlOf(key)) + " = " + tomlOf(object[key]);
            }
        }
        return "{ " + parts.join(", ") + " }";
    }
    // TOML escapes a text as JSON does.
    return value.isDouble()
               ? machineNumber(value.toDouble())
               : QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
                     .sliced(1)
                     .chopped(1);
}

} // namespace ui
