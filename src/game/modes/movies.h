#pragma once

#include "game/game.h"

namespace stillwell::game {

/// In the order in which they play.
constexpr std::array<std::string_view, 3> bootMovies{"LOGO", "PLOGO", "L1_IN"};

/// Plays after any that are waiting, and leaves the screen black. One that is damaged is an error in the log.
Result<> playMovie(Game& game, std::string_view name, bool skippable);
/// Plays over whatever the game is doing, even with `--skip-movies`, and leaves all of it as it was.
Result<> previewMovie(Game& game, std::string_view name, bool captionsAlways);

// These play the movies of their fixed names, if the content has them.
void playBootMovies(Game& game);
/// Whether there is one, whose end will then start the level.
bool playLevelIntro(Game& game);
void playLevelOutro(Game& game);

/// Takes the step if a movie is playing.
bool updateMovies(Game& game, const PadSamples& samples);
/// All of a movie but its picture, which is not the game's to decode.
void drawMovie(const Game& game, const Showing& showing, ui::Canvas& canvas);

} // namespace stillwell::game
