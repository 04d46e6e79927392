#pragma once

#include "python/syntax/syntax_tree.h"
#include "python/syntax/tokens.h"

namespace simcore::python {

template <class... Children>
Node makeNode(Syntax kind, Span span, std::string text = {}, Children... children) {
    Node node{kind, span, std::move(text)};
    (node.add(std::move(children)), ...);
    return node;
}

/// Recursive descent: each rule of the grammar is a function that reads its tokens.
class Parser {
public:
    explicit Parser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}
    Node program();

private:
    /// Counts one level of recursion for as long as it lives.
    class Level {
    public:
        explicit Level(Parser& parser);
        ~Level() { --parser_.depth_; }

    private:
        Parser& parser_;
    };

    // parser.cpp
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
    const Token& take();
    [[nodiscard]] bool sees(std::string_view sign, std::size_t ahead = 0) const;
    [[nodiscard]] bool seesOneOf(std::string_view signs) const;
    [[nodiscard]] bool seesExpression() const;
    bool accept(std::string_view sign);
    void expect(std::string_view sign);
    [[noreturn]] void failUnexpected() const;
    Node name();
    /// Widens a node's span to the last token read.
    [[nodiscard]] Node finished(Node node) const;
    static void checkTarget(const Node& target);

    // statements.cpp
    void statement(Node& block);
    Node block();
    Node elseBlock();
    Node condition();
    Node ifStatement();
    Node tryStatement();
    Node definition();
    Node classValue(const Node& className, const std::string& typed);
    Node parameters(std::string_view closer);
    void simpleStatements(Node& block);
    Node simpleStatement();
    Node importStatement();
    Node assignment();

    // expressions.cpp
    Node expressions();
    Node targets();
    Node starredOrExpression();
    Node expression();
    Node logical(Syntax kind);
    Node negation();
    Node comparison();
    Node binary(std::size_t level = 0);
    Node unary();
    Node postfix();
    Node call(Node function);
    Node subscript();
    Node atom();
    Node display(Syntax kind, std::string_view closer);
    Node comprehension(Syntax kind, Node element, Node value = {});
    Node clauses(Node innermost);

    // literals.cpp
    Node number();
    Node strings();
    struct Cursor;
    void stringParts(Cursor& cursor, Node& joined, bool isFormat);
    void field(Cursor& cursor, Node& joined);

    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
    std::string className_; ///< Of the class being read.
};

} // namespace simcore::python
