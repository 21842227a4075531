#pragma once

#include "bindings/table/signature.h"

#include <map>
#include <set>
#include <string>

namespace stillwell::bindings {
class BindingTable;
}

namespace stillwell::check {

struct KnownBinding {
    const bindings::Signature* signature = nullptr;
    bool missing = false;
};

/// What the engine gives a script before it runs.
struct Vocabulary {
    /// The table must outlive it.
    explicit Vocabulary(const bindings::BindingTable& table);

    std::map<std::string_view, KnownBinding> bindings; ///< Ours are named in full: "Dev.Teleport".
    std::set<std::string, std::less<>> globals;
};

/// Whether a parameter takes the name of a function, to be called later.
bool namesCallback(const bindings::Signature& signature, const bindings::Parameter& parameter);

} // namespace stillwell::check
