#include "bindings/topics.h"

namespace stillwell::bindings {
namespace {

void hideHud(Game& game) {
    game.hud.shown = false;
}

void restoreHud(Game& game) {
    game.hud.shown = true;
}

// These three show nothing in the original either.
void showHud(const Game& /*game*/, std::int32_t /*unused*/) {}
void showMissionSummaryText(const Game& /*game*/, std::string_view /*text*/, std::uint32_t /*unused*/) {}
void enableMissionInfo(const Game& /*game*/, bool /*on*/) {}

} // namespace

void bindHudVisibility(BindingTable& table) {
    table.bind("HideHud", &hideHud);
    table.bind("RestoreHud", &restoreHud);
    table.bind("ShowHud", &showHud);
    table.bind("HUDShowMissionSummaryText", &showMissionSummaryText);
    table.bind("CNSEnableMissionInfo", &enableMissionInfo);
}

} // namespace stillwell::bindings
