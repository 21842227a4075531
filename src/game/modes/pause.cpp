#include "game/modes/level_end.h"
#include "game/modes/screens.h"
#include "game/profile/option_effects.h"
#include "game/profile/profiles.h"
#include "game/progress/summaries.h"
#include "game/progress/unlocks.h"
#include "ui/menus/pause_screen.h"

namespace stillwell::game {
namespace {

ui::PauseKind pauseKindOf(const LevelState& level) {
    return level.isArmies()   ? ui::PauseKind::Armies
           : level.isRumble() ? ui::PauseKind::Rumble
           : level.isHub()    ? ui::PauseKind::Hub
                              : ui::PauseKind::Story;
}

/// The hangout is open to one who has been there, or who is replaying a mission.
bool offersHangout(const Game& game) {
    return !game.level.isHub() && !game.level.isSandbox() && game.catalogue.level(hubLevel) != nullptr &&
           (game.profiles.active.levels.contains(hubLevel) || isLevelComplete(game, game.level.number));
}

std::vector<ui::Exit> quitsOf(const Game& game) {
    const ui::Exit hangout{ui::Departure::Hangout, "Hangout", "Quit to the hangout?"};
    if (game.level.isArmies()) {
        return {hangout};
    }
    std::vector<ui::Exit> quits;
    if (game.level.isRumble()) {
        quits.push_back({ui::Departure::RumbleMenu, "Rumble Menu", "Quit to the Rumble menu?"});
    } else if (!game.level.isSandbox() && game.world.playerHuman(1) != nullptr) {
        quits.push_back({ui::Departure::DropSecondPlayer, "Player 2", "Go on without player 2?"});
    }
    if (game.level.isRumble() ? !game.session.rumble.fromFrontEnd : offersHangout(game)) {
        quits.push_back(hangout);
    }
    quits.push_back({ui::Departure::FrontEnd, "Main Menu", "Quit to the main menu?"});
    return quits;
}

std::optional<ui::FighterCard> fighterCardOf(const Game& game) {
    constexpr std::array<std::string_view, 4> bestAt{
        "Hits harder than he looks, and ends fights early.", "Light on his feet. Nobody outruns him.",
        "Takes a beating and stays standing.", "Slow to anger, and hard to stop once he is there."};
    const sim::Human* player = game.world.playerHuman(0);
    if (player == nullptr || !game.world.typeOf(*player).warrior) {
        return std::nullopt;
    }
    const CharacterType& type = game.world.typeOf(*player);
    const auto share = [](int value, float full) { return static_cast<float>(value) / full; };
    ui::FighterCard card{.name = type.name,
                         .ratings = {share(type.damagePercent, 170), share(type.stamina, 150), share(type.health, 1700),
                                     share(type.rage, 170)}};
    card.description = bestAt[std::ranges::max_element(card.ratings) - card.ratings.begin()];
    if (const RumbleCharacter* character = game.catalogue.rumbleCharacter(type.id)) {
        card.name = character->name;
        card.description = character->biography.empty() ? card.description : character->biography;
    }
    return card;
}

ui::ObjectiveLines objectiveLinesOf(const Game& game) {
    ui::ObjectiveLines lines;
    std::ranges::transform(game.hud.objectives, lines.begin(), [](const ui::Objective& objective) {
        return ui::ObjectiveLine{std::string(ui::objectiveWords(objective.text)), objective.done};
    });
    return lines;
}

ui::PauseFacts pauseFactsOf(const Game& game) {
    const LevelRecord* record = game.catalogue.level(game.level.number);
    return {.kind = pauseKindOf(game.level),
            .title = levelTitle(game),
            .area = record != nullptr ? record->area : "",
            .objectives = objectiveLinesOf(game),
            .fighter = fighterCardOf(game),
            .quits = quitsOf(game),
            .offersMerging = viewsMayMerge(game)};
}

struct PauseMode {
    static constexpr std::string_view name = "pause";
    static constexpr bool yieldsToLevelChange = true;

    ui::PauseScreen screen;
    std::optional<ui::Departure> chosen;
    STILLWELL_FIELDS(screen, chosen)

    ModeResult update(Game& game) {
        constexpr int buzzTime = 500;
        const auto vibrated = game.options().vibration;
        screen.showObjectives(objectiveLinesOf(game));
        chosen = screen.update(game.pads, game.profiles.active.options, game.cues);
        for (int port = 0; port < portCount; ++port) {
            if (game.options().vibration[port] && !vibrated[port]) {
                game.effects.add(Vibrate{port, 1, buzzTime});
            }
        }
        return leaveIf(chosen.has_value());
    }
    void exit(Game& game) const {
        game.hud.restore();
        saveProfile(game);
        depart(game, chosen.value_or(ui::Departure::Resume));
    }
    void draw(const Game& game, ui::Canvas& canvas) const { screen.draw(canvas, game.options()); }
};

} // namespace

void openPause(Game& game) {
    game.modes.push(game, PauseMode{{pauseFactsOf(game), std::exchange(game.level.run.wantsOptions, false)}});
}

bool soundIsPaused(const Game& game) {
    const auto* pause = game.modes.top<PauseMode>();
    return pause != nullptr && !pause->screen.editingAudio();
}

} // namespace stillwell::game
