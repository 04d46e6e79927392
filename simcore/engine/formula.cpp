#include "engine/formula.h"

#include "engine/lower_case.h"
#include "engine/portable_math.h"

#include <simcore/parameters.h>

#include <muParser.h>

#include <algorithm>
#include <mutex>
#include <numbers>

namespace simcore {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return c >= 'a' && c <= 'z'; }
bool continuesName(char c) { return isLetter(c) || isDigit(c) || c == '_'; }

/// What muParser calls a variable. It then needn't accept the variable's own name.
std::string aliasOf(std::size_t variable) { return "v" + std::to_string(variable); }

BadInput faultAt(std::size_t place, const Text& what) {
    return BadInput(TR("errors", "At character %1: %2").with(place + 1, what), place);
}

/// Rewrites a formula as muParser wants it: with decimal points, and every product spelt out.
class Rewriter {
public:
    Rewriter(const std::string& typed, std::span<const char* const> variables,
             const mu::Parser& parser)
        : original_(typed), typed_(lowerCase(typed)), variables_(variables), parser_(&parser),
          used_(variables.size()) {
        if (typed_.size() > Formula::longest) {
            throw faultAt(
                Formula::longest,
                TR("errors", "A formula can have at most %1 characters.").with(Formula::longest));
        }
        while (at_ < typed_.size()) {
            readToken();
        }
        places_.push_back(typed_.size());
    }

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::vector<bool>& used() const { return used_; }
    /// muParser may report a position past the end.
    [[nodiscard]] std::size_t placeOf(int position) const {
        return places_[std::min(static_cast<std::size_t>(position), places_.size() - 1)];
    }

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < typed_.size() ? typed_[at_ + ahead] : ' ';
    }

    std::string takeWhile(bool (*fits)(char)) {
        std::string taken;
        while (fits(peek())) {
            taken += typed_[at_++];
        }
        return taken;
    }

    std::string takeNumber() {
        std::string number = takeWhile(isDigit);
        if (peek() == '.' || (peek() == ',' && isDigit(peek(1)))) {
            ++at_;
            number = "0" + number + "." + takeWhile(isDigit) + "0";
        }
        const std::size_t sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
        if (peek() == 'e' && isDigit(peek(1 + sign))) {
            number += typed_.substr(at_, 1 + sign);
            at_ += 1 + sign;
            number += takeWhile(isDigit);
        }
        return number;
    }

    void readToken() {
        const std::size_t place = at_;
        const char first = peek();
        if (first == ' ') {
            ++at_;
        } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            write(takeNumber(), place, true);
        } else if (const std::optional<std::size_t> variable = variableAhead()) {
            at_ += std::string_view(variables_[*variable]).size();
            used_[*variable] = true;
            multiplyIfImplied(place);
            write(aliasOf(*variable), place, true);
        } else if (isLetter(first)) {
            readName(place);
        } else if (first == '*' && peek(1) == '*') {
            at_ += 2;
            write("^", place, false);
        } else if (std::string_view("+-*/^()<>;,").find(first) != std::string_view::npos) {
            ++at_;
            if (first == '(') {
                multiplyIfImplied(place);
            }
            write({first == ',' ? ';' : first}, place, first == ')');
        } else {
            throw faultAt(place, TR("errors", "This character has no meaning in a formula."));
        }
    }

    [[nodiscard]] bool bracketFollows(std::size_t place) const {
        return typed_.find_first_not_of(' ', place) == typed_.find('(', place);
    }

    // A program may have both k and K, so the spelling as it was typed comes first.
    [[nodiscard]] std::optional<std::size_t> variableAhead() const {
        for (const std::string* text : {&original_, &typed_}) {
            std::optional<std::size_t> longest;
            std::size_t length = 0;
            for (std::size_t i = 0; i < variables_.size(); ++i) {
                const std::string name = variables_[i];
                const std::size_t end = at_ + name.size();
                const auto isCall = [&] {
                    return parser_->GetFunDef().contains(name) && end < typed_.size() &&
                           bracketFollows(end);
                };
                if (name.size() > length && text->compare(at_, name.size(), name) == 0 &&
                    !continuesName(peek(name.size())) && !isCall()) {
                    longest = i;
                    length = name.size();
                }
            }
            if (longest) {
                return longest;
            }
        }
        return {};
    }

    void readName(std::size_t place) {
        const std::string name = takeWhile(continuesName);
        const bool isFunction = parser_->GetFunDef().contains(name);
        if (!isFunction && !parser_->GetConst().contains(name)) {
            std::vector<std::string> known(variables_.begin(), variables_.end());
            const auto list = [&known](const auto& map) {
                std::ranges::transform(map, std::back_inserter(known),
                                       [](const auto& entry) { return entry.first; });
            };
            list(parser_->GetConst());
            list(parser_->GetFunDef());
            throw faultAt(
                place, unknownName(TR("errors", "There is no name “%1”."), name, known).message());
        }
        if (isFunction && !bracketFollows(at_)) {
            throw faultAt(place, TR("errors", "Write %1(…), with brackets.").with(name));
        }
        multiplyIfImplied(place);
        write(name, place, !isFunction);
    }

    // 4x and 2(x + 1) are products. 1/2x is refused, because some read it as x/2
    // and others as 1/(2x).
    void multiplyIfImplied(std::size_t place) {
        if (afterValue_ && dividing_.back()) {
            throw faultAt(
                place,
                TR("errors", "Use brackets or * to show what belongs under the fraction bar."));
        }
        if (afterValue_) {
            write("*", place, false);
        }
    }

    void write(const std::string& token, std::size_t place, bool isValue) {
        if (afterValue_ && isDigit(token[0])) {
            throw faultAt(place, TR("errors", "An operator is missing before this number."));
        }
        if (token == "(") {
            dividing_.push_back(false);
        } else if (token == ")" && dividing_.size() > 1) {
            dividing_.pop_back();
        } else if (afterValue_ && token != "^") {
            dividing_.back() = token == "/";
        }
        text_ += token;
        places_.resize(text_.size(), place);
        afterValue_ = isValue;
    }

    std::string original_;
    std::string typed_; ///< In lower case.
    std::span<const char* const> variables_;
    const mu::Parser* parser_;
    std::vector<bool> used_;
    std::size_t at_ = 0;
    std::string text_;
    std::vector<std::size_t> places_;
    bool afterValue_ = false;
    std::vector<bool> dividing_{false}; ///< For each open bracket: whether a divisor is being read.
};

Text reasonFor(mu::EErrorCodes code) {
    switch (code) {
    case mu::ecMISSING_PARENS:
        return TR("errors", "A closing bracket is missing.");
    case mu::ecUNEXPECTED_EOF:
    case mu::ecEMPTY_EXPRESSION:
        return TR("errors", "The formula ends too early.");
    case mu::ecTOO_FEW_PARAMS:
    case mu::ecTOO_MANY_PARAMS:
        return TR(
            "errors",
            "This function takes a different number of values. Separate them with a semicolon.");
    default:
        return TR("errors", "This is not allowed here.");
    }
}

} // namespace

/// muParser, with all of its own operators, functions and constants replaced. Its ^ would call
/// the system's pow, its = would overwrite a variable, and its optimiser changes the rounding.
class Formula::Engine {
public:
    Engine(const std::string& typed, std::span<const char* const> variables)
        : values_(variables.size()) {
        parser_.ClearFun();
        parser_.ClearConst();
        parser_.EnableBuiltInOprt(false);
        parser_.EnableOptimizer(false);
        parser_.SetArgSep(';');
        defineOperators();
        defineFunctions();
        for (std::size_t i = 0; i < variables.size(); ++i) {
            parser_.DefineVar(aliasOf(i), &values_[i]);
        }
        const Rewriter rewritten(typed, variables, parser_);
        used_ = rewritten.used();
        try {
            parser_.SetExpr(rewritten.text());
            parser_.Eval();
        } catch (const mu::ParserError& error) {
            throw faultAt(rewritten.placeOf(error.GetPos()), reasonFor(error.GetCode()));
        }
        if (parser_.GetNumResults() != 1) {
            throw faultAt(rewritten.placeOf(static_cast<int>(rewritten.text().rfind(';'))),
                          reasonFor(mu::ecGENERIC));
        }
    }

    double evaluate(std::span<const double> values) {
        std::ranges::copy(values, values_.begin());
        return parser_.Eval();
    }

    [[nodiscard]] bool uses(std::size_t variable) const { return used_[variable]; }

private:
    void defineOperators() {
        parser_.DefineOprt("+", [](double a, double b) { return a + b; }, mu::prADD_SUB);
        parser_.DefineOprt("-", [](double a, double b) { return a - b; }, mu::prADD_SUB);
        parser_.DefineOprt("*", [](double a, double b) { return a * b; }, mu::prMUL_DIV);
        parser_.DefineOprt("/", [](double a, double b) { return a / b; }, mu::prMUL_DIV);
        parser_.DefineOprt("^", portable::pow, mu::prPOW, mu::oaRIGHT);
        parser_.DefineOprt("<", [](double a, double b) { return a < b ? 1.0 : 0.0; }, mu::prCMP);
        parser_.DefineOprt(">", [](double a, double b) { return a > b ? 1.0 : 0.0; }, mu::prCMP);
    }

    void defineFunctions() {
        parser_.DefineConst("pi", std::numbers::pi);
        parser_.DefineConst("e", std::numbers::e);
        parser_.DefineFun("sin", portable::sin);
        parser_.DefineFun("cos", portable::cos);
        parser_.DefineFun("tan", +[](double x) { return portable::sin(x) / portable::cos(x); });
        parser_.DefineFun("atan2", portable::atan2);
        parser_.DefineFun("exp", portable::exp);
        parser_.DefineFun("ln", portable::log);
        parser_.DefineFun("log10", +[](double x) { return portable::log(x) / std::numbers::ln10; });
        parser_.DefineFun("log", portable::log);
        parser_.DefineFun("sqrt", +[](double x) { return std::sqrt(x); });
        parser_.DefineFun("abs", +[](double x) { return std::abs(x); });
        parser_.DefineFun("sign", +[](double x) { return x == 0 ? 0 : x / std::abs(x); });
        parser_.DefineFun("min", +[](double a, double b) { return std::min(a, b); });
        parser_.DefineFun("max", +[](double a, double b) { return std::max(a, b); });
    }

    std::vector<double> values_;
    std::vector<bool> used_;
    mu::Parser parser_;
};

Formula::Formula(const std::string& typed, std::span<const char* const> variables)
    : typed_(typed), variables_(variables) {
    // All parsers read numbers through one locale, which fills its caches on first use.
    static std::mutex parsing;
    const std::scoped_lock lock(parsing);
    engine_ = std::make_unique<Engine>(typed, variables);
}

Formula::Formula(Formula&& other) noexcept = default;
Formula& Formula::operator=(Formula&& other) noexcept = default;
Formula::~Formula() = default;

double Formula::operator()(std::span<const double> values) const {
    return engine_->evaluate(values);
}

bool Formula::uses(std::size_t variable) const { return engine_->uses(variable); }

} // namespace simcore
