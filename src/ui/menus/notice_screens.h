#pragma once

#include "base/game_time.h"
#include "ui/canvas.h"

// Screens that only say something.
namespace stillwell::ui {

constexpr Milliseconds legalScreenTime = 5000;

void drawLegalScreen(Canvas& canvas, Milliseconds age);
void drawDamagedProfilesNotice(Canvas& canvas, int count);
/// What is said, over play or a movie.
void drawSubtitle(Canvas& canvas, std::string_view text);

} // namespace stillwell::ui
