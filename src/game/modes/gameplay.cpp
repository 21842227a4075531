#include "game/modes/gameplay.h"

#include "game/hud/hud_feed.h"
#include "game/hud/hud_frame.h"
#include "game/levels.h"
#include "game/modes/level_end.h"
#include "game/modes/screens.h"
#include "game/profile/option_effects.h"
#include "game/progress/scoring.h"
#include "game/script/messages.h"
#include "game/script/runtime.h"
#include "game/script/watchers.h"
#include "game/world_sounds.h"
#include "sim/humans.h"
#include "sim/players.h"
#include "ui/menus/notice_screens.h"

namespace stillwell::game {
namespace {

bool asksToPause(const Game& game, int port) {
    const sim::Human* player = game.world.playerHuman(port);
    // With no player at all, pad 1 can still reach Quit.
    const bool able = player != nullptr ? player->health > 0 : port == 0 && !game.level.isArmies();
    return able && game.pads[port].pressed(StartButton);
}

bool wantsPause(const Game& game) {
    const bool allowed = game.level.outcome == LevelOutcome::Playing || game.level.isArmies();
    return allowed && (game.level.run.wantsOptions || asksToPause(game, 0) || asksToPause(game, 1));
}

/// Rumble and Armies of the Night seat their own players.
void admitGuest(Game& game) {
    const PlayHooks& hooks = game.script.play;
    if (!hooks.joiningAllowed || game.level.isRumble() || game.level.isArmies()) {
        return;
    }
    // A level that was started by its name has had no menu in which to ask for two players.
    const bool welcome = game.session.twoPlayers || !game.start->level.empty();
    auto* heir = game.world.find<sim::Human>(hooks.secondPlayer);
    if (heir != nullptr && heir->role == sim::Role::Ai && welcome && game.pads[1].now.connected &&
        game.world.playerHuman(1) == nullptr) {
        sim::handOver(game.world, 1, *heir);
        game.world.report(sim::EventKind::Joined, *heir, sim::Handle::None, 1);
    } else if (game.session.twoPlayers) {
        sim::admitSecondPlayer(game.world, game.pads);
    }
}

void updateRumbleIntro(Game& game) {
    LevelRun& run = game.level.run;
    if (run.rumbleIntro && run.rumbleIntro->update(game.pads, game.cues)) {
        run.rumbleIntro.reset();
        fireCallback(game, run.onRumbleIntroDone);
    }
}

} // namespace

void playStep(Game& game, const Pads& pads) {
    // Once the mission is complete, the HUD stays as it was.
    const bool hudRuns = game.modes.topName() != "mission-complete";
    if (hudRuns && game.hud.freezesGame()) {
        updateFrozenHud(game);
        return;
    }
    ++game.playedSteps;
    if (hudRuns) {
        beginHudStep(game);
    }
    applyCameraOptions(game);
    {
        const Timed timed(game.probe, "Simulation");
        sim::step(game.world, pads);
    }
    followOptions(game);
    countStep(game);
    playWorldSounds(game);
    if (hudRuns) {
        finishHudStep(game);
    }
    deliverMessages(game);
    updateWatchers(game);
    updateScripts(game);
}

void GameplayMode::enter(Game& game) {
    if (const auto loaded = loadChosenLevel(game); !loaded) {
        game.log(Severity::Error, loaded.error().message);
    }
}

ModeResult GameplayMode::update(Game& game) {
    if (game.level.outcome == LevelOutcome::Leaving) {
        return ModeResult::Leave;
    }
    admitGuest(game);
    // Asked first, so that the START with which a player joins does not also pause.
    const bool pauses = wantsPause(game);
    playStep(game, game.level.run.rumbleIntro ? Pads{} : game.pads);
    checkCheats(game);
    updateRumbleIntro(game);
    if (game.modes.topIs<GameplayMode>()) {
        pauses ? openPause(game) : updateLevelEnd(game);
    }
    return ModeResult::Stay;
}

void GameplayMode::exit(Game& game) {
    unloadLevel(game);
}

void GameplayMode::draw(const Game& game, ui::Canvas& canvas) {
    drawHud(game, canvas);
    const LevelRun& run = game.level.run;
    // Nobody has a voice, so a cutscene would be mute without them.
    if ((game.options().subtitles || game.hud.screen.letterbox.active()) && game.now() < run.subtitleEnd) {
        ui::drawSubtitle(canvas, run.subtitle);
    }
    if (run.rumbleIntro) {
        run.rumbleIntro->draw(canvas);
    }
}

} // namespace stillwell::game
