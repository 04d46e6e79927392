#include "python/syntax/parser.h"

#include <utility>

namespace simcore::python {

void Parser::statement(Node& block) {
    const Level level(*this);
    const Span span = peek().span;
    if (sees("if")) {
        block.add(ifStatement());
    } else if (sees("try")) {
        block.add(tryStatement());
    } else if (seesOneOf("def class @")) {
        block.add(definition());
    } else if (accept("while")) {
        Node loop = makeNode(Syntax::While, span, {}, condition());
        loop.add(this->block());
        loop.add(elseBlock());
        block.add(std::move(loop));
    } else if (accept("for")) {
        Node loop = makeNode(Syntax::For, span, {}, targets());
        expect("in");
        loop.add(expressions());
        loop.add(this->block());
        loop.add(elseBlock());
        block.add(std::move(loop));
    } else {
        simpleStatements(block);
    }
}

Node Parser::block() {
    Node body = makeNode(Syntax::Block, peek().span);
    expect(":");
    if (peek().kind != TokenKind::Newline) {
        simpleStatements(body);
        return body;
    }
    take();
    if (peek().kind != TokenKind::Indent) {
        failAt(peek().span,
               TR("python", "After a colon, the next line must be indented. Add four spaces."),
               Error::IndentationError);
    }
    take();
    while (peek().kind != TokenKind::Dedent) {
        statement(body);
    }
    take();
    return body;
}

Node Parser::elseBlock() { return accept("else") ? block() : Node{}; }

Node Parser::condition() {
    Node test = expression();
    if (sees("=")) {
        failAt(peek().span, TR("python", "A single `=` assigns a value. To compare, write `==`."));
    }
    return test;
}

Node Parser::ifStatement() {
    Node node = makeNode(Syntax::If, take().span);
    do {
        node.add(condition());
        node.add(block());
    } while (accept("elif"));
    node.add(elseBlock());
    return node;
}

Node Parser::tryStatement() {
    Node node = makeNode(Syntax::Try, take().span);
    node.add(block());
    std::vector<Node> handlers;
    while (sees("except") && (handlers.empty() || !handlers.back()[0].isAbsent())) {
        Node handler = makeNode(Syntax::Handler, take().span);
        handler.add(sees(":") ? Node{} : expression());
        handler.add(accept("as") ? name() : Node{});
        handler.add(block());
        handlers.push_back(std::move(handler));
    }
    if (handlers.empty() && !sees("finally")) {
        expect("except");
    }
    node.add(elseBlock());
    node.add(accept("finally") ? block() : Node{});
    for (Node& handler : handlers) {
        node.add(std::move(handler));
    }
    return node;
}

/// A def or a class is an assignment to its name, and a decorator is a call around the value.
Node Parser::definition() {
    const Level level(*this);
    const Span span = peek().span;
    if (accept("@")) {
        Node decorator = expression();
        if (peek().kind != TokenKind::Newline) {
            failUnexpected();
        }
        take();
        Node inner = definition();
        const Span where = decorator.span;
        Node value =
            makeNode(Syntax::Call, where, {}, std::move(decorator), std::move(inner.children[0]));
        return makeNode(Syntax::Assign, span, {}, std::move(value), std::move(inner.children[1]));
    }
    const bool isClass = accept("class");
    if (!isClass) {
        expect("def");
    }
    const std::string typed = peek().text;
    Node target = name();
    Node value = makeNode(Syntax::Function, target.span, typed);
    if (isClass) {
        value = classValue(target, typed);
    } else {
        expect("(");
        value.add(parameters(")"));
        expect(")");
        if (accept("->")) {
            expression();
        }
        value.add(block());
    }
    return makeNode(Syntax::Assign, span, {}, std::move(value), std::move(target));
}

Node Parser::classValue(const Node& className, const std::string& typed) {
    const Span span = className.span;
    Node base;
    if (accept("(")) {
        base = sees(")") ? Node{} : expression();
        if (seesOneOf(", =")) {
            refuse("class A(B, C)", peek().span);
        }
        expect(")");
    }
    const std::string outer = std::exchange(className_, typed);
    Node body = block();
    className_ = outer;
    // The body is a function of the new class, which is how super() finds that later.
    Node self =
        makeNode(Syntax::Block, span, {}, makeNode(Syntax::Parameter, span, "__class__", Node{}));
    return makeNode(Syntax::Class, span, typed, std::move(base),
                    makeNode(Syntax::Function, span, typed, std::move(self), std::move(body)));
}

Node Parser::parameters(std::string_view closer) {
    Node all = makeNode(Syntax::Block, peek().span);
    bool hasRest = false;
    bool hasDefault = false;
    while (!sees(closer)) {
        if (seesOneOf("** /")) {
            refuse(sees("/") ? "def f(x, /)" : "**kwargs", peek().span);
        }
        const bool isRest = !hasRest && accept("*");
        Node parameter = isRest && sees(",") ? makeNode(Syntax::Rest, peek().span) : name();
        parameter.kind = isRest ? Syntax::Rest : Syntax::Parameter;
        hasRest = hasRest || isRest;
        if (closer == ")" && accept(":")) {
            expression();
        }
        if (hasDefault && !hasRest && !sees("=")) {
            expect("=");
        }
        parameter.add(!isRest && accept("=") ? expression() : Node{});
        hasDefault = !parameter[0].isAbsent();
        all.add(std::move(parameter));
        if (!accept(",")) {
            break;
        }
    }
    return all;
}

void Parser::simpleStatements(Node& block) {
    do {
        block.add(finished(simpleStatement()));
    } while (accept(";") && peek().kind != TokenKind::Newline);
    if (peek().kind != TokenKind::Newline) {
        failUnexpected();
    }
    take();
}

Node Parser::simpleStatement() {
    const Span span = peek().span;
    if (accept("pass") || accept("...")) {
        return makeNode(Syntax::Expression, span, {}, makeNode(Syntax::Constant, span, "None"));
    }
    if (accept("break")) {
        return makeNode(Syntax::Break, span, "break");
    }
    if (accept("continue")) {
        return makeNode(Syntax::Continue, span, "continue");
    }
    if (accept("return")) {
        return makeNode(Syntax::Return, span, "return", seesExpression() ? expressions() : Node{});
    }
    if (accept("del")) {
        return makeNode(Syntax::Delete, span, {}, targets());
    }
    if (accept("raise")) {
        Node node = makeNode(Syntax::Raise, span, {}, seesExpression() ? expression() : Node{});
        if (!node[0].isAbsent() && accept("from")) {
            node.add(expression());
        }
        return node;
    }
    if (accept("assert")) {
        Node node = makeNode(Syntax::Assert, span, {}, condition());
        node.add(accept(",") ? expression() : Node{});
        return node;
    }
    if (seesOneOf("global nonlocal")) {
        Node node = makeNode(take().text == "global" ? Syntax::Global : Syntax::Nonlocal, span);
        do {
            node.add(name());
        } while (accept(","));
        return node;
    }
    return seesOneOf("import from") ? importStatement() : assignment();
}

Node Parser::importStatement() {
    Node all = makeNode(Syntax::Block, peek().span);
    const auto module = [&] {
        Node node = name();
        while (accept(".")) {
            node.text += '.' + name().text;
        }
        node.kind = Syntax::Module;
        return finished(node);
    };
    Node from;
    if (take().text == "from") {
        from = module();
        expect("import");
        if (accept("*")) {
            return makeNode(Syntax::ImportAll, from.span, from.text);
        }
    }
    const bool inBrackets = !from.isAbsent() && accept("(");
    do {
        const Node named = from.isAbsent() ? module() : name();
        const Node target = accept("as") ? name() : makeNode(Syntax::Name, named.span, named.text);
        const Node value =
            from.isAbsent() ? named : makeNode(Syntax::Attribute, named.span, named.text, from);
        all.add(makeNode(Syntax::Assign, target.span, {}, value, target));
    } while (accept(",") && !sees(")"));
    if (inBrackets) {
        expect(")");
    }
    return all;
}

Node Parser::assignment() {
    Node first = expressions();
    const Span span = first.span;
    if (first.kind == Syntax::Name && first.text == "match" && seesExpression()) {
        refuse("match", span);
    }
    if (seesOneOf("+= -= *= /= //= %= **= &= |= ^= <<= >>=")) {
        checkTarget(first.kind == Syntax::Tuple || first.kind == Syntax::List
                        ? makeNode(Syntax::Absent, span)
                        : first);
        std::string sign = take().text;
        sign.pop_back();
        return makeNode(Syntax::Update, span, sign, std::move(first), expressions());
    }
    if (accept(":")) { // An annotation, which is read and ignored.
        checkTarget(first);
        expression();
        if (!sees("=")) {
            return makeNode(Syntax::Assign, span, {}, Node{}, std::move(first));
        }
    }
    std::vector<Node> places;
    while (accept("=")) {
        checkTarget(first);
        places.push_back(std::exchange(first, expressions()));
    }
    Node node =
        makeNode(places.empty() ? Syntax::Expression : Syntax::Assign, span, {}, std::move(first));
    for (Node& place : places) {
        node.add(std::move(place));
    }
    return node;
}

} // namespace simcore::python
