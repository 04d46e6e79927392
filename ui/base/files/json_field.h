#pragma once

#include <simcore/geometry.h>
#include <simcore/text.h>

#include <QJsonValue>

namespace ui {

/// Bad input that knows which field it is in.
class FieldFault : public simcore::BadInput {
public:
    FieldFault(QString path, const simcore::Text& message)
        : BadInput(message), path_(std::move(path)) {}
    [[nodiscard]] const QString& path() const { return path_; }

private:
    QString path_;
};

/// A value of a JSON document that knows its own path. Each reader throws BadInput,
/// naming that path, if the value is missing or isn't what was asked for.
class JsonField {
public:
    explicit JsonField(QJsonValue value, QString path = {})
        : value_(std::move(value)), path_(std::move(path)) {}

    [[nodiscard]] JsonField operator[](const QString& key) const;
    [[nodiscard]] bool isGiven() const { return !value_.isUndefined() && !value_.isNull(); }
    [[nodiscard]] const QJsonValue& value() const { return value_; }

    /// A list or an object that isn't given counts as empty, and so does a text.
    [[nodiscard]] std::vector<JsonField> items(qsizetype most) const;
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] QString text() const;

    [[nodiscard]] double number(double min = -1e300, double max = 1e300) const;
    [[nodiscard]] std::int64_t whole(std::int64_t min, std::int64_t max) const;
    [[nodiscard]] bool isOn(bool otherwise) const;
    /// From a list of two or three numbers.
    [[nodiscard]] simcore::Vec3 point() const;

    /// The place of its text in a list.
    [[nodiscard]] qsizetype oneOf(const QStringList& names) const;
    /// Refuses any other key, where a misspelt one would be overlooked.
    void allowOnly(const QStringList& known) const;

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] FieldFault fault(const simcore::Text& what) const;
    /// Calls a function, and puts this field's path on any BadInput that it throws.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the function may give nothing.
    template <class Function> decltype(auto) blamed(const Function& function) const {
        try {
            return function();
        } catch (const simcore::BadInput& error) {
            throw fault(error.message());
        }
    }

private:
    QJsonValue value_;
    QString path_;
};

/// Refuses a format version that is newer than this Passo knows.
int readVersion(const JsonField& field, int newest);

} // namespace ui
