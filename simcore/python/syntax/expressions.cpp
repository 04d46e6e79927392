// The rules run from the operators that bind most loosely to those that bind most tightly.

#include "python/syntax/parser.h"

#include <algorithm>
#include <array>
#include <utility>

namespace simcore::python {

Node Parser::expressions() {
    Node first = starredOrExpression();
    if (!sees(",")) {
        return first;
    }
    const Span span = first.span;
    Node tuple = makeNode(Syntax::Tuple, span, {}, std::move(first));
    while (accept(",") && seesExpression()) {
        tuple.add(starredOrExpression());
    }
    return tuple;
}

/// What follows "for" or "del". It stops before "in".
Node Parser::targets() {
    Node tuple = makeNode(Syntax::Tuple, peek().span);
    bool hasComma = false;
    do {
        tuple.add(sees("*") ? starredOrExpression() : binary());
        hasComma = hasComma || sees(",");
    } while (accept(",") && seesExpression());
    Node target = std::move(hasComma ? tuple : tuple.children[0]);
    checkTarget(target);
    return target;
}

Node Parser::starredOrExpression() {
    const Span span = peek().span;
    return accept("*") ? makeNode(Syntax::Starred, span, "*", binary()) : expression();
}

Node Parser::expression() {
    const Level level(*this);
    const Span span = peek().span;
    if (accept("lambda")) {
        Node function = makeNode(Syntax::Function, span, "<lambda>", parameters(":"));
        expect(":");
        function.add(makeNode(Syntax::Return, span, {}, expression()));
        return function;
    }
    Node value = logical(Syntax::Or);
    if (!accept("if")) {
        return value;
    }
    Node test = logical(Syntax::Or);
    expect("else");
    return makeNode(Syntax::Conditional, span, {}, std::move(test), std::move(value), expression());
}

Node Parser::logical(Syntax kind) {
    Node node = makeNode(kind, peek().span);
    do {
        node.add(kind == Syntax::Or ? logical(Syntax::And) : negation());
    } while (accept(kind == Syntax::Or ? "or" : "and"));
    return std::move(node.children.size() == 1 ? node.children[0] : node);
}

Node Parser::negation() {
    const Span span = peek().span;
    if (!accept("not")) {
        return comparison();
    }
    const Level level(*this);
    return makeNode(Syntax::Not, span, {}, negation());
}

Node Parser::comparison() {
    Node node = makeNode(Syntax::Comparison, peek().span);
    node.add(binary());
    while (seesOneOf("< <= > >= == != in is") || (sees("not") && sees("in", 1))) {
        const Span span = peek().span;
        std::string sign = take().text;
        if (sign == "not" || (sign == "is" && sees("not"))) {
            sign += '_' + take().text;
        }
        node.add(makeNode(Syntax::Link, span, sign, binary()));
    }
    return std::move(node.children.size() == 1 ? node.children[0] : node);
}

/// Reads operators of this level, and of those that bind more tightly.
Node Parser::binary(std::size_t level) {
    static constexpr std::array levels{"|", "^", "&", "<< >>", "+ -", "* / // %"};
    const Span span = peek().span;
    Node left = unary();
    for (std::size_t tried = levels.size(); tried > level; --tried) {
        while (seesOneOf(levels.at(tried - 1))) {
            const Level deeper(*this);
            const std::string sign = take().text;
            left = makeNode(Syntax::Binary, span, sign, std::move(left), binary(tried));
        }
    }
    return left;
}

Node Parser::unary() {
    const Span span = peek().span;
    if (seesOneOf("- + ~")) {
        const Level level(*this);
        const std::string sign = take().text;
        Node operand = unary();
        if (sign != "-" || (operand.kind != Syntax::Integer && operand.kind != Syntax::Float)) {
            return makeNode(Syntax::Unary, span, sign, std::move(operand));
        }
        operand.span.from = span.from;
        operand.integer = -operand.integer;
        operand.real = -operand.real;
        return operand;
    }
    Node base = postfix();
    if (!accept("**")) {
        return base;
    }
    const Level level(*this);
    return makeNode(Syntax::Binary, span, "**", std::move(base), unary());
}

Node Parser::postfix() {
    const Span span = peek().span;
    Node node = atom();
    while (seesOneOf("( [ .")) {
        if (accept("(")) {
            node = call(std::move(node));
        } else if (accept(".")) {
            node = makeNode(Syntax::Attribute, span, name().text, std::move(node));
        } else {
            take();
            Node index = subscript();
            if (sees(",")) {
                index = makeNode(Syntax::Tuple, span, {}, std::move(index));
                while (accept(",") && !sees("]")) {
                    index.add(subscript());
                }
            }
            expect("]");
            node = makeNode(Syntax::Item, span, {}, std::move(node), std::move(index));
        }
        node = finished(std::move(node));
    }
    return node;
}

Node Parser::call(Node function) {
    const Span span = function.span;
    Node node = makeNode(Syntax::Call, span, {}, std::move(function));
    std::string keywords;
    while (!sees(")")) {
        if (peek().kind == TokenKind::Name && sees("=", 1) && !isAmong(peek().text, keywords)) {
            const Token& keyword = take();
            take();
            keywords += keyword.text + ' ';
            if (keywords.size() > 1000) {
                refuseLargeSource(keyword.span);
            }
            node.add(makeNode(Syntax::Keyword, keyword.span, keyword.text, expression()));
        } else if (!keywords.empty()) {
            failUnexpected();
        } else {
            Node argument = starredOrExpression();
            node.add(sees("for") ? comprehension(Syntax::Tuple, std::move(argument))
                                 : std::move(argument));
        }
        if (!accept(",")) {
            break;
        }
    }
    expect(")");
    return node;
}

Node Parser::subscript() {
    const Span span = peek().span;
    Node start = sees(":") ? Node{} : expression();
    if (!accept(":")) {
        return start;
    }
    Node slice = makeNode(Syntax::Slice, span, {}, std::move(start),
                          seesExpression() ? expression() : Node{});
    slice.add(accept(":") && seesExpression() ? expression() : Node{});
    return slice;
}

Node Parser::atom() {
    const Span span = peek().span;
    if (peek().kind == TokenKind::Number) {
        return number();
    }
    if (peek().kind == TokenKind::String) {
        return strings();
    }
    if (seesOneOf("None True False")) {
        return makeNode(Syntax::Constant, span, take().text);
    }
    if (sees("(")) {
        return display(Syntax::Tuple, ")");
    }
    if (sees("[")) {
        return display(Syntax::List, "]");
    }
    return sees("{") ? display(Syntax::Set, "}") : name();
}

/// Whatever stands in brackets.
Node Parser::display(Syntax kind, std::string_view closer) {
    Node node = makeNode(kind, take().span);
    if (kind == Syntax::Set && sees("}")) {
        node.kind = Syntax::Dict;
    }
    while (!sees(closer)) {
        const bool isFirst = node.children.empty();
        if ((node.kind == Syntax::Dict || (isFirst && kind == Syntax::Set)) && sees("**")) {
            node.kind = Syntax::Dict;
            const Span stars = take().span;
            node.add(makeNode(Syntax::Starred, stars, "**", binary()));
            node.add({});
            if (!accept(",")) {
                break;
            }
            continue;
        }
        Node element = starredOrExpression();
        Node value;
        if (node.kind == Syntax::Dict || (isFirst && kind == Syntax::Set && sees(":"))) {
            node.kind = Syntax::Dict;
            expect(":");
            value = expression();
        }
        if (isFirst && sees("for")) {
            node = comprehension(node.kind, std::move(element), std::move(value));
            break;
        }
        if (isFirst && kind == Syntax::Tuple && accept(")")) {
            element.span.from = node.span.from;
            return finished(std::move(element));
        }
        node.add(std::move(element));
        if (!value.isAbsent()) {
            node.add(std::move(value));
        }
        if (!accept(",")) {
            break;
        }
    }
    expect(closer);
    return finished(std::move(node));
}

/// Turns [f(x) for x in xs] into a call, with iter(xs), of a function such as this:
///
///     def _(source):
///         result = []
///         for x in source:
///             result.append(f(x))
///         return result
///
/// In round brackets it is a generator expression, which yields each element instead.
Node Parser::comprehension(Syntax kind, Node element, Node value) {
    const Span span = element.span;
    const Node result = makeNode(Syntax::Name, span, ".result");
    const bool isLazy = kind == Syntax::Tuple;
    Node loop = clauses(
        isLazy ? makeNode(Syntax::Yield, span, {}, std::move(element))
               : makeNode(Syntax::Collect, span, {}, result, std::move(element), std::move(value)));
    Node source = std::exchange(loop.children[1], makeNode(Syntax::Name, loop[1].span, ".source"));
    if (isLazy) {
        source = makeNode(Syntax::Unary, span, "iter", std::move(source));
    } else {
        loop = makeNode(Syntax::Block, span, {},
                        makeNode(Syntax::Assign, span, {}, makeNode(kind, span), result),
                        std::move(loop), makeNode(Syntax::Return, span, {}, result));
    }
    Node parameter =
        makeNode(Syntax::Block, span, {}, makeNode(Syntax::Parameter, span, ".source", Node{}));
    return makeNode(
        Syntax::Call, span, {},
        makeNode(Syntax::Function, span, "<comprehension>", std::move(parameter), std::move(loop)),
        std::move(source));
}

Node Parser::clauses(Node innermost) {
    const Level level(*this);
    Node node = makeNode(Syntax::For, peek().span);
    if (accept("for")) {
        node.add(targets());
        expect("in");
    } else if (accept("if")) {
        node.kind = Syntax::If;
    } else {
        return innermost;
    }
    node.add(logical(Syntax::Or));
    node.add(clauses(std::move(innermost)));
    node.add({});
    return node;
}

} // namespace simcore::python
