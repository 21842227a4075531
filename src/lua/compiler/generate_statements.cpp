#include "lua/compiler/compiler.h"
#include "lua/compiler/generator.h"

namespace stillwell::lua {

Prototype Generator::body(const Node& block) {
    for (const Node& node : block) {
        statement(node);
    }
    code_.setLine(block.line);
    return code_.finish();
}

void Generator::statement(const Node& node) {
    code_.setLine(node.line);
    switch (node.kind) {
    case Syntax::Block: return block(node);
    case Syntax::Local: return localStatement(node);
    case Syntax::Assign: return assignment(node);
    case Syntax::If: return ifStatement(node);
    case Syntax::While:
    case Syntax::Repeat: return conditionalLoop(node);
    case Syntax::NumericFor:
    case Syntax::TableFor: return forLoop(node);
    case Syntax::Return: return returnStatement(node);
    case Syntax::Break: return breakStatement(node);
    default: return call(node, 0);
    }
}

void Generator::block(const Node& node) {
    const SyntaxDepthGuard guard(compilation_.syntaxDepth, node.line);
    const int outerLocals = code_.localCount();
    for (const Node& inner : node) {
        statement(inner);
    }
    code_.adjustTo(outerLocals);
    code_.forgetLocals(outerLocals);
}

void Generator::localStatement(const Node& node) {
    adjustedList(node.child(1), node.first->childCount());
    for (const Node& name : *node.first) {
        code_.declareLocal(*name.symbol);
    }
}

void Generator::assignment(const Node& node) {
    const int start = code_.depth();
    for (const Node& target : *node.first) {
        if (target.kind == Syntax::Index) {
            value(*target.first);
            value(target.child(1));
        } else if (target.kind == Syntax::Upvalue) {
            throw SyntaxError{target.line, "an upvalue is a copy, and cannot be assigned; keep the value in a table"};
        } else if (target.isCall()) {
            throw SyntaxError{target.line, "a call cannot be assigned to"};
        }
    }
    adjustedList(node.child(1), node.first->childCount());
    store(node.first->first, start);
    code_.adjustTo(start);
}

/// Pops values into `target` and those after it, the last first. The next table and key lie at `tableSlot`.
void Generator::store(const Node* target, int tableSlot) {
    const bool isIndexed = target->kind == Syntax::Index;
    if (target->next != nullptr) {
        store(target->next, tableSlot + (isIndexed ? 2 : 0));
    }
    code_.setLine(target->line);
    if (isIndexed) {
        const int fromTop = code_.depth() - tableSlot;
        code_.emit(Opcode::SetTable, fromTop, fromTop == 3 ? 3 : 1);
    } else if (const std::optional<int> slot = code_.resolve(*target)) {
        code_.emit(Opcode::SetLocal, *slot);
    } else {
        code_.emit(Opcode::SetGlobal, code_.stringConstant(*target->symbol));
    }
}

void Generator::ifStatement(const Node& node) {
    Jumps done;
    const Node* part = node.first;
    for (; part != nullptr && part->kind != Syntax::Block; part = part->next->next) {
        Jumps otherwise;
        jumpIf(false, *part, otherwise);
        block(*part->next);
        if (part->next->next != nullptr) {
            code_.jumpForward(Opcode::Jmp, done);
        }
        code_.land(otherwise);
    }
    if (part != nullptr) {
        block(*part);
    }
    code_.land(done);
}

void Generator::conditionalLoop(const Node& node) {
    loops_.push_back({.depth = code_.depth()});
    const int start = code_.pc();
    Jumps whenFalse;
    if (node.kind == Syntax::While) {
        jumpIf(false, *node.first, whenFalse);
        block(node.child(1));
        code_.setLine(node.line);
        code_.jumpBack(Opcode::Jmp, start);
        code_.land(whenFalse);
    } else {
        block(*node.first);
        jumpIf(false, node.child(1), whenFalse);
        code_.aim(whenFalse, start);
    }
    code_.land(loops_.back().breaks);
    loops_.pop_back();
}

void Generator::forLoop(const Node& node) {
    const bool numeric = node.kind == Syntax::NumericFor;
    const int outerLocals = code_.localCount();
    loops_.push_back({.depth = outerLocals});
    const Node* part = &node.child(numeric ? 1 : 2);
    for (; part->kind != Syntax::Block; part = part->next) {
        value(*part);
    }
    code_.setLine(node.line);
    code_.jumpForward(numeric ? Opcode::ForPrep : Opcode::LForPrep, loops_.back().breaks);
    if (numeric) {
        code_.declareLocal(*node.first->symbol);
        code_.declareLocal(nullptr, "(limit)");
        code_.declareLocal(nullptr, "(step)");
    } else {
        code_.declareLocal(nullptr, "(table)");
        code_.declareLocal(*node.first->symbol);
        code_.declareLocal(*node.child(1).symbol);
    }
    const int start = code_.pc();
    block(*part);
    code_.setLine(node.line);
    code_.jumpBack(numeric ? Opcode::ForLoop : Opcode::LForLoop, start);
    code_.forgetLocals(outerLocals);
    code_.land(loops_.back().breaks);
    loops_.pop_back();
}

void Generator::returnStatement(const Node& node) {
    const int start = code_.depth();
    for (const Node& result : node) {
        if (result.next == nullptr && result.isCall()) {
            const int slot = code_.depth();
            calleeAndArguments(result);
            code_.emit(Opcode::TailCall, slot, start);
            return;
        }
        value(result);
    }
    code_.emit(Opcode::Return, start);
}

void Generator::breakStatement(const Node& node) {
    if (loops_.empty()) {
        throw SyntaxError{node.line, "'break' is outside any loop"};
    }
    const int depth = code_.depth();
    code_.adjustTo(loops_.back().depth);
    code_.jumpForward(Opcode::Jmp, loops_.back().breaks);
    code_.assumeDepth(depth);
}

Result<Program> generate(const SyntaxTree& tree, std::string_view file) {
    try {
        Compilation compilation{.constants = std::vector<Compilation::ConstantUse>(tree.symbolCount)};
        return Program{.file = std::string(file), .main = Generator(compilation, nullptr, 0).body(*tree.block)};
    } catch (const SyntaxError& error) {
        return fail("{}:{}: {}", file, error.line, error.cause);
    }
}

} // namespace stillwell::lua
