#pragma once

#include "game/game.h"

namespace stillwell::game {

/// The indices of the unlockables for which `matches` holds.
template <typename Matches>
std::vector<int> findUnlockables(const Game& game, Matches matches) {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(game.catalogue.unlockables); ++index) {
        if (const Unlockable& record = game.catalogue.unlockables[index]; record.defined && matches(record)) {
            found.push_back(index);
        }
    }
    // Callers look each one up in the profile.
    constexpr std::size_t costOfEachFound = 40;
    game.charge(game.catalogue.unlockables.size() + found.size() * costOfEachFound);
    return found;
}

inline bool isUnlocked(const Game& game, int index) {
    return game.profiles.active.unlocked.contains(index);
}

/// The first one of that type and data.
std::optional<int> findUnlockable(const Game& game, std::uint32_t type, std::uint32_t data);
/// True unless the table holds it and it is still locked, so that a mod need list only what it locks.
bool isOnOffer(const Game& game, UnlockType type, int id);
bool isLevelComplete(const Game& game, std::uint32_t level);

} // namespace stillwell::game
