#pragma once

#include "bindings/topics.h"
#include "content/builtin/embedded.h"

namespace stillwell::app {

/// The program's one table of bindings.
inline const bindings::BindingTable& scriptApi() {
    static const auto table = bindings::makeBindingTable(content::embeddedFile("bindings.txt").value());
    return table;
}

} // namespace stillwell::app
