#include "bindings/hud/hud_bindings.h"

namespace stillwell::bindings {
namespace {

void setStopwatch(Game& game, std::int32_t time, std::int32_t target, std::string_view callback) {
    game.hud.stopwatch.time = time;
    game.hud.stopwatch.target = target;
    game.script.hud.onStopwatch = callback;
}

void startStopwatch(Game& game, bool run) {
    game.hud.stopwatch.running = run;
}

void showStopwatch(Game& game, bool show, std::string_view label, std::int32_t warning) {
    game.hud.stopwatch.shown = show;
    game.hud.stopwatch.label = label;
    game.hud.stopwatch.warning = warning;
}

Milliseconds getStopwatchTime(const Game& game) {
    return game.hud.stopwatch.time;
}

} // namespace

void bindStopwatch(BindingTable& table) {
    table.bind("W_SetStopWatch", &setStopwatch);
    table.bind("W_StartStopWatch", &startStopwatch);
    table.bind("W_ShowStopWatch", &showStopwatch);
    table.bind("W_GetStopWatchTime", &getStopwatchTime);
}

} // namespace stillwell::bindings
