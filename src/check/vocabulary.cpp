#include "check/vocabulary.h"

#include "bindings/table/binding_table.h"

namespace stillwell::check {

Vocabulary::Vocabulary(const bindings::BindingTable& table) : globals{"true", "false", "Player1"} {
    for (const bindings::Binding& binding : table.bindings()) {
        bindings[binding.signature.name] = {&binding.signature, binding.status == bindings::Status::Missing};
    }
    lua::State fresh;
    table.install(fresh);
    for (const lua::TableEntry& global : fresh.entries(fresh.globals())) {
        globals.emplace(fresh.text(global.key));
    }
    // Lua calls these if a script sets them.
    globals.insert({"_ALERT", "_ERRORMESSAGE"});
}

bool namesCallback(const bindings::Signature& signature, const bindings::Parameter& parameter) {
    const std::string_view name = parameter.name;
    const bool namesEvent = name.size() > 2 && name.starts_with("on") && name[2] >= 'A' && name[2] <= 'Z';
    return parameter.type == bindings::ValueType::String && parameter.tableLength == 0 &&
           (namesEvent || name.starts_with("callback") || name.ends_with("Fn") || name == "fn" || name == "handler" ||
            (name == "name" && signature.name.ends_with("Callback")));
}

} // namespace stillwell::check
