#include "markup/formula_parser.h"

#include "text/wording.h"

#include <simcore/text.h>

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <map>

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
                    "iota ι vartheta ϑ varrho ϱ upsilon υ Xi Ξ Pi Π Psi Ψ nabla ∇ hbar ℏ ell ℓ "
                    "prod Π oint ∮ iint ∬ "
                    "Rightarrow ⇒ implies ⇒ Leftarrow ⇐ Leftrightarrow ⇔ iff ⇔ leftrightarrow ↔ "
                    "mapsto ↦ gets ← "
                    "Longrightarrow ⟹ longrightarrow ⟶ uparrow ↑ downarrow ↓ equiv ≡ sim ∼ simeq ≃ "
                    "mp ∓ div ÷ "
                    "ast ∗ circ ∘ in ∈ perp ⊥ parallel ∥ angle ∠ prime ′ forall ∀ exists ∃ vdots ⋮ "
                    "ddots ⋱ "
                    "lceil ⌈ rceil ⌉ vert | lvert | rvert | Vert ‖ lVert ‖ rVert ‖ lt < gt > $ $ & "
                    "& # # _ _ "
                    ": \u2005 "
                    ", \u2009 ; \u2005 quad \u2003 qquad \u2003\u2003")
                .split(' ');
        QHash<QString, QString> pairs{{" ", " "}, {"!", ""}, {"right", ""}, {"displaystyle", ""}};
        for (qsizetype i = 0; i + 1 < words.size(); i += 2) {
            pairs.insert(words[i], words[i + 1]);
        }
        return pairs;
    }();
    return all;
}

/// What a screen reader says for an accent, where %1 is what it stands on.
const std::map<QString, Text>& accentWords() {
    static const std::map<QString, Text> all{
        {"dot", TR("formula", "%1 dot")},     {"ddot", TR("formula", "%1 double dot")},
        {"hat", TR("formula", "%1 hat")},     {"bar", TR("formula", "%1 bar")},
        {"tilde", TR("formula", "%1 tilde")}, {"overrightarrow", TR("formula", "vector %1")}};
    return all;
}

/// What \begin{NAME} starts.
struct MathEnvironment {
    Kind kind;
    QString opening;
    QString closing;
};

const std::map<QString, MathEnvironment>& mathEnvironments() {
    static const std::map<QString, MathEnvironment> all{{"matrix", {Kind::matrix}},
                                                        {"pmatrix", {Kind::matrix, "(", ")"}},
                                                        {"bmatrix", {Kind::matrix, "[", "]"}},
                                                        {"Bmatrix", {Kind::matrix, "{", "}"}},
                                                        {"vmatrix", {Kind::matrix, "|", "|"}},
                                                        {"Vmatrix", {Kind::matrix, "‖", "‖"}},
                                                        {"cases", {Kind::cases, "{"}},
                                                        {"aligned", {Kind::aligned}}};
    return all;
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

    [[noreturn]] static void refuse(const QString& command) {
        throw simcore::BadInput(
            TR("course", "A formula can't use “%1”.").with('\\' + command.left(30).toStdString()));
    }

    /// Skips spaces, and tells whether a text comes next. \right is not the start of \rightarrow.
    bool isNext(const QString& text) {
        while (!rest_.isEmpty() && (rest_[0] == ' ' || rest_[0] == '\n' || rest_[0] == '\t')) {
            rest_ = rest_.sliced(1);
        }
        const bool goesOn =
            text.back().isLetter() && rest_.size() > text.size() && rest_[text.size()].isLetter();
        return rest_.startsWith(text) && !goesOn;
    }

    bool consume(const QString& text) {
        const bool there = isNext(text);
        rest_ = rest_.sliced(there ? text.size() : 0);
        return there;
    }

    bool rowEnds() {
        return isNext("}") || rest_.isEmpty() || (openBrackets_ > 0 && isNext("\\right")) ||
               (openMatrices_ > 0 && (isNext("&") || isNext("\\\\") || isNext("\\end")));
    }

    Math row() {
        Math all;
        while (!rowEnds()) {
            // A script may stand on nothing, as in ^{14}C.
            Math item = isNext("^") && all.parts.empty() ? Math() : atom();
            // A sign with no operand on its left is unary, and gets no space around it.
            const bool opens = all.parts.empty() || all.parts.back().kind == Kind::sign ||
                               QStringList{"(", "[", "\u2009"}.contains(all.parts.back().text);
            item.kind = opens && item.text == u'−' ? Kind::upright : item.kind;
            all.parts.push_back(withScripts(std::move(item)));
        }
        return all;
    }

    Math withScripts(Math base) {
        const bool hasLimits = consume("\\limits") || base.text.trimmed() == "lim";
        Math scripted{hasLimits ? Kind::limits : Kind::scripts, {}, {std::move(base), {}, {}}};
        for (bool any = false;; any = true) {
            if (consume("_")) {
                scripted.parts[1] = atom();
            } else if (consume("^")) {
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
        if (consume("{")) {
            result = row();
            require(consume("}"));
        } else if (consume("\\")) {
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

    /// What follows a backslash: letters, or one other sign.
    QString takeCommandName() {
        require(!rest_.isEmpty());
        const auto* const end =
            std::ranges::find_if(rest_, [](QChar c) { return !c.isLetter() || c.unicode() > 'z'; });
        QString name = rest_.first(std::max<qsizetype>(1, end - rest_.begin())).toString();
        rest_ = rest_.sliced(name.size());
        return name;
    }

    Math command() {
        const QString name = takeCommandName();
        if (name == "frac" || name == "tfrac" || name == "dfrac") {
            return {Kind::fraction, {}, {atom(), atom()}};
        }
        if (name == "sqrt" && consume("[")) {
            const Math degree{Kind::upright, wordsUpTo(']')};
            return {
                Kind::row, {}, {{Kind::scripts, {}, {{}, {}, degree}}, {Kind::root, {}, {atom()}}}};
        }
        if (name == "sqrt" || name == "vec" || name == "mathbf" || name == "boldsymbol") {
            return {name == "sqrt" ? Kind::root : Kind::vector, {}, {atom()}};
        }
        static const QRegularExpression onlyWords(R"(^\s*\{[^\\^_{}]*\})");
        if (name == "mathrm" && !rest_.contains(onlyWords)) {
            return setUpright(atom());
        }
        if (name == "text" || name == "mathrm" || name == "operatorname") {
            return {Kind::upright, wordsInBraces()};
        }
        if (name == "left") {
            return brackets();
        }
        if (name == "begin") {
            return environment();
        }
        const QString accent = name == "overline" ? "bar" : QString(name).remove("wide");
        if (accentWords().contains(accent)) {
            return {Kind::accent, accent, {atom()}};
        }
        static const QStringList functions =
            QString(
                "sin cos tan cot arcsin arccos arctan atan sinh cosh tanh exp ln log lg min max "
                "mod lim det")
                .split(' ');
        if (functions.contains(name)) {
            return {Kind::upright, "\u200a" + name + (rest_.startsWith(' ') ? "\u2009" : "")};
        }
        if (!texSymbols().contains(name)) {
            refuse(name);
        }
        return symbolOf(texSymbols()[name]);
    }

    static Math setUpright(Math math) {
        math.kind = math.kind == Kind::variable ? Kind::upright : math.kind;
        std::ranges::transform(math.parts, math.parts.begin(), setUpright);
        return math;
    }

    /// Plain words. A backslash in them only stands before a sign, as in \%, or makes a space.
    QString wordsUpTo(QChar end) {
        QString words;
        for (; !rest_.startsWith(end); rest_ = rest_.sliced(1)) {
            require(rest_.size() > 1);
            const bool isEscape = rest_[0] == '\\';
            rest_ = rest_.sliced(isEscape ? 1 : 0);
            if (isEscape && rest_[0].isLetter()) {
                refuse(takeCommandName());
            }
            words += isEscape && QString(",;").contains(rest_[0]) ? u'\u2009' : rest_[0];
        }
        rest_ = rest_.sliced(1);
        return words;
    }

    QString wordsInBraces() {
        require(consume("{"));
        return wordsUpTo('}');
    }

    /// What follows \left. A full stop stands for no bracket.
    Math brackets() {
        const auto bracket = [this] { return consume(".") ? Math() : atom(); };
        ++openBrackets_;
        Math all{Kind::brackets, {}, {bracket(), row(), {}}};
        --openBrackets_;
        if (consume("\\right")) {
            all.parts[2] = bracket();
        }
        return all;
    }

    /// What follows \begin.
    Math environment() {
        const QString name = wordsInBraces();
        if (!mathEnvironments().contains(name)) {
            refuse("begin{" + name + '}');
        }
        const auto& [kind, opening, closing] = mathEnvironments().at(name);
        Math grid{kind};
        ++openMatrices_;
        do {
            Math& cells = grid.parts.emplace_back();
            do {
                cells.parts.push_back(row());
            } while (consume("&"));
        } while (consume("\\\\") && !isNext("\\end"));
        --openMatrices_;
        if (!consume("\\end") || wordsInBraces() != name) {
            throw simcore::BadInput(TR("course", "In this formula “%1” is missing.")
                                        .with("\\end{" + name.toStdString() + '}'));
        }
        return {Kind::brackets, {}, {{Kind::upright, opening}, grid, {Kind::upright, closing}}};
    }

    QStringView rest_;
    int depth_ = 0;
    int openBrackets_ = 0;
    int openMatrices_ = 0;
};

/// Commas part the cells, and semicolons the rows.
QString plainTextOfGrid(const Math& grid) {
    QStringList rows;
    for (const Math& row : grid.parts) {
        QStringList cells;
        for (const Math& cell : row.parts) {
            cells << plainTextOf(cell).simplified();
        }
        rows << cells.join(grid.kind == Kind::aligned ? " " : ", ");
    }
    return rows.join("; ");
}

} // namespace

Math symbolOf(const QString& text) {
    if (text.size() == 1 && QString("+−=<>·×±≈≤≥≠→←∝≪≫⇒⇐⇔↔↦⟹⟶≡∼≃∓÷∈⊥∥").contains(text)) {
        return {Kind::sign, text};
    }
    const bool slants = text.size() == 1 && text[0].isLetter() &&
                        (text[0].script() == QChar::Script_Latin ||
                         (text[0].script() == QChar::Script_Greek && text[0].isLower()));
    return {slants ? Kind::variable : Kind::upright, text};
}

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
    case Math::Kind::accent:
        return ' ' + say(accentWords().at(math.text).with(part(0).toStdString())) + ' ';
    case Math::Kind::matrix:
    case Math::Kind::cases:
    case Math::Kind::aligned:
        return plainTextOfGrid(math);
    case Math::Kind::scripts:
    case Math::Kind::limits:
        return plainTextOf(math.parts[0]) + part(1, "_") + part(2, "^") + ' ';
    case Math::Kind::brackets:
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
