#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace stillwell::content::disc {

/// How the disc names a resource, a list's record or a sound: the CRC-32 of the name as it is spelt.
std::uint32_t nameHash(std::string_view name);

/// How the archive's directory names an entry. Letter case makes no difference.
std::uint32_t entryHash(std::string_view name);

/// The entry in which a model, a texture, a sheet or a character's data is filed.
std::string entryNameOfResource(std::uint32_t resourceHash);

} // namespace stillwell::content::disc
