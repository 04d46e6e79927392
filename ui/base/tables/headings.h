#pragma once

#include <QString>

#include <optional>

// The name and the unit of a column.
namespace ui {

struct Heading {
    QString name;
    QString unit;

    /// "name (unit)"
    [[nodiscard]] QString text() const { return unit.isEmpty() ? name : name + " (" + unit + ')'; }
    bool operator==(const Heading&) const = default;
};

/// Understands "t (s)", "t [s]", "t (s) Run 1", "t in s", "t/s", "t, s" and "t_ms".
[[nodiscard]] Heading headingOf(const QString& cell);

/// Whether it is made of the symbols of common units, as "m/s²" and "kPa" are.
[[nodiscard]] bool isUnitSymbol(const QString& text);

/// Whether it is "t", or has a word for time in one of Passo's languages.
[[nodiscard]] bool namesTime(const QString& name);
[[nodiscard]] bool isUnitOfTime(const QString& unit);

/// −3 from "mV" to "V". Gives nothing for units that differ in more than their prefix.
[[nodiscard]] std::optional<int> powerOfTenBetween(const QString& from, const QString& to);

} // namespace ui
