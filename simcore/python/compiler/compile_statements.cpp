#include "python/compiler/compiler.h"

#include <algorithm>
#include <array>
#include <utility>

namespace simcore::python {

namespace {

/// Whether a statement has no block inside it.
bool isSimple(Syntax kind) {
    using enum Syntax;
    constexpr std::array simple{Expression, Assign, Update, Delete, Break,
                                Continue,   Return, Raise,  Assert};
    return std::ranges::count(simple, kind) > 0;
}

} // namespace

void Compiler::begin(Statement::Form form, Span span, Span expression) {
    if (code_.name != "<lambda>" && code_.name != "<comprehension>") {
        startingStatement_ = static_cast<int>(code_.statements.size());
        code_.statements.push_back({form, span, expression});
    }
}

Register Compiler::computed(Register value) {
    if (!code_.statements.empty()) {
        code_.statements.back().computedAt = here();
        code_.statements.back().value = value;
    }
    return value;
}

void Compiler::statement(const Node& node) {
    builder_.count(node.span);
    const int firstFree = firstFree_;
    if (isSimple(node.kind)) {
        const std::size_t part = node.kind == Syntax::Update ? 1 : 0;
        begin(node.kind == Syntax::Return ? Statement::Form::returning : Statement::Form::plain,
              node.span, part < node.children.size() ? node[part].span : Span{});
    }
    switch (node.kind) {
    case Syntax::Block:
        for (const Node& each : node.children) {
            statement(each);
        }
        break;
    case Syntax::Expression:
        evaluate(node[0]);
        break;
    case Syntax::Assign:
        assignment(node);
        break;
    case Syntax::Update:
        update(node);
        break;
    case Syntax::Delete:
        remove(node[0]);
        break;
    case Syntax::If:
        ifStatement(node);
        break;
    case Syntax::While:
    case Syntax::For:
        loop(node);
        break;
    case Syntax::Break:
    case Syntax::Continue:
    case Syntax::Return:
        leave(node);
        break;
    case Syntax::Raise:
        raise(node);
        break;
    case Syntax::Assert:
        assertion(node);
        break;
    case Syntax::ImportAll:
        importAll(node);
        break;
    case Syntax::Try:
        if (node[2].isAbsent()) {
            tryExcept(node);
        } else {
            guarded(node, node[2], {}, &Compiler::tryExcept);
        }
        break;
    case Syntax::Collect: {
        const Register container = evaluate(node[0]);
        const Register element = evaluate(node[1]);
        if (node[2].isAbsent()) {
            emit(node, Op::Append, container, element);
        } else {
            emit(node, Op::SetItem, evaluate(node[2]), container, element);
        }
        break;
    }
    case Syntax::Yield:
        code_.isGenerator = true;
        emit(node, Op::Yield, evaluate(node[0]));
        break;
    default:
        break;
    }
    startingStatement_ = -1;
    firstFree_ = firstFree;
}

void Compiler::optionalBlock(const Node& node) {
    const std::size_t bound = bound_.size();
    statement(node);
    bound_.resize(bound);
}

void Compiler::assignment(const Node& node) {
    const Node& value = node[0];
    if (value.isAbsent()) {
        return;
    }
    const bool hasOneTarget = node.children.size() == 2;
    const auto isPlainTuple = [](const Node& tuple) {
        return tuple.kind == Syntax::Tuple &&
               std::ranges::count(tuple.children, Syntax::Starred, &Node::kind) == 0;
    };
    if (hasOneTarget && isPlainTuple(value) && isPlainTuple(node[1]) &&
        value.children.size() == node[1].children.size()) {
        Register next = evaluateInRow(value.children); // a, b = b, a needs no tuple.
        for (const Node& target : node[1].children) {
            assign(target, next++);
        }
    } else if (hasOneTarget) {
        assign(node[1], computed(evaluate(value, plainLocal(node[1]))));
    } else {
        const Register copy = evaluateInRow({&value, 1});
        for (const Node& target : std::span(node.children).subspan(1)) {
            assign(target, copy);
        }
    }
}

void Compiler::assign(const Node& target, Register value) {
    const int firstFree = firstFree_;
    if (target.kind == Syntax::Name) {
        store(target, value);
    } else if (target.kind == Syntax::Attribute || target.kind == Syntax::Item) {
        write(target, access(target), value);
    } else {
        const std::vector<Node>& parts = target.children;
        const auto star = std::ranges::find(parts, Syntax::Starred, &Node::kind);
        Register next = temporaries(target, parts.size());
        emit(target, Op::Unpack, next, value, static_cast<int>(parts.size()),
             star == parts.end() ? -1 : static_cast<int>(star - parts.begin()));
        for (const Node& part : parts) {
            assign(part.kind == Syntax::Starred ? part[0] : part, next++);
        }
    }
    firstFree_ = firstFree;
}

/// Each instruction that reads an item or an attribute is followed in Op by the one that writes.
void Compiler::write(const Node& target, Instruction read, Register value) {
    emit(target, static_cast<Op>(static_cast<int>(read.op) + 1), value, read.b, read.c, read.d);
}

void Compiler::update(const Node& node) {
    const Node& target = node[0];
    if (target.kind == Syntax::Name) {
        const Register old = evaluate(target);
        const Register result = plainLocal(target) ? old : temporaries(node);
        emit(node, binaryOp(node.text), result, old, computed(evaluate(node[1])), 1);
        store(target, result);
        return;
    }
    const Instruction read = access(target);
    const Register value = temporaries(node);
    emit(target, read.op, value, read.b, read.c, read.d);
    emit(node, binaryOp(node.text), value, value, computed(evaluate(node[1])), 1);
    write(target, read, value);
}

void Compiler::remove(const Node& target) {
    if (target.kind == Syntax::Name) {
        evaluate(target); // It fails if the name has no value.
        cleanUp(target);
    } else if (target.kind == Syntax::Item) {
        const Register container = evaluate(target[0]);
        emit(target, Op::DeleteItem, 0, container, evaluate(target[1]));
    } else if (target.kind == Syntax::Attribute) {
        const Instruction read = access(target);
        emit(target, Op::DeleteAttribute, 0, read.b, 0, read.d);
    } else if (target.kind == Syntax::Starred) {
        failMisplaced("*", target.span);
    } else {
        for (const Node& part : target.children) {
            remove(part);
        }
    }
}

void Compiler::condition(const Node& node, Jumps& ifFalse) {
    begin(Statement::Form::condition, node.span, node.span);
    branch(node, false, ifFalse);
    computed(0);
}

void Compiler::ifStatement(const Node& node) {
    Jumps done;
    for (std::size_t i = 0; i + 1 < node.children.size(); i += 2) {
        Jumps otherwise;
        condition(node[i], otherwise);
        const int start = here();
        optionalBlock(node[i + 1]);
        // The step view tells a true test by its block's first instruction, so each needs one.
        if (!node[i + 2].isAbsent() || here() == start) {
            done.push_back(emit(node[i], Op::Jump));
        }
        land(otherwise);
    }
    optionalBlock(node.children.back());
    land(done);
}

void Compiler::loop(const Node& node) {
    const bool isFor = node.kind == Syntax::For;
    const std::size_t bound = bound_.size();
    Jumps finished;
    Jumps toNext;
    int head = -1;
    Register walk = 0;
    Register element = 0;
    if (isFor) {
        begin(Statement::Form::forLoop, {node.span.from, node[1].span.to}, node[1].span);
        head = startingStatement_;
        walk = temporaries(node, 3);
        emit(node[1], Op::StartFor, walk, evaluate(node[1]));
        toNext.push_back(emit(node[1], Op::Jump));
        element = plainLocal(node[0]).value_or(temporaries(node));
    }
    const int start = here();
    if (isFor) {
        assign(node[0], computed(element));
    } else {
        condition(node[0], finished);
    }
    enclosures_.push_back({.isLoop = true, .continues = toNext});
    statement(node[isFor ? 2 : 1]);
    const Enclosure inside = std::move(enclosures_.back());
    enclosures_.pop_back();
    land(inside.continues);
    startingStatement_ = head;
    aim({isFor ? emit(node[1], Op::NextFor, walk, element) : emit(node[0], Op::Loop)}, start);
    land(finished);
    bound_.resize(bound);
    optionalBlock(node.children.back());
    land(inside.breaks);
}

/// A break, continue or return first runs a copy of each finally block that it leaves.
void Compiler::leave(const Node& node) {
    const bool isReturn = node.kind == Syntax::Return;
    if (isReturn && (scope_.outer == nullptr || scope_.isClass)) {
        failMisplaced(node.text, node.span);
    }
    Register result = 0;
    if (isReturn) {
        result = computed(handler_ < 0 ? evaluate(node[0]) : evaluateInRow(node.children));
    }
    const int handler = handler_;
    std::vector<Enclosure> left;
    while (!enclosures_.empty() && (isReturn || !enclosures_.back().isLoop)) {
        left.push_back(std::move(enclosures_.back()));
        enclosures_.pop_back();
        if (left.back().cleanUp != nullptr) {
            handler_ = left.back().outerHandler;
            cleanUp(*left.back().cleanUp);
        }
    }
    if (isReturn) {
        emit(node, Op::Return, result);
    } else if (enclosures_.empty()) {
        failMisplaced(node.text, node.span);
    } else {
        (node.kind == Syntax::Break ? enclosures_.back().breaks : enclosures_.back().continues)
            .push_back(emit(node, Op::Jump));
    }
    enclosures_.insert(enclosures_.end(), left.rbegin(), left.rend());
    handler_ = handler;
}

void Compiler::raise(const Node& node) {
    std::optional<Register> exception;
    for (const Enclosure& each : enclosures_) {
        exception = each.exception ? each.exception : exception;
    }
    if (!node[0].isAbsent()) {
        exception = evaluate(node[0]);
    }
    if (!exception) {
        refuse("raise", node.span);
    }
    if (node.children.size() > 1) {
        evaluate(node[1]); // The cause, which only a traceback would show.
    }
    emit(node, Op::Raise, *exception);
}

void Compiler::assertion(const Node& node) {
    Jumps holds;
    branch(node[0], true, holds);
    const Register first = temporaries(node, 3);
    emit(node, Op::Move, first,
         constant(node, {Kind::Class, static_cast<int>(Error::AssertionError)}));
    if (!node[1].isAbsent()) {
        emit(node, Op::Move, first + 1, constant(node, {}));
        evaluateInto(node[1], static_cast<Register>(first + 2));
        emit(node, Op::Call, first, first, 1);
    }
    emit(node, Op::Raise, first);
    land(holds);
}

/// Only the names that the program mentions become globals.
void Compiler::importAll(const Node& node) {
    const Kind module = moduleNamed(node.text, node.span);
    const Library& library = *builder_.program.library;
    for (std::uint32_t i = 0; i < library.all().size(); ++i) {
        const Builtin& builtin = library.all()[i];
        if (builtin.owner == module && builder_.scopes.isUsed(builtin.name)) {
            emit(node, Op::StoreGlobal, constant(node, library.valueAt(i)), 0, 0,
                 builder_.global(builtin.name));
        }
    }
}

int Compiler::newHandler(const Node& node) {
    code_.handlers.push_back({0, temporaries(node)});
    return static_cast<int>(code_.handlers.size()) - 1;
}

void Compiler::cleanUp(const Node& node) {
    if (node.kind == Syntax::Name) {
        store(node, constant(node, {}));
    } else {
        optionalBlock(node);
    }
}

/// Compiles a body so that the clean-up runs however the body ends.
void Compiler::guarded(const Node& body, const Node& cleanUp, std::optional<Register> exception,
                       void (Compiler::*compileBody)(const Node&)) {
    const int handler = newHandler(body);
    const int outer = std::exchange(handler_, handler);
    enclosures_.push_back({.cleanUp = &cleanUp, .outerHandler = outer, .exception = exception});
    (this->*compileBody)(body);
    enclosures_.pop_back();
    handler_ = outer;
    this->cleanUp(cleanUp);
    const int done = emit(body, Op::Jump);
    code_.handlers[handler].start = here();
    enclosures_.push_back({.exception = code_.handlers[handler].exception});
    this->cleanUp(cleanUp);
    enclosures_.pop_back();
    emit(body, Op::Raise, code_.handlers[handler].exception);
    land({done});
}

void Compiler::tryExcept(const Node& node) {
    const int handler = newHandler(node);
    const Register exception = code_.handlers[handler].exception;
    const int outer = std::exchange(handler_, handler);
    optionalBlock(node[0]);
    handler_ = outer;
    optionalBlock(node[1]);
    Jumps done{emit(node, Op::Jump)};
    code_.handlers[handler].start = here();
    for (const Node& clause : std::span(node.children).subspan(3)) {
        Jumps otherwise;
        if (!clause[0].isAbsent()) {
            const Register matches = temporaries(clause);
            emit(clause[0], Op::Matches, matches, exception, evaluate(clause[0]));
            otherwise.push_back(emit(clause, Op::IfTrue, 0, matches));
        }
        if (!clause[1].isAbsent()) {
            store(clause[1], exception);
        }
        guarded(clause[2], clause[1], exception, &Compiler::optionalBlock);
        done.push_back(emit(clause, Op::Jump));
        land(otherwise);
    }
    emit(node, Op::Raise, exception);
    land(done);
}

} // namespace simcore::python
