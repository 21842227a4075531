#pragma once

#include "assets/content.h"
#include "game/profile/profile.h"
#include "sim/start.h"

namespace stillwell::game {

/// In the order of the numbers that scripts know them by.
enum class Language : std::uint8_t { English, Spanish, French, Italian, German };
constexpr std::array<std::string_view, 5> languageCodes{"en", "es", "fr", "it", "de"};

/// All that a game begins from. After this, only pads and edits change it.
struct Start {
    std::string level = "sandbox"; ///< Empty boots through the legal screen to the front end.
    int checkpoint = 1;
    Language language = Language::English;
    sim::StartOptions world;         ///< Its spawn, pose and brawl apply in `level` only.
    std::vector<ScriptFile> scripts; ///< Run after the level's own, at every level load.
    ProfileSlots profiles;
    bool skipMovies = false;
    bool skipOpeningMovie = false; ///< The intro of `level`, at its first load: a scripted run counts from play.
};

} // namespace stillwell::game
