#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <string>
#include <string_view>

namespace stillwell::lua {

/// A name or a string literal. There is one Symbol for each distinct text in a tree.
struct Symbol {
    std::string_view text;
    std::uint32_t id = 0;     ///< From 0, without gaps.
    std::uint8_t keyword = 0; ///< The Token that it stands for as a name, if it is reserved.
};

/// Comments list the children.
enum class Syntax : std::uint8_t {
    Nil,
    Number,
    String,
    Name,
    Upvalue,
    Index,      ///< table, key
    Call,       ///< function, arguments...
    MethodCall, ///< object, arguments...; the symbol names the method
    Function,   ///< List of Names, Block
    Table,      ///< at most one List of items and one Record, in either order
    Record,     ///< key, value, key, value...
    List,
    Ellipsis, ///< Ends the parameters of a vararg function.

    // Operators, with their one or two operands.
    Negate,
    Not,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Concat,
    NotEqual,
    Equal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,

    // Statements. A call is one too, and a function statement is an Assign.
    Block,      ///< statements...; its line is that of the word that ends it
    Local,      ///< List of Names, List of values
    Assign,     ///< List of targets, List of values
    If,         ///< condition, Block, condition, Block..., and perhaps a last Block
    While,      ///< condition, Block
    Repeat,     ///< Block, condition
    NumericFor, ///< Name, start, limit, step, Block
    TableFor,   ///< Name, Name, table, Block
    Return,     ///< values...
    Break
};

struct Node {
    Syntax kind = Syntax::Nil;
    int line = 0;
    Node* first = nullptr; ///< Child.
    Node* next = nullptr;  ///< Sibling.
    union {
        const Symbol* symbol = nullptr; ///< Of a String, Name, Upvalue or MethodCall.
        double number;
    };

    [[nodiscard]] const Node& child(int index) const {
        const Node* found = first;
        for (; index > 0; --index) {
            found = found->next;
        }
        return *found;
    }
    [[nodiscard]] int childCount() const {
        int count = 0;
        for (const Node* node = first; node != nullptr; node = node->next) {
            ++count;
        }
        return count;
    }
    [[nodiscard]] bool isCall() const { return kind == Syntax::Call || kind == Syntax::MethodCall; }

    /// Walks the children: `for (const Node& child : node)`.
    struct Iterator {
        const Node* node;

        const Node& operator*() const { return *node; }
        void operator++() { node = node->next; }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] Iterator begin() const { return {first}; }
    [[nodiscard]] static Iterator end() { return {nullptr}; }
};

/// Its symbols may point into the source text, which must outlive it.
struct SyntaxTree {
    std::unique_ptr<std::pmr::monotonic_buffer_resource> memory;
    const Node* block = nullptr;
    std::uint32_t symbolCount = 0;
};

/// Thrown inside the compiler; its entry points turn it into an Error.
struct SyntaxError {
    int line = 0;
    std::string cause;
};

/// How deep blocks and expressions may nest. Each operator of a chain such as `a + b + c` counts as a level.
constexpr int maxSyntaxDepth = 1000;

/// Counts one level of recursion over the syntax for as long as it lives.
class SyntaxDepthGuard {
public:
    SyntaxDepthGuard(int& depth, int line) : depth_(depth) {
        if (++depth_ > maxSyntaxDepth) {
            throw SyntaxError{line,
                              "this is nested more than " + std::to_string(maxSyntaxDepth) + " deep; split it up"};
        }
    }
    SyntaxDepthGuard(const SyntaxDepthGuard&) = delete;
    SyntaxDepthGuard& operator=(const SyntaxDepthGuard&) = delete;
    ~SyntaxDepthGuard() { --depth_; }

private:
    int& depth_;
};

} // namespace stillwell::lua
