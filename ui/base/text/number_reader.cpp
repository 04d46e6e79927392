#include "text/number_reader.h"

#include "text/plain_text.h"
#include "text/units.h"
#include "text/wording.h"

#include <simcore/portable_power.h>

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>

namespace ui {
namespace {

using simcore::BadInput;
using simcore::Parameter;
using simcore::ParameterType;

// The digits with a decimal point and without group marks, if the marks make sense.
std::optional<QString> plainDigits(QString digits, bool preferGroups) {
    static const QRegularExpression grouped(
        R"(^([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$)");
    static const QRegularExpression simple(R"(^(\d+[.,]?\d*|[.,]\d+)$)");
    const bool isSimple = simple.match(digits).hasMatch();
    const auto groups = grouped.match(digits);
    if (groups.hasMatch() && (preferGroups || !isSimple)) {
        return groups.captured(1).remove(groups.captured(2)) + '.' + groups.captured(3);
    }
    return isSimple ? std::optional(digits.replace(',', '.')) : std::nullopt;
}

std::optional<double> parsed(const QString& plain) {
    bool isNumber = false;
    const double value = plain.toDouble(&isNumber); // Whatever the locale.
    return isNumber ? std::optional(value) : std::nullopt;
}

BadInput notANumber(const Parameter& parameter, const QString& typed) {
    const auto [min, max] = parameter.range;
    const std::string shown = typed.left(40).toStdString();
    if (parameter.type == ParameterType::integer) {
        return BadInput(TR("errors", "%1 must be a whole number from %2 to %3, not “%4”.")
                            .with(parameter.name, std::llround(min), std::llround(max), shown));
    }
    return BadInput(TR("errors", "%1 must be a number from %2 to %3, not “%4”.")
                        .with(parameter.name, simcore::Exact{min}, simcore::Exact{max}, shown));
}

Conversion conversionFor(const QString& typedUnit, const Parameter& parameter) {
    if (const std::optional<Conversion> conversion = conversionFrom(typedUnit, parameter.unit)) {
        return *conversion;
    }
    if (parameter.unit.empty() && isCountingWord(typedUnit)) {
        return {};
    }
    const std::string shown = typedUnit.left(40).toStdString();
    throw BadInput(parameter.unit.empty()
                       ? TR("errors", "%1 has no unit, so “%2” can't follow the number.")
                             .with(parameter.name, shown)
                       : TR("errors", "%1 is in %2, and “%3” can't be converted to that.")
                             .with(parameter.name, parameter.unit, shown));
}

/// How to read a lone mark before three digits, as in 1.000.
enum class LoneMark : std::uint8_t { decimal, grouping };

double readNumber(const Parameter& parameter, const QString& typed, LoneMark mark) {
    static const QRegularExpression shape(
        R"(^(?<sign>[+-]?)\s*(?<digits>[\d.,](?:[\d.,'’]| (?=\d))*))"
        R"((?:(?:[eE]|\s*[x×*·]\s*10\^)(?<exponent>[+-]?\d{1,4})|\^(?<power>[+-]?\d{1,3}))"
        R"(|\s*/\s*(?<divisor>\d+))?\s*(?<unit>[^\d.,+^-].*)?$)");
    constexpr qsizetype longest = 400;
    const auto parts = shape.match(typed.size() <= longest ? plainValue(typed) : QString());
    const bool bare = parts.captured("exponent").isEmpty() && parts.captured("power").isEmpty();
    const auto digits = plainDigits(parts.captured("digits"), mark == LoneMark::grouping && bare);
    if (!digits) {
        throw notANumber(parameter, typed);
    }

    const Conversion conversion = conversionFor(parts.captured("unit"), parameter);
    const auto scaled = [&](const QString& mantissa, int exponent) {
        return parsed(mantissa + 'e' + QString::number(exponent + conversion.powerOfTen));
    };
    std::optional<double> value = scaled(*digits, parts.captured("exponent").toInt());
    if (const QString power = parts.captured("power"); !power.isEmpty()) {
        const QString raised =
            QString::number(simcore::portable::pow(digits->toDouble(), power.toInt()), 'e', 16);
        value = *digits == "10" ? scaled("1", power.toInt())
                                : scaled(raised.section('e', 0, 0), raised.section('e', 1).toInt());
    }
    const double divisor =
        parts.captured("divisor").isEmpty() ? 1 : parts.captured("divisor").toDouble();
    if (!value || divisor == 0) {
        throw notANumber(parameter, typed);
    }
    return (parts.captured("sign") == "-" ? -*value : *value) * conversion.factor / divisor;
}

bool readSwitch(const Parameter& parameter, const QString& typed) {
    const std::vector<std::string> words{"false", "true", "off", "on", "0", "1"};
    const auto found = std::ranges::find(words, typed.toLower().toStdString());
    if (found == words.end()) {
        throw simcore::unknownName(TR("errors", "%1 has no choice “%2”.").with(parameter.name),
                                   typed.toStdString(), words);
    }
    return (found - words.begin()) % 2 == 1;
}

std::string readFormula(const Parameter& parameter, const QString& typed) {
    const PlainFormula plain(typed);
    try {
        parameter.check(plain.text());
    } catch (const BadInput& fault) {
        throw plain.asTyped(fault);
    }
    return plain.text();
}

std::optional<double> validNumber(const Parameter& parameter, const QString& typed, LoneMark mark) {
    try {
        const double value = readNumber(parameter, typed, mark);
        parameter.check(value);
        return value;
    } catch (const BadInput&) {
        return {};
    }
}

/// Takes "g =", "x ≈", "ca." and their like from before a number.
QString withoutLeadIn(const QString& typed) {
    static const QRegularExpression leadIn(
        R"(^\s*(?:(?:\p{L}[^=≈:]{0,40})?[=≈:]\s*)?(?:[~約약]|about|circa|ca\.|etwa)?)",
        QRegularExpression::CaseInsensitiveOption);
    return plainValue(typed).remove(leadIn);
}

} // namespace

AmbiguousNumber::AmbiguousNumber(const QString& typed, std::array<double, 2> readings)
    : BadInput(TR("errors", "“%1” can mean %2 or %3. Which is it?")
                   .with(typed.trimmed().left(40).toStdString(), simcore::Exact{readings[0]},
                         simcore::Exact{readings[1]})),
      readings_(readings) {}

simcore::Value readValue(const Parameter& parameter, const QString& typed) {
    if (parameter.type == ParameterType::formula) {
        return readFormula(parameter, typed);
    }
    simcore::Value value;
    if (parameter.type == ParameterType::choice) {
        const bool isExact =
            std::ranges::count(parameter.choices, typed.toStdString(), &simcore::Choice::name) > 0;
        value = (isExact ? typed : plainValue(typed)).toStdString();
    } else if (parameter.type == ParameterType::boolean) {
        value = readSwitch(parameter, plainValue(typed));
    } else {
        value = readNumber(parameter, typed,
                           parameter.type == ParameterType::integer ? LoneMark::grouping
                                                                    : LoneMark::decimal);
    }
    parameter.check(value);
    return value;
}

simcore::Value readLabelled(Parameter parameter, const QString& typed) {
    if (!parameter.label.empty()) {
        parameter.name = say(parameter.label).toStdString();
    }
    if (parameter.type != ParameterType::real && parameter.type != ParameterType::integer) {
        return readValue(parameter, typed);
    }
    const QString number = withoutLeadIn(typed);
    const auto asDecimal = validNumber(parameter, number, LoneMark::decimal);
    const auto asGrouping = validNumber(parameter, number, LoneMark::grouping);
    const bool mayGroup = !number.contains(QLocale().decimalPoint());
    if (mayGroup && asDecimal && asGrouping && asDecimal != asGrouping) {
        throw AmbiguousNumber(typed, {*asDecimal, *asGrouping});
    }
    if (asDecimal || (asGrouping && mayGroup)) {
        return asDecimal ? *asDecimal : *asGrouping;
    }
    return readValue(parameter, number);
}

Parameter wholeNumber(const std::string& name, double min, double max) {
    return {.name = name, .type = ParameterType::integer, .defaultValue = min, .range = {min, max}};
}

Parameter realNumber(const std::string& name, const simcore::Text& unit) {
    return {.name = name, .defaultValue = 0.0, .range = {-1e300, 1e300}, .unit = unit};
}

std::int64_t readWhole(const std::string& name, const QString& typed, std::int64_t min,
                       std::int64_t max) {
    const Parameter parameter =
        wholeNumber(name, static_cast<double>(min), static_cast<double>(max));
    return std::llround(std::get<double>(readValue(parameter, typed)));
}

} // namespace ui
