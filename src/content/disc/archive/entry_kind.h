#pragma once

#include "content/disc/byte_reader.h"

namespace stillwell::content::disc {

enum class EntryKind : std::uint8_t {
    Pack,
    Resource,
    Scene,
    WorldPart,     ///< .sec
    World,         ///< .wld
    WorldManifest, ///< .mem
    Script,
    ObjectList,
    SoundBank,
    SoundBankIndex,
    Bitmap,
    FontMetrics,
    Icon,
    Unknown,
};

/// Most entries have no known name, so their kind is told from their shape.
EntryKind kindOf(const ByteReader& entry);

/// One word: "pack", "script"...
std::string_view nameOf(EntryKind kind);

} // namespace stillwell::content::disc
