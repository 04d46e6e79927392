#pragma once

#include "files/json_field.h"

#include <QHash>
#include <QJsonObject>

namespace ui {

/// A TOML text as JSON fields, with the line that each stands in.
class TomlFile {
public:
    struct Place {
        int line = 1;
        int column = 1;
    };

    /// Throws BadInput, whose place is the line.
    explicit TomlFile(const QString& text);
    /// Data that has been parsed before, and has no lines any more.
    explicit TomlFile(const QJsonObject& data) : places_{{QString(), Place()}}, root_(data) {}

    [[nodiscard]] JsonField root() const { return JsonField(root_); }
    /// For a key that is missing, the line of the table that lacks it.
    [[nodiscard]] int lineOf(QString path) const;
    /// A number with as many decimals as it is written with: 3.00 keeps its zeros.
    [[nodiscard]] QString digitsOf(const JsonField& number) const;

private:
    QStringList lines_;
    QHash<QString, Place> places_; ///< By the path of a field.
    QJsonValue root_;
};

/// A number, a switch, a text, or a list or table of those, on one line.
[[nodiscard]] QString tomlOf(const QJsonValue& value);

} // namespace ui
