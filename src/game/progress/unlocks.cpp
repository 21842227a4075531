#include "game/progress/unlocks.h"

namespace stillwell::game {

std::optional<int> findUnlockable(const Game& game, std::uint32_t type, std::uint32_t data) {
    const auto found = findUnlockables(game, [&](const Unlockable& record) {
        return static_cast<std::uint32_t>(record.type) == type && record.data == data;
    });
    return found.empty() ? std::nullopt : std::optional(found.front());
}

bool isOnOffer(const Game& game, UnlockType type, int id) {
    const auto index = findUnlockable(game, static_cast<std::uint32_t>(type), static_cast<std::uint32_t>(id));
    return !index || isUnlocked(game, *index);
}

bool isLevelComplete(const Game& game, std::uint32_t level) {
    const auto found = findUnlockables(
        game, [&](const Unlockable& record) { return record.level == level && record.group == 0 && record.item == 0; });
    return !found.empty() && isUnlocked(game, found.front());
}

} // namespace stillwell::game
