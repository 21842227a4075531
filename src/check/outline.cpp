#include "check/outline.h"

#include <algorithm>

namespace stillwell::check {
namespace {

bool isVariable(const Node& node) {
    return node.kind == Syntax::Name || node.kind == Syntax::Upvalue;
}

class Outliner {
public:
    explicit Outliner(const lua::SyntaxTree& tree) : localsNamed_(tree.symbolCount) {}

    void visit(const Node& node, bool isTest = false) {
        switch (node.kind) {
        case Syntax::Name:
        case Syntax::Upvalue: read(node, isTest); break;
        case Syntax::String: noteString(node); break;
        case Syntax::Index: index(node, isTest); break;
        case Syntax::Assign: assign(node); break;
        case Syntax::Record: record(node); break;
        case Syntax::Block: scoped(node, nullptr, nullptr); break;
        case Syntax::Function: scoped(node.child(1), node.first->first, nullptr); break;
        case Syntax::NumericFor: loop(node, 1); break;
        case Syntax::TableFor: loop(node, 2); break;
        case Syntax::Local:
            visit(node.child(1));
            declare(node.first->first, nullptr);
            break;
        case Syntax::If:
        case Syntax::While:
        case Syntax::Repeat:
        case Syntax::Not: visitChildren(node, true); break;
        case Syntax::And:
        case Syntax::Or:
            visit(node.child(0), true);
            visit(node.child(1), isTest);
            break;
        case Syntax::Equal:
        case Syntax::NotEqual:
            visitChildren(node, node.child(0).kind == Syntax::Nil || node.child(1).kind == Syntax::Nil);
            break;
        case Syntax::Call:
            outline.calls.push_back(&node);
            visit(*node.first);
            visitFrom(node.first->next, callsType(node));
            break;
        default: visitChildren(node, false);
        }
    }

    Outline outline;

private:
    static bool callsType(const Node& call) { return isVariable(*call.first) && call.first->symbol->text == "type"; }

    void visitChildren(const Node& node, bool areTests) { visitFrom(node.first, areTests); }

    void visitFrom(const Node* node, bool areTests) {
        for (; node != nullptr; node = node->next) {
            visit(*node, areTests);
        }
    }

    void declare(const Node* name, const Node* end) {
        for (; name != end; name = name->next) {
            locals_.push_back(name->symbol->id);
            ++localsNamed_[name->symbol->id];
        }
    }

    /// Visits a block, in which the names from `firstName` up to `endOfNames` are locals.
    void scoped(const Node& block, const Node* firstName, const Node* endOfNames) {
        const std::size_t outer = locals_.size();
        declare(firstName, endOfNames);
        visitChildren(block, false);
        for (; locals_.size() > outer; locals_.pop_back()) {
            --localsNamed_[locals_.back()];
        }
    }

    void loop(const Node& node, int variables) {
        const Node* part = &node.child(variables);
        for (; part->next != nullptr; part = part->next) {
            visit(*part);
        }
        scoped(*part, node.first, &node.child(variables));
    }

    void read(const Node& name, bool isTest) {
        if (localsNamed_[name.symbol->id] == 0) {
            outline.reads.push_back({&name, isTest});
            outline.globalNames.push_back(&name);
        }
    }

    void index(const Node& node, bool isTest) {
        if (const auto field = literalText(node.first->next); field && isTest) {
            outline.testedFields.push_back(*field);
        }
        visitChildren(node, false);
    }

    void noteString(const Node& literal) {
        if (literal.symbol->text.find('<') != std::string_view::npos) {
            outline.taggedStrings.push_back(&literal);
        }
    }

    void assign(const Node& node) {
        const Node* value = node.child(1).first;
        for (const Node& target : node.child(0)) {
            if (target.kind == Syntax::Index) {
                outline.fieldStores.push_back({target.first, target.first->next, value});
                visit(target);
            } else if (isVariable(target) && localsNamed_[target.symbol->id] == 0) {
                outline.globalStores.push_back({nullptr, &target, value});
            }
            value = value != nullptr ? value->next : nullptr;
        }
        visit(node.child(1));
    }

    void record(const Node& node) {
        for (const Node* key = node.first; key != nullptr; key = key->next->next) {
            outline.fieldStores.push_back({nullptr, key, key->next});
        }
        visitChildren(node, false);
    }

    std::vector<std::uint32_t> locals_; ///< The symbols in scope, innermost last.
    std::vector<int> localsNamed_;      ///< By symbol.
};

} // namespace

std::optional<std::string_view> Outline::globalName(const Node& expression) const {
    const bool isGlobal = isVariable(expression) && std::ranges::binary_search(globalNames, &expression);
    return isGlobal ? std::optional(expression.symbol->text) : std::nullopt;
}

std::optional<double> Outline::constant(const Node& expression) const {
    if (expression.kind == Syntax::Nil || globalName(expression) == "false") {
        return 0;
    }
    if (expression.kind == Syntax::Negate && expression.first->kind == Syntax::Number) {
        return -expression.first->number;
    }
    return expression.kind == Syntax::Number ? std::optional(expression.number) : std::nullopt;
}

Outline outlineOf(const lua::SyntaxTree& tree) {
    Outliner outliner(tree);
    outliner.visit(*tree.block);
    std::ranges::sort(outliner.outline.globalNames);
    return std::move(outliner.outline);
}

} // namespace stillwell::check
