#include "bindings/menus/topics.h"

namespace stillwell::bindings {
namespace {

/// An entry takes the place of one with its id, so that a list's script can run any number of times.
template <typename Entry>
Result<> putEntry(Game& game, std::vector<Entry>& list, Entry entry) {
    constexpr std::size_t longestList = 1024;
    game.charge(list.size());
    if (const auto old = std::ranges::find(list, entry.id, &Entry::id); old != list.end()) {
        *old = std::move(entry);
    } else if (list.size() < longestList) {
        list.push_back(std::move(entry));
    } else {
        return fail("the list has {} entries already, which is the limit", longestList);
    }
    return {};
}

Result<> configureRumbleMode(Game& game, std::string_view title, std::uint32_t id, bool onePlayer, bool cooperative,
                             bool versus, std::uint32_t /*unused*/, std::uint32_t sideSize, std::uint32_t firstPreset,
                             std::uint32_t secondPreset, std::string_view description) {
    game::RumbleMode mode{.id = static_cast<int>(id),
                          .title = std::string(title),
                          .description = std::string(description),
                          .sideSize = static_cast<int>(std::clamp<std::size_t>(sideSize, 1, game::Roster{}.size())),
                          .presetTypes = {static_cast<int>(firstPreset), static_cast<int>(secondPreset)}};
    for (const auto& [offered, players] : {std::pair{onePlayer, game::RumblePlayers::One},
                                           {cooperative, game::RumblePlayers::Cooperative},
                                           {versus, game::RumblePlayers::Versus}}) {
        if (offered) {
            mode.players.push_back(players);
        }
    }
    if (mode.players.empty()) {
        return fail("nobody could play '{}'; make its third, fourth or fifth argument true", title);
    }
    return putEntry(game, game.catalogue.rumbleModes, std::move(mode));
}

Result<> configureRumbleGang(Game& game, std::int32_t id, std::string_view name, const game::Roster& roster) {
    return putEntry(game, game.catalogue.rumbleGangs, {id, std::string(name), roster});
}

Result<> configureRumbleArena(Game& game, std::uint32_t level, std::uint32_t /*unused*/,
                              const std::array<int, 16>& modes) {
    if (level <= game::frontEndLevel || level > 199) {
        return fail("level {} is no arena; theirs run from 101 to 199", level);
    }
    const auto* end = std::ranges::find_if(modes, [](int mode) { return mode <= 0; });
    return putEntry(game, game.catalogue.rumbleArenas, {static_cast<int>(level), {modes.begin(), end}});
}

Result<> configureRumbleCharacter(Game& game, std::uint32_t type, std::string_view name, std::string_view /*gangName*/,
                                  std::uint32_t /*gang*/, std::uint32_t /*rank*/, std::uint32_t /*unused*/,
                                  std::uint32_t /*strength*/, std::string_view biography) {
    return putEntry(game, game.catalogue.rumbleCharacters,
                    {static_cast<int>(type), std::string(name), std::string(biography)});
}

void readRumbleMatch(const Game& game, std::array<int, 23>& data) {
    constexpr int noGang = 255;
    const game::RumbleMatch& match = game.session.rumble;
    const auto pack = [](const game::RumbleGang& gang) { return gang.id > 0 ? gang.id - 1 : noGang; };
    data = {static_cast<int>(match.players), match.mode, match.sideSize, pack(match.sides[0]), pack(match.sides[1])};
    std::ranges::copy(match.sides[1].roster, std::ranges::copy(match.sides[0].roster, data.begin() + 5).out);
}

std::string rumbleGangName(const Game& game, std::uint32_t side) {
    return game.session.rumble.sides[side == 1 ? 0 : 1].name;
}

void setGameMode(Game& game, std::uint32_t mode, std::uint32_t first, std::uint32_t second, std::uint32_t gangSize) {
    game.session.gameMode = {mode, first, second, gangSize};
}

std::uint32_t gameMode(const Game& game) {
    return game.session.gameMode[0];
}

} // namespace

void bindRumble(BindingTable& table) {
    table.bind("CfgRumbleGame", &configureRumbleMode);
    table.bind("CfgRumbleGang", &configureRumbleGang);
    table.bind("CfgRumbleArena", &configureRumbleArena);
    table.bind("CfgRumbleChar", &configureRumbleCharacter);
    table.bind("GetRumbleModeData", &readRumbleMatch);
    table.bind("GetRumbleModeGangName", &rumbleGangName);
    table.bind("SetGameMode", &setGameMode, Status::Stub);
    table.bind("GetGameMode", &gameMode, Status::Stub);
}

} // namespace stillwell::bindings
