#include "game/levels.h"
#include "game/modes/picking_mode.h"
#include "game/progress/unlocks.h"
#include "sim/humans.h"
#include "ui/menus/rumble_setup_screen.h"

#include <fmt/core.h>

namespace stillwell::game {
namespace {

/// By ui::RumbleSeating.
constexpr std::array playersBySeating{RumblePlayers::One, RumblePlayers::Cooperative, RumblePlayers::Versus};

template <typename Entry>
std::vector<Entry> onOffer(const Game& game, std::vector<Entry> entries, UnlockType type) {
    std::erase_if(entries, [&](const Entry& entry) { return !isOnOffer(game, type, entry.id); });
    return entries;
}

/// The gang's first open character stands in for each that is locked or left out.
RumbleGang withStandIns(const Game& game, RumbleGang gang) {
    const auto open = [&](int type) { return type != 0 && isOnOffer(game, UnlockType::RumbleCharacter, type); };
    const auto* first = std::ranges::find_if(gang.roster, open);
    const int standIn = first != gang.roster.end() ? *first : gang.roster.front();
    std::ranges::replace_if(gang.roster, std::not_fn(open), standIn);
    return gang;
}

std::string characterName(const Game& game, int type) {
    if (const RumbleCharacter* character = game.catalogue.rumbleCharacter(type)) {
        return character->name;
    }
    const auto index = sim::findType(game.world, type);
    std::string name = index ? game.world.types[*index].name : fmt::format("Fighter {}", type);
    std::ranges::replace(name, '_', ' ');
    return name;
}

ui::OfferedMode offerOf(const Game& game, const RumbleMode& mode) {
    ui::OfferedMode offered{.title = mode.title,
                            .description = mode.description,
                            .sideSize = mode.sideSize,
                            .choosesGangs = mode.presetTypes[0] == 0};
    for (const RumblePlayers players : mode.players) {
        offered.seatings.push_back(
            static_cast<ui::RumbleSeating>(std::ranges::find(playersBySeating, players) - playersBySeating.begin()));
    }
    for (const RumbleArena& arena : onOffer(game, game.catalogue.rumbleArenas, UnlockType::RumbleArena)) {
        if (arena.modes.empty() || std::ranges::count(arena.modes, mode.id) > 0) {
            const LevelRecord* record = game.catalogue.level(arena.id);
            offered.arenas.push_back(record != nullptr
                                         ? ui::OfferedArena{arena.id, record->title, record->area, record->line}
                                         : ui::OfferedArena{arena.id, fmt::format("Arena {}", arena.id)});
        }
    }
    return offered;
}

struct RumbleSetupMode : PickingMode<RumbleSetupMode, ui::RumbleSetupScreen> {
    static constexpr std::string_view name = "rumble-setup";

    std::vector<RumbleMode> modes;
    std::vector<RumbleGang> gangs;
    STILLWELL_FIELDS(onCancel, onPick, modes, gangs, screen, closed)

    void enter(Game& game) {
        for (const char* script : {"rumble_data", "rumble_gang", "rumble_arena"}) {
            // They belong to the game, whose global.lua a sandbox has not run.
            if (!game.level.isSandbox()) {
                runScriptIfPresent(game, script);
            }
        }
        modes = onOffer(game, game.catalogue.rumbleModes, UnlockType::RumbleMode);
        gangs = onOffer(game, game.catalogue.rumbleGangs, UnlockType::RumbleGang);
        ui::RumbleOffer offer;
        for (const RumbleMode& mode : modes) {
            offer.modes.push_back(offerOf(game, mode));
        }
        for (RumbleGang& gang : gangs) {
            gang = withStandIns(game, gang);
            ui::OfferedGang& offered = offer.gangs.emplace_back(ui::OfferedGang{gang.name});
            for (const int type : gang.roster) {
                offered.members.push_back(characterName(game, type));
            }
        }
        screen = ui::RumbleSetupScreen(std::move(offer));
    }
    void take(const ui::RumblePick& pick, Game& game) const {
        arrange(pick, game.session.rumble);
        fireCallback(game, onPick, {static_cast<double>(pick.level)});
    }
    void arrange(const ui::RumblePick& pick, RumbleMatch& match) const {
        const RumbleMode& mode = modes[pick.mode];
        match.players = playersBySeating[static_cast<std::size_t>(pick.seating)];
        match.mode = mode.id;
        match.sideSize = mode.sideSize;
        for (std::size_t side = 0; side < match.sides.size(); ++side) {
            RumbleGang& gang = match.sides[side];
            if (mode.presetTypes[0] != 0) {
                gang = {};
                gang.roster.fill(mode.presetTypes[side]);
            } else {
                gang = gangs[pick.gangs[side]];
                std::ranges::rotate(gang.roster, gang.roster.begin() + pick.leaders[side]);
            }
        }
    }
};

} // namespace

void openRumbleSetup(Game& game, std::string onCancel, std::string onStart) {
    RumbleSetupMode::open(game, std::move(onCancel), std::move(onStart));
}

} // namespace stillwell::game
