#include "files/json_field.h"
#include "text/wording.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ui {

FieldFault JsonField::fault(const simcore::Text& what) const {
    return {path_,
            path_.isEmpty() ? what : simcore::symbols("%1: %2").with(path_.toStdString(), what)};
}

qsizetype JsonField::oneOf(const QStringList& names) const {
    if (!names.contains(text())) {
        throw fault(unknownAmong(TR("files", "“%1” is unknown here."), text(), names).message());
    }
    return names.indexOf(text());
}

void JsonField::allowOnly(const QStringList& known) const {
    for (const QString& key : keys()) {
        std::ignore = JsonField(key, (*this)[key].path()).oneOf(known);
    }
}

QStringList JsonField::keys() const {
    if (isGiven() && !value_.isObject()) {
        throw fault(TR("files", "An object in braces is expected."));
    }
    return value_.toObject().keys();
}

JsonField JsonField::operator[](const QString& key) const {
    if (!value_.isObject()) {
        std::ignore = keys();
    }
    return JsonField(value_[key], path_.isEmpty() ? key.left(60) : path_ + '.' + key.left(60));
}

std::vector<JsonField> JsonField::items(qsizetype most) const {
    const QJsonArray array = value_.toArray();
    if (isGiven() && !value_.isArray()) {
        throw fault(TR("files", "A list in square brackets is expected."));
    }
    if (array.size() > most) {
        throw fault(TR("files", "A list of at most %1 entries is expected.").with(most));
    }
    std::vector<JsonField> fields;
    fields.reserve(static_cast<std::size_t>(array.size()));
    for (const auto item : array) {
        fields.emplace_back(item, path_ + '[' + QString::number(fields.size()) + ']');
    }
    return fields;
}

QString JsonField::text() const {
    if (isGiven() && !value_.isString()) {
        throw fault(TR("files", "A text in quotation marks is expected."));
    }
    return value_.toString();
}

double JsonField::number(double min, double max) const {
    const double number = value_.toDouble();
    if (!value_.isDouble() || number < min || number > max) {
        Text expected = TR("files", "A number from %1 to %2 is expected.");
        if (max >= 1e150) {
            expected = min <= -1e150 ? TR("files", "A number is expected.")
                                     : TR("files", "A number of at least %1 is expected.");
        }
        throw fault(isGiven() ? expected.with(min, max)
                              : TR("files", "It is missing. %1").with(expected.with(min, max)));
    }
    return number;
}

std::int64_t JsonField::whole(std::int64_t min, std::int64_t max) const {
    const std::int64_t number = value_.toInteger(min - 1);
    if (number < min || number > max) {
        throw fault(TR("files", "A whole number from %1 to %2 is expected.").with(min, max));
    }
    return number;
}

bool JsonField::isOn(bool otherwise) const {
    if (isGiven() && !value_.isBool()) {
        throw fault(TR("files", "Either true or false is expected."));
    }
    return value_.toBool(otherwise);
}

simcore::Vec3 JsonField::point() const {
    const std::vector<JsonField> parts = items(3);
    if (parts.size() < 2) {
        throw fault(TR("files", "A point such as [1, 2] is expected."));
    }
    return {parts[0].number(), parts[1].number(), parts.size() > 2 ? parts[2].number() : 0};
}

int readVersion(const JsonField& field, int newest) {
    const auto version = static_cast<int>(field.whole(1, 1'000'000));
    if (version > newest) {
        throw simcore::BadInput(
            TR("files",
               "It has format version %1, from a newer Passo. This one reads up to version %2.")
                .with(version, newest));
    }
    return version;
}

} // namespace ui
