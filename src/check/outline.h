#pragma once

#include "lua/compiler/syntax_tree.h"

#include <optional>
#include <vector>

namespace stillwell::check {

using lua::Node;
using lua::Syntax;

struct GlobalRead {
    const Node* name = nullptr;
    bool testsPresence = false; ///< As in `if Name then`, `Name or {}` and `Name == nil`.
};

struct Store {
    const Node* table = nullptr; ///< Null in a constructor.
    const Node* key = nullptr;
    const Node* value = nullptr; ///< Null if it comes from a call's further results, or is missing.
};

/// What the rules need of one script, with its scopes resolved. It points into the script's tree.
struct Outline {
    std::vector<GlobalRead> reads;
    std::vector<std::string_view> testedFields;
    std::vector<Store> globalStores; ///< Their keys are Names.
    std::vector<Store> fieldStores;
    std::vector<const Node*> calls;
    std::vector<const Node*> taggedStrings; ///< Literals that hold a '<'.
    std::vector<const Node*> globalNames;   ///< Sorted, for `globalName`.

    /// The global's name, if the expression is one.
    [[nodiscard]] std::optional<std::string_view> globalName(const Node& expression) const;
    /// The number that a binding would read, if the expression is a number, nil or `false`.
    [[nodiscard]] std::optional<double> constant(const Node& expression) const;
};

Outline outlineOf(const lua::SyntaxTree& tree);

/// The text of a string literal.
inline std::optional<std::string_view> literalText(const Node* node) {
    return node != nullptr && node->kind == Syntax::String ? std::optional(node->symbol->text) : std::nullopt;
}

} // namespace stillwell::check
