#pragma once

#include "game/game.h"

// Opening the screens. Each is a mode, in a file of its own. One that is on top already is not opened again.
namespace stillwell::game {

constexpr ModeResult leaveIf(bool done) {
    return done ? ModeResult::Leave : ModeResult::Stay;
}

void openPause(Game& game);
/// Whether the pause menu is up and is not setting a volume.
bool soundIsPaused(const Game& game);

void openMissionFailed(Game& game, std::string reason);
/// `kind` says what follows: 0 waits, 1 sets checkpoint 1, 2 reloads, 3 takes the next level, 4 keeps the choice made.
void openMissionComplete(Game& game, std::uint32_t kind);
void toggleGameOver(Game& game);
void openRumbleResult(Game& game, std::string winner, std::string reason);

void openMissionSelect(Game& game, std::string onCancel, std::string onChoose);
void openStatistics(Game& game, std::string onClose);
void openProfileManager(Game& game, std::string onQuickRumble, std::string onStartGame);
void openRumbleSetup(Game& game, std::string onCancel, std::string onStart);

/// For a screen that closed in black. Its callback, which comes next, may ask for another fade.
inline void fadeBackToPlay(Game& game) {
    constexpr float seconds = 0.4F;
    game.hud.screen.fade.in(seconds);
}

} // namespace stillwell::game
