#include "text/wording.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace ui {
namespace {

// Where the comma is the decimal mark, it can't also separate the components.
QString sayComponents(std::initializer_list<double> components) {
    QStringList parts;
    for (const double component : components) {
        parts << sayNumber(component);
    }
    return '(' + parts.join(QLocale().decimalPoint() == ',' ? "; " : ", ") + ')';
}

struct ArgumentFormatter {
    QString operator()(double value) const { return sayNumber(value); }
    QString operator()(simcore::Exact exact) const { return sayExactly(exact.value); }
    QString operator()(std::int64_t value) const { return localised(QString::number(value)); }
    QString operator()(simcore::Vec2 v) const { return sayComponents({v.x, v.y}); }
    QString operator()(simcore::Vec3 v) const { return sayComponents({v.x, v.y, v.z}); }
    QString operator()(const std::string& words) const { return QString::fromStdString(words); }
    QString operator()(const Text::Nested& text) const { return say(*text); }
};

/// Whether a value needs brackets because it is negative and follows an operator: 2 + (−3).
bool needsBrackets(const QString& before, const QString& value) {
    const auto follows = [&before](QStringView sign) { return before.endsWith(sign); };
    return value.startsWith(u'−') &&
           std::ranges::any_of(std::array<QStringView, 5>{u" + ", u" − ", u" · ", u" / ", u"−"},
                               follows);
}

} // namespace

QString localised(QString digits) {
    return digits.replace('.', QLocale().decimalPoint()).replace('-', u'−');
}

QString followedBy(const QString& number, const QString& unit) {
    return (number + ' ' + unit).trimmed().replace(" °", "°");
}

QString say(const Text& text) {
    const QString pattern = *text.context() == '\0'
                                ? QString::fromUtf8(text.source())
                                : QCoreApplication::translate(text.context(), text.source());
    // One pass, so that a "%2" inside a user's words is not taken for a placeholder.
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number =
            pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && static_cast<std::size_t>(number) <= text.arguments().size()) {
            const QString value = std::visit(
                ArgumentFormatter(), text.arguments()[static_cast<std::size_t>(number - 1)]);
            result += needsBrackets(result, value) ? '(' + value + ')' : value;
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

QString sayNumber(double value, int digits) {
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    // Counts and other large values are written without an exponent.
    const bool large = std::abs(value) >= std::pow(10, digits - 1) && std::abs(value) < 1e10;
    return localised(large ? QString::number(value, 'f', 0)
                           : QString::number(value + 0.0, 'g', digits));
}

QString sayExactly(double value) {
    return std::isnan(value) ? "NaN" : localised(machineNumber(value));
}

QString sayAmount(double value, const Text& unit, int digits) {
    return followedBy(sayNumber(value, digits), say(unit));
}

QString withUnitsAttached(QString words) {
    static const QRegularExpression beforeDegrees(R"((?<=\d) (?=°))");
    static const QRegularExpression beforeUnit(
        R"((?<=[\d)⁰¹²³⁴-⁹]) (?=(?:[kcmμ]?(?:m|s|g|N|J|W)|Hz|Pa|px|rad|min|%|/s)(?![A-Za-zÀ-ÿ'’])))");
    return words.remove(beforeDegrees).replace(beforeUnit, QChar(QChar::Nbsp));
}

QString sayValue(const simcore::Parameter& parameter, const simcore::Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return sayNumber(*number);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return say(*on ? TR("values", "on") : TR("values", "off"));
    }
    if (parameter.type == simcore::ParameterType::formula) {
        constexpr qsizetype longest = 120; // A pattern of cells can fill pages.
        const QString text = QString::fromStdString(std::get<std::string>(value));
        return text.size() > longest ? text.first(longest) + "…" : text;
    }
    return say(
        std::ranges::find(parameter.choices, std::get<std::string>(value), &simcore::Choice::name)
            ->label);
}

QString sayWithUnit(const QString& label, const Text& unit) {
    return unit.empty() ? label : label + " (" + say(unit) + ')';
}

QString letterOfChoice(qsizetype index) { return QChar(static_cast<char16_t>('A' + index)); }

QString machineNumber(double value) {
    if (std::isnan(value)) {
        return {};
    }
    const bool plain = value == 0 || (std::abs(value) >= 1e-5 && std::abs(value) < 1e16);
    std::array<char, 40> buffer{};
    const char* end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                      plain ? std::chars_format::fixed : std::chars_format::scientific)
            .ptr;
    return QString::fromLatin1(buffer.data(), end - buffer.data());
}

QString machineValue(const simcore::Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return machineNumber(*number);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? "true" : "false";
    }
    return QString::fromStdString(std::get<std::string>(value));
}

simcore::BadInput unknownAmong(const Text& complaint, const QString& name,
                               const QStringList& known) {
    std::vector<std::string> names;
    for (const QString& each : known) {
        names.push_back(each.toStdString());
    }
    return simcore::unknownName(complaint, name.toStdString(), names);
}

QString asRichText(const QString& plain) {
    return "<qt>" + plain.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withCodeBetween(QString message, const QString& before, const QString& after) {
    static const QRegularExpression code("`([^`]+)`");
    return message.replace(code, before + R"(\1)" + after);
}

} // namespace ui
