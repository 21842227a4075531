#include "lua/compiler/generator.h"

#include <algorithm>
#include <cmath>

namespace stillwell::lua {
namespace {

bool isComparison(const Node& node) {
    return node.kind >= Syntax::NotEqual && node.kind <= Syntax::GreaterOrEqual;
}

bool isAndOr(const Node& node) {
    return node.kind == Syntax::And || node.kind == Syntax::Or;
}

/// Whether the value is found by jumping, and is 1 or nil.
bool isTest(const Node& node) {
    return isComparison(node) || (node.kind == Syntax::Not && (isAndOr(*node.first) || isTest(*node.first)));
}

Opcode comparisonJump(Syntax comparison, bool truth) {
    switch (comparison) {
    case Syntax::NotEqual: return truth ? Opcode::JmpNe : Opcode::JmpEq;
    case Syntax::Equal: return truth ? Opcode::JmpEq : Opcode::JmpNe;
    case Syntax::Less: return truth ? Opcode::JmpLt : Opcode::JmpGe;
    case Syntax::LessOrEqual: return truth ? Opcode::JmpLe : Opcode::JmpGt;
    case Syntax::Greater: return truth ? Opcode::JmpGt : Opcode::JmpLe;
    default: return truth ? Opcode::JmpGe : Opcode::JmpLt;
    }
}

Opcode arithmeticOpcode(Syntax kind) {
    switch (kind) {
    case Syntax::Add: return Opcode::Add;
    case Syntax::Subtract: return Opcode::Sub;
    case Syntax::Multiply: return Opcode::Mult;
    case Syntax::Divide: return Opcode::Div;
    default: return Opcode::Pow;
    }
}

/// A numeral under any minus signs. As in stock Lua, `-0` is a plain zero.
std::optional<double> signedNumeral(const Node& node) {
    if (node.kind == Syntax::Number) {
        return node.number;
    }
    const std::optional<double> inner = node.kind == Syntax::Negate ? signedNumeral(*node.first) : std::nullopt;
    return inner ? 0 - *inner : inner;
}

bool fitsInstruction(double number) {
    return std::abs(number) <= StackInstruction::maxS && number == static_cast<int>(number);
}

} // namespace

void Generator::value(const Node& node) {
    const SyntaxDepthGuard guard(compilation_.syntaxDepth, node.line);
    code_.setLine(node.line);
    switch (node.kind) {
    case Syntax::Nil: return code_.emit(Opcode::PushNil, 1);
    case Syntax::Number: return number(node.number);
    case Syntax::String: return code_.emit(Opcode::PushString, code_.stringConstant(*node.symbol));
    case Syntax::Name: return variable(node);
    case Syntax::Upvalue: return code_.emit(Opcode::PushUpvalue, code_.upvalueIndex(node));
    case Syntax::Index: return index(node);
    case Syntax::Call:
    case Syntax::MethodCall: return call(node, 1);
    case Syntax::Function: return closure(node);
    case Syntax::Table: return constructor(node);
    case Syntax::Concat: return concat(node);
    case Syntax::Add:
    case Syntax::Subtract:
    case Syntax::Multiply:
    case Syntax::Divide:
    case Syntax::Power: return arithmetic(node);
    default: break;
    }
    if (const std::optional<double> numeral = signedNumeral(node)) {
        number(*numeral);
    } else if (isAndOr(node) || isTest(node)) {
        logicalValue(node);
    } else {
        value(*node.first);
        code_.emit(node.kind == Syntax::Not ? Opcode::Not : Opcode::Minus);
    }
}

void Generator::number(double constant) {
    if (fitsInstruction(constant)) {
        code_.emit(StackInstruction::withS(Opcode::PushInt, static_cast<int>(constant)));
    } else {
        code_.emit(constant < 0 ? Opcode::PushNegNum : Opcode::PushNum, code_.numberConstant(std::abs(constant)));
    }
}

void Generator::variable(const Node& name) {
    if (const std::optional<int> slot = code_.resolve(name)) {
        code_.emit(Opcode::GetLocal, *slot);
    } else {
        code_.emit(Opcode::GetGlobal, code_.stringConstant(*name.symbol));
    }
}

void Generator::index(const Node& node) {
    value(*node.first);
    const Node& key = node.child(1);
    code_.setLine(node.line);
    if (key.kind == Syntax::String) {
        code_.emit(Opcode::GetDotted, code_.stringConstant(*key.symbol));
    } else if (const std::optional<int> slot = key.kind == Syntax::Name ? code_.resolve(key) : std::nullopt) {
        code_.emit(Opcode::GetIndexed, *slot);
    } else {
        value(key);
        code_.emit(Opcode::GetTable);
    }
}

void Generator::arithmetic(const Node& node) {
    value(*node.first);
    const Node& right = node.child(1);
    // Scripts can tell: the tag method for `x - 1` is `add`, with -1.
    const bool adds = node.kind == Syntax::Add || node.kind == Syntax::Subtract;
    if (const std::optional<double> numeral = signedNumeral(right); adds && numeral && fitsInstruction(*numeral)) {
        code_.setLine(node.line);
        code_.emit(
            StackInstruction::withS(Opcode::AddI, static_cast<int>(node.kind == Syntax::Add ? *numeral : -*numeral)));
        return;
    }
    value(right);
    code_.setLine(node.line);
    code_.emit(arithmeticOpcode(node.kind));
}

void Generator::concat(const Node& node) {
    const int start = code_.depth();
    const Node* rest = &node;
    for (; rest->kind == Syntax::Concat; rest = &rest->child(1)) {
        value(*rest->first);
    }
    value(*rest);
    code_.setLine(node.line);
    code_.emit(Opcode::Concat, code_.depth() - start);
}

void Generator::closure(const Node& node) {
    Generator inner(compilation_, &code_, node.line);
    inner.code_.declareParameters(*node.first);
    const int function = code_.addFunction(inner.body(node.child(1)));
    for (const Node* upvalue : inner.code_.upvalues()) {
        variable(*upvalue);
    }
    code_.emit(Opcode::Closure, function, static_cast<int>(inner.code_.upvalues().size()));
}

void Generator::constructor(const Node& node) {
    int entries = 0;
    for (const Node& part : node) {
        entries += part.childCount() / (part.kind == Syntax::Record ? 2 : 1);
    }
    code_.emit(Opcode::CreateTable, entries);
    const int start = code_.depth();
    for (const Node& part : node) {
        const bool isRecord = part.kind == Syntax::Record;
        int batch = 0;
        for (const Node& item : part) {
            value(item);
            const int waiting = code_.depth() - start;
            if (item.next != nullptr && waiting < (isRecord ? 2 * recordBatch : listBatch)) {
                continue;
            }
            if (isRecord) {
                code_.emit(Opcode::SetMap, waiting / 2);
            } else {
                code_.emit(Opcode::SetList, batch++, waiting);
            }
        }
    }
}

void Generator::calleeAndArguments(const Node& node) {
    const SyntaxDepthGuard guard(compilation_.syntaxDepth, node.line);
    value(*node.first);
    if (node.kind == Syntax::MethodCall) {
        code_.setLine(node.line);
        code_.emit(Opcode::PushSelf, code_.stringConstant(*node.symbol));
    }
    openList(node.first->next);
    code_.setLine(node.line);
}

void Generator::call(const Node& node, int results) {
    const int slot = code_.depth();
    calleeAndArguments(node);
    code_.emit(Opcode::Call, slot, results);
}

/// Pushes `first` and its siblings. A call at the end keeps all its results.
void Generator::openList(const Node* first) {
    for (const Node* item = first; item != nullptr; item = item->next) {
        if (item->next == nullptr && item->isCall()) {
            call(*item, allResults);
        } else {
            value(*item);
        }
    }
}

/// Pushes exactly `count` values.
void Generator::adjustedList(const Node& list, int count) {
    const int wanted = code_.depth() + count;
    for (const Node& item : list) {
        if (item.next == nullptr && item.isCall()) {
            call(item, std::clamp(wanted - code_.depth(), 0, allResults - 1));
        } else {
            value(item);
        }
    }
    code_.adjustTo(wanted);
}

void Generator::logicalValue(const Node& node) {
    const int start = code_.depth();
    Exits exits;
    const bool leftValue = lastOperand(node, exits);
    if (!exits.needNil.empty() || !exits.needOne.empty()) {
        if (leftValue) {
            code_.jumpForward(Opcode::Jmp, exits.withValue);
        }
        code_.assumeDepth(start);
        code_.land(exits.needNil);
        code_.emit(Opcode::PushNilJmp);
        code_.land(exits.needOne);
        number(1);
    }
    code_.land(exits.withValue);
}

/// True if the code that falls through leaves a value. Otherwise it stands for nil.
bool Generator::lastOperand(const Node& node, Exits& exits) {
    if (isAndOr(node)) {
        exitIf(node.kind == Syntax::Or, *node.first, exits);
        return lastOperand(node.child(1), exits);
    }
    if (isTest(node)) {
        jumpIf(true, node, exits.needOne);
        return false;
    }
    value(node);
    return true;
}

/// Leaves the whole expression with the node's value if that has this truth, and otherwise goes on with none.
void Generator::exitIf(bool truth, const Node& node, Exits& exits) {
    const SyntaxDepthGuard guard(compilation_.syntaxDepth, node.line);
    if (isAndOr(node)) {
        Jumps skip;
        if (truth == (node.kind == Syntax::Or)) {
            exitIf(truth, *node.first, exits);
        } else {
            jumpIf(!truth, *node.first, skip);
        }
        exitIf(truth, node.child(1), exits);
        code_.land(skip);
    } else if (isComparison(node) || node.kind == Syntax::Not) {
        jumpIf(truth, node, truth ? exits.needOne : exits.needNil);
    } else {
        value(node);
        code_.jumpForward(truth ? Opcode::JmpOnT : Opcode::JmpOnF, exits.withValue);
    }
}

void Generator::jumpIf(bool truth, const Node& node, Jumps& jumps) {
    const SyntaxDepthGuard guard(compilation_.syntaxDepth, node.line);
    if (isAndOr(node)) {
        Jumps skip;
        const bool decides = node.kind == Syntax::Or;
        jumpIf(decides, *node.first, truth == decides ? jumps : skip);
        jumpIf(truth, node.child(1), jumps);
        code_.land(skip);
    } else if (node.kind == Syntax::Not) {
        jumpIf(!truth, *node.first, jumps);
    } else if (isComparison(node)) {
        value(*node.first);
        value(node.child(1));
        code_.setLine(node.line);
        code_.jumpForward(comparisonJump(node.kind, truth), jumps);
    } else {
        value(node);
        code_.jumpForward(truth ? Opcode::JmpT : Opcode::JmpF, jumps);
    }
}

} // namespace stillwell::lua
