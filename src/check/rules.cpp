#include "check/rules.h"

namespace stillwell::check {

const KnownBinding* Review::bindingCalledBy(const Node& call) const {
    auto found = vocabulary.bindings.end();
    if (const auto name = outline.globalName(*call.first); name && !definitions.globals.contains(*name)) {
        found = vocabulary.bindings.find(*name);
    } else if (const auto field = globalField(*call.first); field && field->first == "Dev") {
        found = vocabulary.bindings.find(fmt::format("Dev.{}", field->second));
    }
    return found == vocabulary.bindings.end() ? nullptr : &found->second;
}

std::optional<std::pair<std::string_view, std::string_view>> Review::globalField(const Node& node) const {
    if (node.kind != Syntax::Index) {
        return std::nullopt;
    }
    const auto table = outline.globalName(*node.first);
    const auto field = literalText(node.first->next);
    return table && field ? std::optional(std::pair(*table, *field)) : std::nullopt;
}

} // namespace stillwell::check
