#pragma once

#include "game/profile/profile.h"
#include "game/script/definitions.h"

#include <vector>

namespace stillwell::game {

/// A row of the level table.
struct LevelRecord {
    std::string name; ///< "level99"
    int number = 0;
    std::string title;
    std::string mark; ///< What stands before its title in a list: "1", "A".
    std::string area;
    int checkpoints = 0;
    int order = 0; ///< Its place in the story, from 1; 0 keeps it out of the lists.
    int line = 0;  ///< The colour of its area: 1 orange, 2 green, 3 blue, 4 brown.
    STILLWELL_FIELDS(name, number, title, mark, area, checkpoints, order, line)

    /// A story mission, as against the hub, an Armies stage or an arena.
    [[nodiscard]] bool isMission() const;
};

/// What an unlockable's `data` names. Scripts use more types than these.
enum class UnlockType : std::uint8_t { Level, RumbleMode, RumbleArena, RumbleGang, RumbleCharacter };

/// `UM_Unlock(level, group, item)` opens it. Group 0, item 0 is the level's completion; group 1 holds its bonuses.
struct Unlockable {
    bool defined = false;
    std::uint8_t level = 0;
    std::uint8_t group = 0;
    std::uint8_t item = 0;
    UnlockType type = UnlockType::Level;
    std::uint16_t extra = 0;
    std::uint32_t data = 0;
    STILLWELL_FIELDS(defined, level, group, item, type, extra, data)
};

/// The numbers that scripts know them by.
enum class RumblePlayers : std::uint8_t { Versus = 1, Cooperative = 2, One = 3 };

using Roster = std::array<int, 9>; ///< Character types; the first leads.

struct RumbleMode {
    int id = 0;
    std::string title;
    std::string description;
    std::vector<RumblePlayers> players;
    int sideSize = 1;
    std::array<int, 2> presetTypes{}; ///< When set, they make up the sides, and no gangs are chosen.
    STILLWELL_FIELDS(id, title, description, players, sideSize, presetTypes)
};

struct RumbleGang {
    int id = 0;
    std::string name;
    Roster roster{};
    STILLWELL_FIELDS(id, name, roster)
};

struct RumbleArena {
    int id = 0;             ///< Its level's number.
    std::vector<int> modes; ///< Empty allows every one.
    STILLWELL_FIELDS(id, modes)
};

struct RumbleCharacter {
    int id = 0; ///< His character type.
    std::string name;
    std::string biography;
    STILLWELL_FIELDS(id, name, biography)
};

/// What the Rumble set-up chose last.
struct RumbleMatch {
    RumblePlayers players = RumblePlayers::One;
    int mode = 0;
    int sideSize = 0;
    std::array<RumbleGang, 2> sides;
    bool fromFrontEnd = true;
    STILLWELL_FIELDS(players, mode, sideSize, sides, fromFrontEnd)
};

/// The lists that scripts configure and the screens show. They outlast levels.
struct Catalogue {
    static constexpr std::size_t mostLevels = 128;

    bool preloaded = false; ///< The preload scripts have run.
    std::vector<LevelRecord> levels;
    std::vector<Unlockable> unlockables;
    std::vector<RumbleMode> rumbleModes;
    std::vector<RumbleGang> rumbleGangs;
    std::vector<RumbleArena> rumbleArenas;
    std::vector<RumbleCharacter> rumbleCharacters;
    Definitions definitions;
    STILLWELL_FIELDS(definitions, preloaded, levels, unlockables, rumbleModes, rumbleGangs, rumbleArenas,
                     rumbleCharacters)

    /// Null if the table has no such level.
    [[nodiscard]] const LevelRecord* level(int number) const;
    /// The story's missions, in its order.
    [[nodiscard]] std::vector<const LevelRecord*> missions() const;
    [[nodiscard]] const RumbleCharacter* rumbleCharacter(int type) const;
};

/// What lasts while the program runs, but is not saved.
struct Session {
    int difficulty = 1; ///< The one in force, which scripts set from the profile's.
    bool twoPlayers = false;
    std::array<float, 8> scriptNumbers{};
    std::array<std::uint32_t, 4> gameMode{};
    RumbleMatch rumble;
    STILLWELL_FIELDS(difficulty, twoPlayers, scriptNumbers, gameMode, rumble)
};

} // namespace stillwell::game
