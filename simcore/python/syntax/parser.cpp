#include "python/syntax/parser.h"

#include "python/limits.h"

#include <algorithm>

namespace simcore::python {

void Node::add(Node child) {
    height = std::max(height, child.height + 1);
    if (height > 2 * limits::sourceNesting) {
        refuseLargeSource(span);
    }
    span.to = std::max(span.to, child.span.to);
    children.push_back(std::move(child));
}

Node parse(std::string_view source) { return Parser(tokenize(source)).program(); }

Node Parser::program() {
    Node all = makeNode(Syntax::Block, {{1, 1}, {1, 1}});
    while (peek().kind != TokenKind::End) {
        statement(all);
    }
    return all;
}

Parser::Level::Level(Parser& parser) : parser_(parser) {
    if (++parser.depth_ > limits::sourceNesting) {
        refuseLargeSource(parser.peek().span);
    }
}

const Token& Parser::peek(std::size_t ahead) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
}

const Token& Parser::take() {
    if (peek().kind == TokenKind::End) {
        failUnexpected();
    }
    return tokens_[at_++];
}

bool Parser::sees(std::string_view sign, std::size_t ahead) const {
    return peek(ahead).kind == TokenKind::Sign && peek(ahead).text == sign;
}

bool Parser::seesOneOf(std::string_view signs) const {
    return peek().kind == TokenKind::Sign && isAmong(peek().text, signs);
}

bool Parser::seesExpression() const {
    const TokenKind kind = peek().kind;
    return kind == TokenKind::Name || kind == TokenKind::Number || kind == TokenKind::String ||
           seesOneOf("( [ { - + ~ * not lambda None True False");
}

bool Parser::accept(std::string_view sign) {
    const bool found = sees(sign);
    at_ += found ? 1 : 0;
    return found;
}

void Parser::expect(std::string_view sign) {
    if (accept(sign)) {
        return;
    }
    if (seesOneOf(":= @ ...")) {
        failUnexpected();
    }
    failAt(peek().span,
           TR("python",
              "Python expects `%1` here. Check whether it, a comma or an operator is missing.")
               .with(std::string(sign)));
}

void Parser::failUnexpected() const {
    const Token& token = peek();
    if (seesOneOf("with yield async await := @ ... **")) {
        refuse(token.text, token.span);
    }
    if (token.kind == TokenKind::Indent) {
        failAt(token.span,
               TR("python", "This line is indented more than the one before it, which opens no "
                            "block. Align the two: either of them may be the wrong one."),
               Error::IndentationError);
    }
    if (token.text.empty()) {
        failAt(token.span, TR("python", "The line ends too early. Complete it."));
    }
    failAt(token.span,
           TR("python", "Python doesn't expect `%1` here. Check what comes just before it.")
               .with(token.text));
}

Node Parser::name() {
    if (peek().kind != TokenKind::Name) {
        failUnexpected();
    }
    const Token& token = take();
    // Inside class Ball, Python reads __x as _Ball__x.
    const std::size_t start = className_.find_first_not_of('_');
    const bool isPrivate =
        start != std::string::npos && token.text.starts_with("__") && !token.text.ends_with("__");
    if (token.text.size() > 200) {
        refuseLargeSource(token.span);
    }
    return makeNode(Syntax::Name, token.span,
                    isPrivate ? '_' + className_.substr(start) + token.text : token.text);
}

Node Parser::finished(Node node) const {
    node.span.to = tokens_[at_ - 1].span.to;
    return node;
}

void Parser::checkTarget(const Node& target) {
    const auto isStarred = [](const Node& node) { return node.kind == Syntax::Starred; };
    if ((target.kind == Syntax::Tuple || target.kind == Syntax::List) &&
        std::ranges::count_if(target.children, isStarred) <= 1) {
        for (const Node& part : target.children) {
            checkTarget(isStarred(part) ? part[0] : part);
        }
    } else if (target.kind != Syntax::Name && target.kind != Syntax::Attribute &&
               target.kind != Syntax::Item) {
        failAt(
            target.span,
            TR("python", "This can't be given a value. Put a name, an item or an attribute here."));
    }
}

} // namespace simcore::python
