#pragma once

#include "assets/character_type.h"
#include "base/result.h"

#include <string_view>
#include <vector>

namespace stillwell::content {

/// Reads a file like data/characters.txt. `file` is the place that errors give.
Result<std::vector<CharacterType>> parseCharacters(std::string_view text, std::string_view file);

/// The types of data/characters.txt, read on first use and kept for the life of the program.
const std::vector<CharacterType>& builtinCharacters();

} // namespace stillwell::content
