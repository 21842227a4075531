#pragma once

#include "ui/menus/player_options.h"

#include <map>
#include <optional>
#include <set>
#include <string>

namespace stillwell::game {

struct LevelResult {
    std::uint32_t bestScore = 0;
    std::uint32_t goal = 0; ///< The most that the level's score categories allowed.
    std::uint32_t seconds = 0;
    STILLWELL_FIELDS(bestScore, goal, seconds)

    bool operator==(const LevelResult&) const = default;
};

/// All that a player keeps from one run to the next.
struct Profile {
    static constexpr int hard = 2;
    static constexpr int hardest = 3;
    static constexpr int flagCount = 128;
    static constexpr int mostUnlockables = 640;

    std::string name;
    int difficulty = 1;
    bool finishedOnHard = false;
    std::uint32_t bank = 0;            ///< Dollars.
    std::set<int> unlocked;            ///< Indices of the unlockables' table.
    std::set<int> unseen;              ///< Those of them that no script has asked about yet.
    std::set<int> flags;               ///< Scripts' own, from 1.
    std::map<int, LevelResult> levels; ///< By level number.
    ui::PlayerOptions options;
    STILLWELL_FIELDS(name, difficulty, finishedOnHard, bank, unlocked, unseen, flags, levels, options)

    bool operator==(const Profile&) const = default;

    [[nodiscard]] LevelResult resultOf(int level) const {
        const auto found = levels.find(level);
        return found == levels.end() ? LevelResult{} : found->second;
    }
};

struct ProfileSlot {
    std::optional<Profile> profile;
    bool damaged = false; ///< Its file is there, but cannot be used.
    STILLWELL_FIELDS(profile, damaged)

    [[nodiscard]] bool used() const { return profile || damaged; }
};

constexpr int profileSlotCount = 6;
using ProfileSlots = std::array<ProfileSlot, profileSlotCount>;

struct Profiles {
    ProfileSlots slots;      ///< As last saved.
    Profile active;          ///< The one in play. Until one is chosen it has no name and no slot, and is not saved.
    std::optional<int> slot; ///< Of `active`.
    STILLWELL_FIELDS(slots, active, slot)
};

} // namespace stillwell::game
