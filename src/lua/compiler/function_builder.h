#pragma once

#include "lua/bytecode/prototype.h"
#include "lua/compiler/syntax_tree.h"

#include <optional>
#include <vector>

namespace stillwell::lua {

/// Forward jumps that wait for the same target. They are chained through their own offsets.
struct Jumps {
    int latest = -1;

    [[nodiscard]] bool empty() const { return latest < 0; }
};

/// What the functions of one script share while they are generated.
struct Compilation {
    /// Where a symbol was last made a constant.
    struct ConstantUse {
        int function = 0;
        int index = 0;
    };

    std::vector<ConstantUse> constants; ///< By Symbol::id.
    int functionCount = 0;
    int syntaxDepth = 0;
};

/// The bookkeeping for one function: its code, stack depth, constants, locals and upvalues. Throws SyntaxError.
class FunctionBuilder {
public:
    FunctionBuilder(Compilation& compilation, FunctionBuilder* enclosing, int lineDefined);

    /// The line of the instructions that follow.
    void setLine(int line) { line_ = line; }
    void emit(StackInstruction instruction);
    void emit(Opcode opcode, int u = 0) { emit(StackInstruction::withU(opcode, u)); }
    void emit(Opcode opcode, int a, int b);
    /// Pushes nils or pops, until `depth` slots are in use.
    void adjustTo(int depth);
    [[nodiscard]] int pc() const { return static_cast<int>(function_.code.size()); }
    [[nodiscard]] int depth() const { return depth_; }
    /// For code that follows a jump, and so is reached from elsewhere.
    void assumeDepth(int depth) { depth_ = depth; }

    void jumpForward(Opcode opcode, Jumps& jumps);
    void land(Jumps jumps) { aim(jumps, pc()); }
    void aim(Jumps jumps, int target);
    void jumpBack(Opcode opcode, int target) { emit(StackInstruction::withS(opcode, target - pc() - 1)); }

    int stringConstant(const Symbol& symbol);
    int numberConstant(double number);
    int addFunction(Prototype function);

    /// Names the next slot. A hidden local has a name but no symbol.
    void declareLocal(const Symbol* symbol, std::string_view name);
    void declareLocal(const Symbol& symbol) { declareLocal(&symbol, symbol.text); }
    void declareParameters(const Node& parameters);
    /// Ends the scope of all but the first `count` locals.
    void forgetLocals(int count);
    [[nodiscard]] int localCount() const { return static_cast<int>(locals_.size()); }
    /// The slot of the local with this name, or nothing for a global.
    [[nodiscard]] std::optional<int> resolve(const Node& name) const;
    int upvalueIndex(const Node& upvalue);
    /// The nodes that first named each upvalue.
    [[nodiscard]] const std::vector<const Node*>& upvalues() const { return upvalues_; }

    Prototype finish();

private:
    struct ActiveLocal {
        const Symbol* symbol;
        std::size_t record; ///< In Prototype::locals.
    };

    [[nodiscard]] std::optional<int> findLocal(const Symbol* symbol) const;
    [[nodiscard]] bool isOuterLocal(const Symbol* symbol) const;
    void checkLimit(std::size_t count, int limit, const char* what) const;

    Compilation& compilation_;
    FunctionBuilder* enclosing_;
    int id_;
    int nesting_;
    Prototype function_;
    std::vector<ActiveLocal> locals_;
    std::vector<const Node*> upvalues_;
    int depth_ = 0;
    int line_;
};

} // namespace stillwell::lua
