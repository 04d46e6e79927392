#include "reading/formula_parser.h"

#include <simcore/text.h>

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

namespace ui {

namespace {

using Kind = Math::Kind;

const QHash<QString, QString>& texSymbols() {
    static const QHash<QString, QString> all = [] {
        const QStringList words =
            QString("alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ "
                    "kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ varphi φ chi χ "
                    "psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Sigma Σ Phi Φ Omega Ω cdot · "
                    "times × pm ± approx ≈ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ to → rightarrow → "
                    "leftarrow ← propto ∝ infty ∞ partial ∂ sum Σ int ∫ dots … ldots … cdots ⋯ "
                    "lfloor ⌊ rfloor ⌋ langle ⟨ rangle ⟩ degree ° ll ≪ gg ≫ % % { { } } | ‖ "
                    ", \u2009 ; \u2005 quad \u2003 qquad \u2003\u2003")
                .split(' ');
        QHash<QString, QString> pairs{{" ", " "}, {"left", ""}, {"right", ""}};
        for (qsizetype i = 0; i + 1 < words.size(); i += 2) {
            pairs.insert(words[i], words[i + 1]);
        }
        return pairs;
    }();
    return all;
}

Math symbolOf(const QString& text) {
    if (text.size() == 1 && QString("+−=<>·×±≈≤≥≠→←∝≪≫").contains(text)) {
        return {Kind::sign, text};
    }
    const bool slants = text.size() == 1 && text[0].isLetter() &&
                        (text[0].script() == QChar::Script_Latin ||
                         (text[0].script() == QChar::Script_Greek && text[0].isLower()));
    return {slants ? Kind::variable : Kind::upright, text};
}

class FormulaParser {
public:
    explicit FormulaParser(const QString& tex) : rest_(tex) {}

    Math whole() {
        Math all = row();
        require(rest_.isEmpty());
        return all;
    }

private:
    static void require(bool condition) {
        if (!condition) {
            throw simcore::BadInput(
                TR("course", "In this formula a brace or an argument is missing."));
        }
    }

    bool consume(QChar character) {
        while (!rest_.isEmpty() && (rest_[0] == ' ' || rest_[0] == '\n')) {
            rest_ = rest_.sliced(1);
        }
        const bool there = rest_.startsWith(character);
        rest_ = rest_.sliced(there ? 1 : 0);
        return there;
    }

    Math row() {
        Math all;
        while (!consume(' ') && !rest_.isEmpty() && !rest_.startsWith('}')) {
            Math item = atom();
            // A sign with no operand on its left is unary, and gets no space around it.
            const bool opens = all.parts.empty() || all.parts.back().kind == Kind::sign ||
                               QStringList{"(", "[", "\u2009"}.contains(all.parts.back().text);
            item.kind = opens && item.text == u'−' ? Kind::upright : item.kind;
            all.parts.push_back(withScripts(std::move(item)));
        }
        return all;
    }

    Math withScripts(Math base) {
        Math scripted{Kind::scripts, {}, {std::move(base), {}, {}}};
        for (bool any = false;; any = true) {
            if (consume('_')) {
                scripted.parts[1] = atom();
            } else if (consume('^')) {
                scripted.parts[2] = atom();
            } else {
                return any ? scripted : scripted.parts[0];
            }
        }
    }

    Math atom() {
        constexpr int deepest = 12;
        require(++depth_ <= deepest);
        Math result;
        if (consume('{')) {
            result = row();
            require(consume('}'));
        } else if (consume('\\')) {
            result = command();
        } else {
            require(!rest_.isEmpty() && !QString("}_^").contains(rest_[0]));
            const qsizetype length = rest_[0].isHighSurrogate() && rest_.size() > 1 ? 2 : 1;
            result =
                symbolOf(rest_.first(length).toString().replace('-', u'−').replace('\'', u'′'));
            rest_ = rest_.sliced(length);
            // A comma before a space is punctuation, and any other is a decimal mark.
            result.text +=
                QString(",;").contains(result.text) && rest_.startsWith(' ') ? "\u2009" : "";
        }
        --depth_;
        return result;
    }

    Math command() {
        require(!rest_.isEmpty());
        const auto* const end =
            std::ranges::find_if(rest_, [](QChar c) { return !c.isLetter() || c.unicode() > 'z'; });
        const QString name = rest_.first(std::max<qsizetype>(1, end - rest_.begin())).toString();
        rest_ = rest_.sliced(name.size());
        if (name == "frac" || name == "tfrac") {
            return {Kind::fraction, {}, {atom(), atom()}};
        }
        if (name == "sqrt" || name == "vec" || name == "mathbf") {
            return {name == "sqrt" ? Kind::root : Kind::vector, {}, {atom()}};
        }
        if (name == "text" || name == "mathrm") {
            require(consume('{') && rest_.contains('}'));
            const QString words = rest_.first(rest_.indexOf('}')).toString();
            rest_ = rest_.sliced(words.size() + 1);
            return {Kind::upright, words};
        }
        if (QString("sin cos tan arctan atan exp ln log min max mod").split(' ').contains(name)) {
            return {Kind::upright, "\u200a" + name + (rest_.startsWith(' ') ? "\u2009" : "")};
        }
        if (!texSymbols().contains(name)) {
            throw simcore::BadInput(
                TR("course", "A formula can't use “%1”.").with('\\' + name.left(30).toStdString()));
        }
        return symbolOf(texSymbols()[name]);
    }

    QStringView rest_;
    int depth_ = 0;
};

} // namespace

Math parseFormula(const QString& tex) { return FormulaParser(tex).whole(); }

QString plainTextOf(const Math& math) {
    const auto part = [&math](std::size_t index, const QString& before = {}) {
        static const QRegularExpression single(R"(^(.|[\d.,]+)$)");
        const QString text = plainTextOf(math.parts[index]).simplified();
        const QString grouped = text.contains(single) ? text : '(' + text + ')';
        return text.isEmpty() ? text : before + grouped;
    };
    switch (math.kind) {
    case Math::Kind::variable:
    case Math::Kind::upright:
        return math.text;
    case Math::Kind::sign:
        return ' ' + math.text + ' ';
    case Math::Kind::fraction:
        return part(0) + part(1, "/") + ' ';
    case Math::Kind::root:
        return part(0, "√") + ' ';
    case Math::Kind::scripts:
        return plainTextOf(math.parts[0]) + part(1, "_") + part(2, "^") + ' ';
    case Math::Kind::vector:
    case Math::Kind::row:
        break;
    }
    QString text;
    for (const Math& each : math.parts) {
        text += plainTextOf(each);
    }
    return text;
}

} // namespace ui
