#include "reading/toml_file.h"

#include "text/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace ui {

namespace {

QJsonValue converted(const toml::node& node, const QString& path, QHash<QString, int>& lines) {
    constexpr qsizetype longestPath = 400;
    lines.insert(path, static_cast<int>(node.source().begin.line));
    if (const toml::table* table = node.as_table(); table != nullptr && path.size() < longestPath) {
        QJsonObject object;
        for (const auto& [key, value] : *table) {
            const QString name =
                QString::fromUtf8(key.data(), static_cast<qsizetype>(key.length()));
            object.insert(name, converted(value, path.isEmpty() ? name : path + '.' + name, lines));
        }
        return object;
    }
    if (const toml::array* array = node.as_array()) {
        QJsonArray items;
        for (const toml::node& item : *array) {
            items.append(converted(item, path + '[' + QString::number(items.size()) + ']', lines));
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

} // namespace

TomlFile::TomlFile(const QString& text) {
    // The parser follows dotted keys by recursion, as deep as a line is long.
    constexpr qsizetype longestLine = 2000;
    std::size_t number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (++number; line.size() > longestLine) {
            throw simcore::BadInput(
                TR("course", "This line is longer than %1 characters.").with(longestLine), number);
        }
    }
    try {
        root_ = converted(toml::parse(text.toStdString()), {}, lines_);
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
    while (!lines_.contains(path)) {
        path.truncate(std::max<qsizetype>(0, path.lastIndexOf(partStart)));
    }
    return std::max(1, lines_[path]);
}

QString tomlOf(const QJsonValue& value) {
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
                parts << key + " = " + tomlOf(object[key]);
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
