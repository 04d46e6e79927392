// The result's register may be a variable that the expression also reads, as in x = f(x) + x.
// So only the last instruction of an expression may write to it.

#include "python/compiler/compiler.h"

#include <algorithm>

namespace simcore::python {
namespace {

int positionAmong(const std::string& sign, std::string_view list) {
    const std::vector<std::string> words = wordsOf(list);
    return static_cast<int>(std::ranges::find(words, sign) - words.begin());
}

Op opAfter(Op first, int offset) { return static_cast<Op>(static_cast<int>(first) + offset); }

bool hasStar(std::span<const Node> nodes) {
    return std::ranges::any_of(nodes,
                               [](const Node& node) { return node.kind == Syntax::Starred; });
}

} // namespace

Op binaryOp(const std::string& sign) { return opAfter(Op::Add, positionAmong(sign, binarySigns)); }

Register Compiler::evaluate(const Node& node, std::optional<Register> wanted) {
    switch (node.kind) {
    case Syntax::Absent:
        return constant(node, Value::none());
    case Syntax::Constant:
        return constant(node,
                        node.text == "None" ? Value::none() : Value::ofBool(node.text == "True"));
    case Syntax::Integer:
        return constant(node, Value::ofInt(node.integer));
    case Syntax::Float:
        return constant(node, Value::ofFloat(node.real));
    case Syntax::String:
        return constant(node, builder_.string(node.text));
    case Syntax::Module:
        return constant(node, {moduleNamed(node.text, node.span)});
    case Syntax::Name:
        return load(node, wanted);
    case Syntax::Keyword:
        return evaluate(node[0], wanted);
    default:
        break;
    }
    const Register result = wanted ? *wanted : temporaries(node);
    const int firstFree = firstFree_;
    compute(node, result);
    firstFree_ = firstFree;
    return result;
}

void Compiler::evaluateInto(const Node& node, Register result) {
    if (const Register found = evaluate(node, result); found != result) {
        emit(node, Op::Move, result, found);
    }
}

void Compiler::compute(const Node& node, Register result) {
    switch (node.kind) {
    case Syntax::Binary:
    case Syntax::Field: {
        const Register left = evaluate(node[0]);
        const Register right = evaluate(node[1]);
        if (node.kind == Syntax::Binary) {
            emit(node, binaryOp(node.text), result, left, right);
        } else {
            emit(node, Op::Format, result, left, right, node.text.empty() ? 0 : node.text[0]);
        }
        break;
    }
    case Syntax::Unary:
        emit(node, opAfter(Op::Negate, positionAmong(node.text, "- + ~ not iter")), result,
             evaluate(node[0]));
        break;
    case Syntax::Not:
        emit(node, Op::Not, result, evaluate(node[0]));
        break;
    case Syntax::And:
    case Syntax::Or:
        logical(node, result);
        break;
    case Syntax::Comparison:
        compare(node, result);
        break;
    case Syntax::Conditional: {
        Jumps otherwise;
        branch(node[0], false, otherwise);
        evaluateInto(node[1], result);
        const int done = emit(node, Op::Jump);
        land(otherwise);
        evaluateInto(node[2], result);
        land({done});
        break;
    }
    case Syntax::Attribute:
    case Syntax::Item: {
        const Instruction read = access(node);
        emit(node, read.op, result, read.b, read.c, read.d);
        break;
    }
    case Syntax::Joined:
        build(node, node.children, Kind::Str, result);
        break;
    case Syntax::List:
        build(node, node.children, Kind::List, result);
        break;
    case Syntax::Tuple:
        build(node, node.children, Kind::Tuple, result);
        break;
    case Syntax::Set:
        build(node, node.children, Kind::Set, result);
        break;
    case Syntax::Dict:
        build(node, node.children, Kind::Dict, result);
        break;
    case Syntax::Slice:
        build(node, node.children, Kind::Slice, result);
        break;
    case Syntax::Call:
        call(node, result);
        break;
    case Syntax::Function:
        function(node, result);
        break;
    case Syntax::Class: {
        const Register body = temporaries(node, 3); // Laid out for the call body(new class).
        const Register base = node[0].isAbsent() ? constant(node, {}) : evaluate(node[0]);
        emit(node, Op::MakeClass, body + 2, base, constant(node, builder_.string(node.text)));
        function(node[1], body);
        emit(node, Op::Move, body + 1, constant(node, {}));
        emit(node, Op::Call, body, body, 1);
        emit(node, Op::Move, result, body + 2);
        break;
    }
    default:
        failMisplaced(node.text, node.span);
    }
}

Register Compiler::evaluateInRow(std::span<const Node> nodes) {
    const auto first = static_cast<Register>(firstFree_);
    for (const Node& node : nodes) {
        evaluateInto(node, temporaries(node));
    }
    return first;
}

void Compiler::build(const Node& node, std::span<const Node> elements, Kind kind, Register result) {
    if (!hasStar(elements)) {
        emit(node, Op::Build, result, evaluateInRow(elements), static_cast<int>(elements.size()),
             static_cast<int>(kind));
        return;
    }
    if (kind == Kind::Dict) {
        buildMergedDict(node, result);
        return;
    }
    const Register list = temporaries(node, 2);
    emit(node, Op::Build, list, 0, 0, static_cast<int>(Kind::List));
    for (const Node& element : elements) {
        const bool isStarred = element.kind == Syntax::Starred;
        emit(element, isStarred ? Op::Extend : Op::Append, list,
             evaluate(isStarred ? element[0] : element, static_cast<Register>(list + 1)));
    }
    emit(node, kind == Kind::List ? Op::Move : Op::Convert, result, list, 0,
         static_cast<int>(kind));
}

void Compiler::buildMergedDict(const Node& node, Register result) {
    const Register dict = temporaries(node);
    emit(node, Op::Build, dict, 0, 0, static_cast<int>(Kind::Dict));
    for (std::size_t i = 0; i < node.children.size(); i += 2) {
        const Node& key = node[i];
        if (key.kind == Syntax::Starred && key.text == "**") {
            emit(key, Op::Extend, dict, evaluate(key[0]));
        } else {
            const Register index = evaluate(key);
            emit(key, Op::SetItem, evaluate(node[i + 1]), dict, index);
        }
    }
    emit(node, Op::Move, result, dict);
}

void Compiler::logical(const Node& node, Register result) {
    const Register value = temporaries(node);
    Jumps decided;
    for (const Node& operand : node.children) {
        evaluateInto(operand, value);
        if (&operand != &node.children.back()) {
            decided.push_back(emit(operand, Op::IfTrue, node.kind == Syntax::Or ? 1 : 0, value));
        }
    }
    land(decided);
    emit(node, Op::Move, result, value);
}

void Compiler::compare(const Node& node, Register result) {
    const Register value = node.children.size() == 2 ? result : temporaries(node);
    Jumps decided;
    Register left = evaluate(node[0]);
    for (const Node& link : std::span(node.children).subspan(1)) {
        const Register right = evaluate(link[0]);
        emit(node, Op::Compare, value, left, right, positionAmong(link.text, comparisonSigns));
        if (&link != &node.children.back()) {
            decided.push_back(emit(node, Op::IfTrue, 0, value));
        }
        left = right;
    }
    land(decided);
    if (value != result) {
        emit(node, Op::Move, result, value);
    }
}

void Compiler::branch(const Node& node, bool truth, Jumps& jumps) {
    const int firstFree = firstFree_;
    if (node.kind == Syntax::Not) {
        branch(node[0], !truth, jumps);
    } else if (node.kind == Syntax::Comparison) {
        branchOnComparison(node, truth, jumps);
    } else if (node.kind == Syntax::And || node.kind == Syntax::Or) {
        const bool deciding = node.kind == Syntax::Or; // One operand with this truth decides.
        Jumps onwards;
        for (const Node& operand : std::span(node.children).first(node.children.size() - 1)) {
            branch(operand, deciding, deciding == truth ? jumps : onwards);
        }
        branch(node.children.back(), truth, jumps);
        land(onwards);
    } else {
        jumps.push_back(emit(node, Op::IfTrue, truth ? 1 : 0, evaluate(node)));
    }
    firstFree_ = firstFree;
}

void Compiler::branchOnComparison(const Node& node, bool truth, Jumps& jumps) {
    Jumps onwards;
    Register left = evaluate(node[0]);
    for (const Node& link : std::span(node.children).subspan(1)) {
        const Register right = evaluate(link[0]);
        const bool isLast = &link == &node.children.back();
        const int sense = isLast && truth ? 1 : 0;
        Jumps& target = isLast || !truth ? jumps : onwards;
        const int comparison = positionAmong(link.text, comparisonSigns);
        if (comparison <= static_cast<int>(Comparison::NotEqual)) {
            target.push_back(emit(node, opAfter(Op::IfLess, comparison), sense, left, right));
        } else {
            const Register value = temporaries(node);
            emit(node, Op::Compare, value, left, right, comparison);
            target.push_back(emit(node, Op::IfTrue, sense, value));
        }
        left = right;
    }
    land(onwards);
}

Instruction Compiler::access(const Node& node) {
    const Register object = evaluate(node[0]);
    if (node.kind == Syntax::Attribute) {
        return {Op::GetAttribute, 0, object, 0, builder_.name(node.text)};
    }
    const Node& index = node[1];
    if (index.kind == Syntax::Tuple && index.children.size() == 2 && !hasStar(index.children)) {
        return {Op::GetPair, 0, object, evaluate(index[0]),
                evaluate(index[1])}; // grid[x, y] needs no tuple.
    }
    return {Op::GetItem, 0, object, evaluate(index)};
}

void Compiler::call(const Node& node, Register result) {
    const Node& callee = node[0];
    const Register first = temporaries(node, 2);
    if (callee.kind == Syntax::Attribute) {
        emit(callee, Op::FindMethod, first, evaluate(callee[0], first), 0,
             builder_.name(callee.text));
    } else {
        evaluateInto(callee, first);
        emit(node, Op::Move, first + 1, constant(node, {}));
    }
    const std::span<const Node> arguments = std::span(node.children).subspan(1);
    CallShape shape{.isSpread = hasStar(arguments)};
    for (const Node& argument : arguments) {
        if (argument.kind == Syntax::Keyword) {
            shape.keywords.push_back(argument.text);
            shape.names.push_back(builder_.name(argument.text));
        }
    }
    const std::span<const Node> positional = arguments.first(arguments.size() - shape.names.size());
    if (shape.isSpread) {
        build(node, positional, Kind::List, temporaries(node));
        firstFree_ = first + 3;
    } else {
        evaluateInRow(positional);
    }
    evaluateInRow(arguments.last(shape.names.size()));
    if (callee.kind == Syntax::Name && callee.text == "super" && arguments.empty() &&
        variable("__class__") != nullptr && code_.positional > 0 && !builder_.isAssigned("super")) {
        // super() is short for super(__class__, self).
        evaluateInto({Syntax::Name, node.span, "__class__"}, temporaries(node));
        evaluateInto({Syntax::Name, node.span, builder_.program.names[code_.variables[0]]},
                     temporaries(node));
    }
    std::vector<CallShape>& shapes = builder_.program.shapes;
    const bool isPlain = !shape.isSpread && shape.names.empty();
    emit(node, Op::Call, result, first, firstFree_ - first - 2,
         isPlain ? 0 : static_cast<int>(shapes.size()));
    if (!isPlain) {
        shapes.push_back(std::move(shape));
    }
}

void Compiler::function(const Node& node, Register result) {
    const int first = firstFree_;
    for (const Node& parameter : node[0].children) {
        if (parameter.kind == Syntax::Rest) {
            continue;
        }
        if (parameter[0].isAbsent()) {
            emit(node, Op::Move, temporaries(node), constant(node, {}));
        } else {
            evaluateInto(parameter[0], temporaries(node));
        }
    }
    const int code =
        Compiler(builder_, builder_.scopes.of(node)).compile(node.text, node[0], node[1]);
    emit(node, Op::MakeFunction, result, first, firstFree_ - first, code);
}

} // namespace simcore::python
