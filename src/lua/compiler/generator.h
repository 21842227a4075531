#pragma once

#include "lua/compiler/function_builder.h"

namespace stillwell::lua {

/// Turns the syntax of one function into stack code. Throws SyntaxError.
class Generator {
public:
    Generator(Compilation& compilation, FunctionBuilder* enclosing, int lineDefined)
        : compilation_(compilation), code_(compilation, enclosing, lineDefined) {}

    Prototype body(const Node& block);

private:
    /// The jumps out of an `and` or `or` whose value is wanted.
    struct Exits {
        Jumps withValue;
        Jumps needNil; ///< These two come from tests that leave no value.
        Jumps needOne;
    };

    struct Loop {
        int depth;
        Jumps breaks;
    };

    // generate_expressions.cpp
    void value(const Node& node);
    void number(double constant);
    void variable(const Node& name);
    void index(const Node& node);
    void arithmetic(const Node& node);
    void concat(const Node& node);
    void closure(const Node& node);
    void constructor(const Node& node);
    void call(const Node& node, int results);
    void calleeAndArguments(const Node& node);
    void openList(const Node* first);
    void adjustedList(const Node& list, int count);
    void logicalValue(const Node& node);
    bool lastOperand(const Node& node, Exits& exits);
    void exitIf(bool truth, const Node& node, Exits& exits);
    void jumpIf(bool truth, const Node& node, Jumps& jumps);

    // generate_statements.cpp
    void statement(const Node& node);
    void block(const Node& node);
    void localStatement(const Node& node);
    void assignment(const Node& node);
    void store(const Node* target, int tableSlot);
    void ifStatement(const Node& node);
    void conditionalLoop(const Node& node);
    void forLoop(const Node& node);
    void returnStatement(const Node& node);
    void breakStatement(const Node& node);

    Compilation& compilation_;
    FunctionBuilder code_;
    std::vector<Loop> loops_;
};

} // namespace stillwell::lua
