#pragma once

#include "content/disc/archive/entry_kind.h"

#include <vector>

namespace stillwell::content::disc {

/// The texture dictionaries in an entry of any kind, each as a reader that stands at its start. Throws Damage.
std::vector<ByteReader> dictionariesIn(const ByteReader& entry, EntryKind kind);

} // namespace stillwell::content::disc
