#include "lua/compiler/function_builder.h"

#include "lua/bytecode/stack_effect.h"

#include <fmt/core.h>

#include <algorithm>

namespace stillwell::lua {

FunctionBuilder::FunctionBuilder(Compilation& compilation, FunctionBuilder* enclosing, int lineDefined)
    : compilation_(compilation), enclosing_(enclosing), id_(++compilation.functionCount),
      nesting_(enclosing != nullptr ? enclosing->nesting_ + 1 : 0), line_(lineDefined) {
    checkLimit(nesting_, maxFunctionNesting, "functions around it");
    function_.lineDefined = lineDefined;
    constexpr std::size_t usualLength = 32;
    function_.code.reserve(usualLength);
    function_.lines.reserve(usualLength);
    function_.strings.reserve(usualLength / 4);
}

void FunctionBuilder::checkLimit(std::size_t count, int limit, const char* what) const {
    if (count > static_cast<std::size_t>(limit)) [[unlikely]] {
        throw SyntaxError{line_, fmt::format("a function may have at most {} {}; split it up", limit, what)};
    }
}

void FunctionBuilder::emit(StackInstruction instruction) {
    const StackEffect effect = stackEffect(instruction, depth_);
    depth_ += effect.left - effect.taken;
    function_.stackSlots = std::max(function_.stackSlots, depth_);
    function_.code.push_back(instruction);
    function_.lines.push_back(line_);
    checkLimit(depth_, maxStackSlots, "values in use at once");
    checkLimit(function_.code.size(), StackInstruction::maxS, "instructions");
}

void FunctionBuilder::emit(Opcode opcode, int a, int b) {
    checkLimit(a, StackInstruction::maxA, opcode == Opcode::Closure ? "functions in it" : "batches in a list");
    emit(StackInstruction::withAB(opcode, a, b));
}

void FunctionBuilder::adjustTo(int depth) {
    if (depth != depth_) {
        emit(depth > depth_ ? Opcode::PushNil : Opcode::Pop, std::abs(depth - depth_));
    }
}

void FunctionBuilder::jumpForward(Opcode opcode, Jumps& jumps) {
    emit(StackInstruction::withS(opcode, jumps.latest));
    jumps.latest = pc() - 1;
}

void FunctionBuilder::aim(Jumps jumps, int target) {
    for (int at = jumps.latest; at >= 0;) {
        StackInstruction& jump = function_.code[at];
        const int earlier = jump.s();
        jump = StackInstruction::withS(jump.opcode(), target - at - 1);
        at = earlier;
    }
}

int FunctionBuilder::stringConstant(const Symbol& symbol) {
    Compilation::ConstantUse& use = compilation_.constants[symbol.id];
    if (use.function != id_) {
        use = {.function = id_, .index = static_cast<int>(function_.strings.size())};
        function_.strings.emplace_back(symbol.text);
    }
    return use.index;
}

int FunctionBuilder::numberConstant(double number) {
    // Sharing only saves space, so a short look back is enough.
    constexpr std::ptrdiff_t lookBack = 20;
    std::vector<double>& numbers = function_.numbers;
    const auto found = std::find(numbers.end() - std::min(lookBack, std::ssize(numbers)), numbers.end(), number);
    const auto index = static_cast<int>(found - numbers.begin());
    if (found == numbers.end()) {
        numbers.push_back(number);
    }
    return index;
}

int FunctionBuilder::addFunction(Prototype function) {
    function_.functions.push_back(std::move(function));
    return static_cast<int>(function_.functions.size()) - 1;
}

void FunctionBuilder::declareLocal(const Symbol* symbol, std::string_view name) {
    locals_.push_back({symbol, function_.locals.size()});
    function_.locals.push_back({.name = std::string(name), .firstPc = pc()});
    checkLimit(locals_.size(), maxLocals, "locals in scope");
}

void FunctionBuilder::declareParameters(const Node& parameters) {
    for (const Node& parameter : parameters) {
        declareLocal(*parameter.symbol);
        function_.isVararg = parameter.kind == Syntax::Ellipsis;
    }
    function_.stackSlots = depth_ = localCount();
    function_.parameterCount = depth_ - (function_.isVararg ? 1 : 0);
    checkLimit(function_.parameterCount, maxParameters, "parameters");
}

void FunctionBuilder::forgetLocals(int count) {
    for (; localCount() > count; locals_.pop_back()) {
        function_.locals[locals_.back().record].endPc = pc();
    }
}

std::optional<int> FunctionBuilder::findLocal(const Symbol* symbol) const {
    for (int slot = localCount() - 1; slot >= 0; --slot) {
        if (locals_[slot].symbol == symbol) {
            return slot;
        }
    }
    return std::nullopt;
}

bool FunctionBuilder::isOuterLocal(const Symbol* symbol) const {
    return enclosing_ != nullptr && (enclosing_->findLocal(symbol) || enclosing_->isOuterLocal(symbol));
}

std::optional<int> FunctionBuilder::resolve(const Node& name) const {
    const std::optional<int> slot = findLocal(name.symbol);
    if (!slot && isOuterLocal(name.symbol)) {
        throw SyntaxError{name.line,
                          fmt::format("'{0}' is a local of an outer function; the function directly inside that "
                                      "one can read a copy of it as %{0}",
                                      name.symbol->text)};
    }
    return slot;
}

int FunctionBuilder::upvalueIndex(const Node& upvalue) {
    if (enclosing_ == nullptr || findLocal(upvalue.symbol)) {
        throw SyntaxError{upvalue.line,
                          fmt::format("%{0} needs '{0}' to be outside the function; leave out the '%', or "
                                      "for a remainder use mod(a, b)",
                                      upvalue.symbol->text)};
    }
    const auto found = std::ranges::find(upvalues_, upvalue.symbol, [](const Node* node) { return node->symbol; });
    const auto index = static_cast<int>(found - upvalues_.begin());
    if (found == upvalues_.end()) {
        upvalues_.push_back(&upvalue);
        checkLimit(upvalues_.size(), maxUpvalues, "upvalues");
    }
    return index;
}

Prototype FunctionBuilder::finish() {
    emit(Opcode::End);
    forgetLocals(0);
    return std::move(function_);
}

} // namespace stillwell::lua
