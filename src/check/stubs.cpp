#include "check/stubs.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace stillwell::check {
namespace {

constexpr std::string_view stubsHead = R"(---@meta
-- Stillwell's script API, for the Lua language server. Written by `stillwell bindings --stubs`.
-- The signatures are the Coney project's (CC-BY-SA-4.0).

---Names a human, a flag or another thing in the world.
---@alias handle integer

---A vector has x, y, z and w; a quaternion has i, j, k and r.
---@class GameObject
---@field x number
---@field y number
---@field z number
---@field w number
---@field i number
---@field j number
---@field k number
---@field r number

---Functions that the original lacks.
Dev = {}
)";

std::string_view annotatedType(bindings::ValueType type) {
    // In the order of ValueType.
    constexpr std::array<std::string_view, 8> names{"number", "number",          "number", "handle",
                                                    "number", "boolean|integer", "string", "GameObject"};
    return names[static_cast<std::size_t>(type)];
}

std::string annotatedType(const bindings::Parameter& parameter) {
    return fmt::format("{}{}", annotatedType(parameter.type), parameter.tableLength > 0 ? "[]" : "");
}

/// A name that every Lua takes for a parameter.
std::string stubName(const bindings::Parameter& parameter) {
    static const auto reserved = splitWords("and break do else elseif end false for function goto if in local nil not "
                                            "or repeat return then true until while");
    return fmt::format("{}{}", parameter.name, std::ranges::count(reserved, parameter.name) > 0 ? "_" : "");
}

std::string parameterLine(const bindings::Signature& signature, const bindings::Parameter& parameter) {
    const std::string note = namesCallback(signature, parameter) ? " # The name of a global function"
                             : parameter.tableLength > 0         ? fmt::format(" # {} elements", parameter.tableLength)
                             : parameter.fallback                ? fmt::format(" # {} if left off", *parameter.fallback)
                                                                 : "";
    return fmt::format("---@param {}? {}{}\n", stubName(parameter), annotatedType(parameter), note);
}

/// A second form is a second definition, which the language server takes as an overload.
std::string formStub(const KnownBinding& binding, const bindings::Form& form, std::string_view description) {
    std::string stub = binding.missing ? "\n---Not implemented in Stillwell: a call does nothing.\n---@deprecated\n"
                                       : fmt::format("\n---{}\n", description);
    std::vector<std::string> names;
    for (const bindings::Parameter& parameter : form.parameters) {
        stub += parameterLine(*binding.signature, parameter);
        names.push_back(stubName(parameter));
    }
    if (form.result) {
        stub += fmt::format("---@return {}\n", annotatedType(*form.result));
    }
    return stub + fmt::format("function {}({}) end\n", binding.signature->name, fmt::join(names, ", "));
}

} // namespace

std::string editorStubs(const Vocabulary& vocabulary, std::string_view descriptions) {
    std::map<std::string_view, std::string_view> described;
    for (const auto& [number, line] : statementLines(descriptions, "").value_or(std::vector<TextLine>{})) {
        if (const std::size_t colon = line.find(": "); colon != std::string_view::npos) {
            described[line.substr(0, colon)] = trimmed(line.substr(colon + 1));
        }
    }
    std::string stubs(stubsHead);
    for (const auto& [name, binding] : vocabulary.bindings) {
        for (const bindings::Form& form : binding.signature->forms) {
            stubs += formStub(binding, form, described[name]);
        }
    }
    stubs += "\n-- Lua 4.0's libraries, and the engine's other globals.\n";
    for (const std::string& name : vocabulary.globals) {
        if (!vocabulary.bindings.contains(name) && name != "Dev" && name != "true" && name != "false") {
            stubs += fmt::format("\n---@type any\n{} = nil\n", name);
        }
    }
    return stubs;
}

} // namespace stillwell::check
