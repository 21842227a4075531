#pragma once

#include "assets/character_type.h"

#include <vector>

namespace stillwell::content {

/// What the built-in types look like. How they fight is for data/scripts/config_characters.lua to declare.
/// The first is the default, and player 1's.
const std::vector<CharacterType>& builtinCharacters();

} // namespace stillwell::content
