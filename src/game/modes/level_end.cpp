#include "game/modes/level_end.h"

#include "game/levels.h"
#include "game/modes/screens.h"
#include "game/profile/profiles.h"
#include "game/script/runtime.h"
#include "sim/entities.h"

namespace stillwell::game {
namespace {

bool playersBeaten(const Game& game) {
    const sim::Human* first = game.world.playerHuman(0);
    const sim::Human* second = game.world.playerHuman(1);
    const auto fighting = [](const sim::Human* player) { return player != nullptr && player->inAction(); };
    return (first != nullptr || second != nullptr) && !fighting(first) && !fighting(second);
}

/// Where a way out is the scripts' to arrange, and they have no function for it, it leads to the front end.
void departByScript(Game& game, const std::string& function, std::initializer_list<lua::Value> arguments) {
    if (callbackExists(game, function)) {
        fireCallback(game, function, arguments);
    } else {
        quitToFrontEnd(game);
    }
}

} // namespace

void setOutcome(Game& game, LevelOutcome outcome) {
    if (game.level.outcome != LevelOutcome::Leaving) {
        game.level.outcome = outcome;
    }
}

void endLevel(Game& game, LevelOutcome outcome) {
    const bool storyFailure = outcome == LevelOutcome::Failed && !game.level.isArmies();
    if (game.level.outcome == LevelOutcome::Playing) {
        game.level.outcome = outcome;
        game.level.run.endCountdown = storyFailure ? 180 : 90;
    }
}

void updateLevelEnd(Game& game) {
    constexpr int hurriedSteps = 10;
    LevelState& level = game.level;
    if (level.run.failsWhenBeaten && !level.isSandbox() && !level.isRumble() && playersBeaten(game)) {
        endLevel(game, LevelOutcome::Failed);
    }
    if (level.outcome != LevelOutcome::Failed && level.outcome != LevelOutcome::Completed) {
        return;
    }
    if (game.pads[0].pressed(Cross) || game.pads[1].pressed(Cross)) {
        level.run.endCountdown = std::min(level.run.endCountdown, hurriedSteps);
    }
    if (--level.run.endCountdown > 0) {
        return;
    }
    if (level.outcome == LevelOutcome::Completed) {
        openMissionComplete(game, 0);
    } else if (level.isArmies()) {
        toggleGameOver(game);
    } else {
        openMissionFailed(game, "You were beaten.");
    }
}

void depart(Game& game, ui::Departure departure) {
    switch (departure) {
    case ui::Departure::Resume:
    case ui::Departure::More: return;
    case ui::Departure::RestartLevel: game.level.checkpoint = 1; [[fallthrough]];
    case ui::Departure::LastCheckpoint: reloadLevel(game); break;
    case ui::Departure::FrontEnd: quitToFrontEnd(game); break;
    case ui::Departure::Hangout: departByScript(game, "runNextMission", {0}); break;
    case ui::Departure::RumbleMenu:
        departByScript(game, game.session.rumble.fromFrontEnd ? "PauseGoToRMIQuick" : "PauseGoToRMIHangout", {});
        break;
    case ui::Departure::DropSecondPlayer:
        game.session.twoPlayers = false;
        sim::destroy(game.world, game.world.players[1].human);
        break;
    }
    saveProfile(game);
}

} // namespace stillwell::game
