#include "step/plain_formula.h"

#include "text/wording.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace ui {
namespace {

using simcore::Colour;

constexpr QChar valueMark = QChar::ObjectReplacementCharacter;

Math upright(const QString& text) { return {Math::Kind::upright, text}; }
Math mathRow(std::vector<Math> parts) { return {Math::Kind::row, {}, std::move(parts)}; }
Math thinSpace() { return upright("\u2009"); }
Math inParentheses(Math inside) {
    const Colour colour = inside.colour;
    return {Math::Kind::brackets, {}, {upright("("), std::move(inside), upright(")")}, colour};
}
bool isInParentheses(const Math& math) {
    return math.kind == Math::Kind::brackets && math.parts[0].text == "(" &&
           math.parts[1].kind != Math::Kind::matrix;
}

Math mathOfNumber(double value) {
    const QStringList parts = sayNumber(value, 4).split('e');
    if (parts.size() < 2) {
        return upright(parts[0]);
    }
    const int exponent = QString(parts[1]).replace(u'−', '-').toInt();
    const Math power{Math::Kind::scripts, {}, {upright("10"), {}, upright(sayNumber(exponent))}};
    return mathRow({upright(parts[0] + u'·'), power});
}

Math mathOfVector(std::initializer_list<double> components, StepNotation notation) {
    const bool isColumn = notation == StepNotation::vectors;
    Math all{isColumn ? Math::Kind::matrix : Math::Kind::row};
    for (const double component : components) {
        if (!isColumn && !all.parts.empty()) {
            all.parts.push_back(upright(QLocale().decimalPoint() == ',' ? ";\u2009" : ",\u2009"));
        }
        all.parts.push_back(mathRow({mathOfNumber(component)}));
    }
    return {Math::Kind::brackets, {}, {upright("("), all, upright(")")}};
}

/// A text with its placeholders filled. Each value, and each word in a formula, is one character.
struct Spelling {
    QString characters;
    std::vector<Colour> colours; ///< Of each character.
    std::map<qsizetype, Math> values;

    void add(const QString& text, Colour colour) {
        characters += text;
        colours.resize(characters.size(), colour);
    }
    void add(Math value, Colour colour) {
        values[characters.size()] = std::move(value);
        add(QString(valueMark), colour);
    }
};

bool isSentence(const Text& text) { return *text.context() != '\0'; }

void spell(const Text& text, Colour colour, StepNotation notation, Spelling& out);

/// Reads the notation that docs/adding-a-scenario.md describes. It accepts anything.
class PlainFormulaReader {
public:
    explicit PlainFormulaReader(const Spelling& spelling) : in_(&spelling) {}

    /// Three spaces part one statement from the next.
    std::vector<Math> statements() {
        std::vector<Math> all;
        do {
            all.push_back(row({}));
        } while (!take(" {3,}").isEmpty());
        return all;
    }

private:
    /// Takes what a pattern matches at the present place.
    QString take(const char* pattern) {
        static std::map<const char*, QRegularExpression> compiled;
        const QString found = compiled.try_emplace(pattern, pattern)
                                  .first->second
                                  .match(in_->characters, place_, QRegularExpression::NormalMatch,
                                         QRegularExpression::AnchorAtOffsetMatchOption)
                                  .captured();
        place_ += found.size();
        return found;
    }

    [[nodiscard]] bool endsAt(const QString& closing) const {
        const QStringView rest = QStringView(in_->characters).sliced(place_);
        return rest.isEmpty() || rest.startsWith(u"   ") ||
               (!closing.isEmpty() && rest.startsWith(closing));
    }

    Math row(const QString& closing) {
        std::vector<Math> items;
        while (!endsAt(closing)) {
            const Colour colour = in_->colours[place_];
            if (const QString slash = take(" / |/"); !slash.isEmpty()) {
                divide(items, slash.size() > 1, colour);
            } else if (const QString unit =
                           take(R"((?<=\x{FFFC}) (?:[a-zA-Z][\w·/²]*|\x{FFFC})(?=$|   ))");
                       !unit.isEmpty()) {
                const Math name =
                    unit.endsWith(valueMark) ? in_->values.at(place_ - 1) : upright(unit.trimmed());
                items.push_back({Math::Kind::row, {}, {upright(" "), name}, colour});
            } else if (const QString sign = take(" +[-+−=<>·×∓≤≥→] +"); !sign.isEmpty()) {
                items.push_back({Math::Kind::sign, sign.trimmed(), {}, colour});
            } else if (!take(" +").isEmpty()) {
                items.push_back(thinSpace());
            } else {
                const bool followsOperator =
                    !items.empty() && QStringList{"+", "−", "·", "×"}.contains(items.back().text);
                items.push_back(factor(followsOperator));
            }
        }
        return mathRow(std::move(items));
    }

    /// A slash between spaces divides the whole product before it, and any other the last factor.
    void divide(std::vector<Math>& items, bool takesProduct, Colour colour) {
        const auto endsNumerator = [takesProduct](const Math& item) {
            const bool joinsFactors = item.text == "·" || item.text == "\u2009";
            return joinsFactors ? !takesProduct : item.kind == Math::Kind::sign || item.text == "Σ";
        };
        auto first = std::ranges::find_if(items.rbegin(), items.rend(), endsNumerator).base();
        first += items.end() - first > 1 && first->text == "−" ? 1 : 0;
        const auto bare = [](const Math& math) {
            return isInParentheses(math) ? math.parts[1] : math;
        };
        Math numerator = items.end() - first == 1 ? bare(*first) : mathRow({first, items.end()});
        items.erase(first, items.end());
        items.push_back(
            {Math::Kind::fraction, {}, {std::move(numerator), bare(factor(false))}, colour});
    }

    /// An atom with its prime, its subscript and its power. A negative number gets brackets where
    /// it would be misread without them.
    Math factor(bool followsOperator) {
        if (endsAt({})) {
            return {};
        }
        const bool isValue = in_->characters[place_] == valueMark;
        const Colour colour = in_->colours[place_];
        Math base = atom();
        base.colour = colour;
        const bool isNegative = isValue && plainTextOf(base).startsWith(u'−');
        if (!take("′").isEmpty()) {
            base = {Math::Kind::row, {}, {base, upright("′")}, colour};
        }
        const Math below = subscript();
        const Math above = power();
        const bool hasPower = !plainTextOf(above).isEmpty();
        if ((isNegative && followsOperator) ||
            (hasPower && isValue && (isNegative || base.kind == Math::Kind::row))) {
            base = inParentheses(base);
        }
        return hasPower || !plainTextOf(below).isEmpty()
                   ? Math{Math::Kind::scripts, {}, {base, below, above}, colour}
                   : base;
    }

    Math subscript() {
        if (!take("_").isEmpty() && !endsAt({})) {
            return atom();
        }
        Math all;
        // The compatibility form of a subscript is the ordinary character.
        for (const QChar each :
             take("[₀-₉₊₋ₙ⊥]+|(?<=[vf])[xyz](?![a-z])").normalized(QString::NormalizationForm_KC)) {
            all.parts.push_back(symbolOf(each));
        }
        return all;
    }

    Math power() {
        if (!take("\\^").isEmpty() && !endsAt({})) {
            return atom();
        }
        return upright(take("[²³]").normalized(QString::NormalizationForm_KC));
    }

    Math atom() {
        if (in_->characters[place_] == valueMark && in_->values.contains(place_)) {
            return in_->values.at(place_++);
        }
        if (const QString opening = take("[(|⌊]"); !opening.isEmpty()) {
            const QString closing = QString(")|⌋").at(QString("(|⌊").indexOf(opening));
            Math inside = row(closing);
            take("[)|⌋]");
            return {
                Math::Kind::brackets, {}, {upright(opening), std::move(inside), upright(closing)}};
        }
        if (const QString block = take("[●○]+(?:/[●○]+)+"); !block.isEmpty()) {
            Math cells{Math::Kind::matrix};
            for (const QString& line : block.split('/')) {
                cells.parts.push_back(mathRow({upright(line)}));
            }
            return cells;
        }
        if (!take("√(?=\\()").isEmpty()) {
            return {Math::Kind::root, {}, {atom().parts[1]}};
        }
        if (const QString digits = take(R"(\d+(?:\.\d+)?)"); !digits.isEmpty()) {
            return upright(QString(digits).replace('.', QLocale().decimalPoint()));
        }
        if (const QString name = take(R"([A-Za-z]{3,}(?:(?:->|::)\w+)?|::\w+)"); !name.isEmpty()) {
            return upright(name);
        }
        if (!take("Δ(?=[a-z])").isEmpty()) {
            return mathRow({upright("Δ"), symbolOf(take("."))});
        }
        Math symbol = symbolOf(in_->characters[place_++]);
        // A sign without spaces around it is no operator.
        symbol.kind = symbol.kind == Math::Kind::sign ? Math::Kind::upright : symbol.kind;
        return symbol;
    }

    const Spelling* in_;
    qsizetype place_ = 0;
};

Math mathOfFormula(const Text& text, StepNotation notation) {
    Spelling spelling;
    spell(text, Colour::none, notation, spelling);
    return mathRow(PlainFormulaReader(spelling).statements());
}

void spellArgument(const Text::Argument& argument, bool isInSentence, Colour colour,
                   StepNotation notation, Spelling& out) {
    if (const auto* nested = std::get_if<Text::Nested>(&argument)) {
        const Text& text = **nested;
        const Colour own = text.colour() == Colour::none ? colour : text.colour();
        if (isSentence(text) == isInSentence) {
            spell(text, colour, notation, out);
        } else {
            out.add(isInSentence ? mathOfFormula(text, notation) : upright(say(text)), own);
        }
    } else if (const auto* number = std::get_if<double>(&argument)) {
        const Math math = mathOfNumber(*number);
        isInSentence&& math.parts.empty() ? out.add(math.text, colour) : out.add(math, colour);
    } else if (const auto* flat = std::get_if<simcore::Vec2>(&argument)) {
        out.add(mathOfVector({flat->x, flat->y}, notation), colour);
    } else if (const auto* vector = std::get_if<simcore::Vec3>(&argument)) {
        out.add(mathOfVector({vector->x, vector->y, vector->z}, notation), colour);
    } else {
        const QString words = std::visit(
            []<class T>(const T& value) {
                if constexpr (std::same_as<T, Text::Nested>) {
                    return say(*value);
                } else {
                    return say(simcore::symbols("%1").with(value));
                }
            },
            argument);
        isInSentence ? out.add(words, colour) : out.add(upright(words), colour);
    }
}

void spell(const Text& text, Colour colour, StepNotation notation, Spelling& out) {
    colour = text.colour() == Colour::none ? colour : text.colour();
    const QString pattern = isSentence(text)
                                ? QCoreApplication::translate(text.context(), text.source())
                                : QString(text.source());
    // In a sentence, a letter is a variable if it has a prime or stands beside a sign.
    static const QRegularExpression special(
        R"(%(?<place>[1-9])|(?<![A-Za-zÀ-ÿ'])(?<variable>[a-z]′|[a-z](?= [=≤+])))");
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(pattern)) {
        const auto place = match.captured("place").toULongLong();
        if (place > text.arguments().size() || (place == 0 && !isSentence(text))) {
            continue;
        }
        out.add(pattern.mid(copied, match.capturedStart() - copied), colour);
        copied = match.capturedEnd();
        if (place > 0) {
            spellArgument(text.arguments()[place - 1], isSentence(text), colour, notation, out);
        } else {
            out.add(parseFormula(match.captured("variable")), colour);
        }
    }
    out.add(pattern.mid(copied), colour);
}

} // namespace

PhaseText phaseTextOf(const Text& text, StepNotation notation) {
    if (notation == StepNotation::program || text.empty()) {
        return {say(text).remove(valueMark)};
    }
    if (!isSentence(text)) {
        return {{}, mathOfFormula(text, notation).parts};
    }
    Spelling spelling;
    spell(text, Colour::none, notation, spelling);
    for (auto& [place, math] : spelling.values) {
        math.colour = spelling.colours[place];
    }
    // A line may break on both sides of any formula. So an equation becomes one formula, with the
    // punctuation after it.
    static const QRegularExpression equation(R"((\x{FFFC} = )?(\x{FFFC})([.,。、]?))");
    PhaseText parsed{withUnitsAttached(QString(spelling.characters).replace(equation, valueMark))};
    for (const QRegularExpressionMatch& match : equation.globalMatch(spelling.characters)) {
        Math& all = parsed.formulas.emplace_back();
        if (match.hasCaptured(1)) {
            all.parts = {spelling.values[match.capturedStart(1)], symbolOf("=")};
        }
        all.parts.push_back(spelling.values[match.capturedStart(2)]);
        all.parts.push_back(upright(match.captured(3)));
    }
    return parsed;
}

} // namespace ui
