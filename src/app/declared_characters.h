#pragma once

#include "app/script_api.h"
#include "content/library.h"

namespace stillwell::app {

/// The built-in types as a game has them, for tests and benchmarks that make a world with no game round it.
inline const std::vector<CharacterType>& declaredCharacters() {
    static const std::vector<CharacterType> types =
        game::Game::begin({}, std::make_shared<content::Library>(), scriptApi()).value().world.types;
    return types;
}

} // namespace stillwell::app
