#pragma once

#include "base/game_time.h"
#include "ui/canvas.h"

// Screens that only say something.
namespace stillwell::ui {

constexpr Milliseconds legalScreenTime = 5000;

void drawLegalScreen(Canvas& canvas, Milliseconds age);
void drawDamagedProfilesNotice(Canvas& canvas, int count);
/// What is said in play.
void drawSubtitle(Canvas& canvas, std::string_view text);
/// What is said in a movie.
void drawCaption(Canvas& canvas, std::string_view text);

} // namespace stillwell::ui
