// Works out a formula of the step view as a reader would, but with all the digits.
#pragma once

#include <simcore/text.h>

#include <QRegularExpression>
#include <QStringList>

#include <cmath>
#include <map>

namespace test {

/// A text as it is shown, except that no number is rounded.
inline QString withAllDigits(const simcore::Text& text) {
    const auto number = [](double value) {
        return (value < 0 ? "−" : "") + QString::number(std::abs(value), 'g', 17);
    };
    const auto spell = [&number]<class T>(const T& value) -> QString {
        if constexpr (std::is_arithmetic_v<T>) {
            return number(static_cast<double>(value));
        } else if constexpr (std::same_as<T, simcore::Exact>) {
            return number(value.value);
        } else if constexpr (std::same_as<T, simcore::Vec2>) {
            return '(' + number(value.x) + ", " + number(value.y) + ')';
        } else if constexpr (std::same_as<T, simcore::Vec3>) {
            return '(' + number(value.x) + ", " + number(value.y) + ", " + number(value.z) + ')';
        } else if constexpr (std::same_as<T, std::string>) {
            return QString::fromStdString(value);
        } else {
            return withAllDigits(*value);
        }
    };
    const QString source = text.source();
    QString shown;
    for (qsizetype i = 0; i < source.size(); ++i) {
        const int place = source[i] == '%' ? source.mid(i + 1, 1).toInt() : 0;
        if (place > 0) {
            shown += std::visit(spell, text.arguments().at(static_cast<std::size_t>(place - 1)));
            ++i;
        } else {
            shown += source[i];
        }
    }
    return shown;
}

/// A number or a vector.
struct Amount {
    simcore::Vec3 value;
    bool isVector = false;
    double size = 0; ///< How large its terms were, which bounds its rounding error.

    static Amount of(double number) { return {{number, 0}, false, std::abs(number)}; }
    [[nodiscard]] bool equals(const Amount& other) const {
        return isVector == other.isVector &&
               length(value - other.value) <= 1e-9 * (size + other.size) + 1e-150;
    }
};

/// Knows + − · / ² ³ ^ √ |…|, vectors, and a few functions whose arguments are parted by “;”.
class Calculator {
public:
    /// Nothing, if the text is anything else than arithmetic.
    static std::optional<Amount> evaluate(const QString& text) {
        Calculator calculator(text);
        const Amount amount = calculator.sum();
        return calculator.understood_ && calculator.rest_.trimmed().isEmpty()
                   ? std::optional(amount)
                   : std::nullopt;
    }

    /// The number or vector that a text starts with, whatever unit follows.
    static std::optional<Amount> firstIn(const QString& text) {
        Calculator calculator(text);
        const Amount amount = calculator.factor();
        return calculator.understood_ ? std::optional(amount) : std::nullopt;
    }

private:
    explicit Calculator(QString text) : rest_(std::move(text)) {}

    bool take(const QString& token) {
        rest_ = rest_.trimmed();
        const bool found = understood_ && rest_.startsWith(token);
        rest_.remove(0, found ? token.size() : 0);
        return found;
    }
    void expect(const QString& token) { understood_ = take(token); }

    Amount sum() {
        Amount total = product();
        while (true) {
            const bool adds = take("+");
            if (!adds && !take("−")) {
                return total;
            }
            const Amount term = product();
            total = {total.value + term.value * (adds ? 1 : -1), total.isVector || term.isVector,
                     total.size + term.size};
        }
    }

    static Amount times(const Amount& a, const Amount& b) {
        const double size = a.size * b.size;
        if (a.isVector && b.isVector) {
            return {{dot(a.value, b.value), 0}, false, size};
        }
        return {a.isVector ? a.value * b.value.x : b.value * a.value.x, a.isVector || b.isVector,
                size};
    }

    Amount product() {
        static const QRegularExpression unwrittenTimes("^[(√a-z]");
        Amount total = factor();
        while (understood_) {
            if (take("/")) {
                total = times(total, Amount::of(1 / factor().value.x));
            } else if (take("·") || take("×") || rest_.contains(unwrittenTimes)) {
                total = times(total, factor());
            } else {
                break;
            }
        }
        return total;
    }

    Amount factor() {
        if (take("−")) {
            return times(Amount::of(-1), factor());
        }
        const Amount base = atom();
        if (take("²")) {
            return times(base, base);
        }
        if (take("³")) {
            return times(times(base, base), base);
        }
        return take("^") ? Amount::of(std::pow(base.value.x, factor().value.x)) : base;
    }

    Amount atom() {
        if (take("(")) {
            return bracket();
        }
        if (take("|")) {
            const Amount inner = sum();
            expect("|");
            return {{length(inner.value), 0}, false, inner.size};
        }
        if (take("√")) {
            return Amount::of(std::sqrt(atom().value.x));
        }
        static const QRegularExpression number(R"(^\d+(\.\d+)?(e[-+]\d+)?)");
        if (const QString digits = number.match(rest_).captured();
            !digits.isEmpty() && take(digits)) {
            return Amount::of(digits.toDouble());
        }
        return function();
    }

    Amount bracket() {
        Amount amount = sum();
        for (double* component : {&amount.value.y, &amount.value.z}) {
            if (take(",")) {
                const Amount next = sum();
                *component = next.value.x;
                amount.isVector = true;
                amount.size += next.size;
            }
        }
        expect(")");
        return amount;
    }

    Amount function() {
        static const QRegularExpression call(R"(^(sin|cos|exp|min|max|limit)(?=\())");
        const QString name = call.match(rest_).captured();
        understood_ = !name.isEmpty() && take(name + '(');
        if (!understood_) {
            return {};
        }
        const Amount first = sum();
        const double x = first.value.x;
        if (!take(";")) {
            expect(")");
            const std::map<QString, double> values{
                {"sin", std::sin(x)}, {"cos", std::cos(x)}, {"exp", std::exp(x)}};
            understood_ = understood_ && values.contains(name);
            const double value = understood_ ? values.at(name) : 0;
            return {{value, 0}, false, std::abs(value) + first.size};
        }
        const Amount second = sum();
        expect(")");
        if (name == "limit") {
            const double excess = length(first.value) / second.value.x;
            return excess > 1 ? times(first, Amount::of(1 / excess)) : first;
        }
        return (x < second.value.x) == (name == "min") ? first : second;
    }

    QString rest_;
    bool understood_ = true;
};

} // namespace test
