#pragma once

#include <simcore/geometry.h>
#include <simcore/text.h>

#include <QJsonValue>

namespace ui {

/// A BadInput that also carries the path of the JSON field at fault.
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

    /// A missing list, object or text is read as an empty one.
    [[nodiscard]] std::vector<JsonField> items(qsizetype most) const;
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] QString text() const;

    [[nodiscard]] double number(double min = -1e300, double max = 1e300) const;
    [[nodiscard]] std::int64_t whole(std::int64_t min, std::int64_t max) const;
    [[nodiscard]] bool isOn(bool otherwise) const;
    /// Reads a list of two or three numbers.
    [[nodiscard]] simcore::Vec3 point() const;

    /// The index of this field's text among the names.
    [[nodiscard]] qsizetype oneOf(const QStringList& names) const;
    /// Throws if the object has any other key, so that a misspelt key isn't silently ignored.
    void allowOnly(const QStringList& known) const;

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] FieldFault fault(const simcore::Text& what) const;
    /// Calls a function, and adds this field's path to any BadInput that it throws.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the function may give nothing.
    template <class Function> decltype(auto) withPathInErrors(const Function& function) const {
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
