#pragma once

#include "bindings/table/binding_table.h"

namespace stillwell::bindings {

/// Adds to one of the maps of `game::Definitions`, or changes an entry.
template <typename Map, typename Key>
Result<> define(Map& definitions, const Key& key, typename Map::mapped_type definition) {
    if (definitions.size() >= game::Definitions::mostOfAKind && !definitions.contains(key)) {
        return fail("{} of these are declared, which is the most", definitions.size());
    }
    definitions[typename Map::key_type(key)] = std::move(definition);
    return {};
}

} // namespace stillwell::bindings
