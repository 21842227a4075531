#include "bindings/hud/hud_bindings.h"
#include "game/hud/hud_feed.h"
#include "sim/gangs.h"

namespace stillwell::bindings {
namespace {

Result<ui::PlayerHud*> playerHudOf(Game& game, std::uint32_t player) {
    return checkHudIndex(player).map([&] { return &game.hud.players[player]; });
}

template <bool Allowed>
void allowPlayerPanels(Game& game) {
    for (ui::PlayerHud& parts : game.hud.players) {
        parts.panel.allow(Allowed);
    }
}

Result<> forceShowPlayerHud(Game& game, std::uint32_t player, bool on) {
    return playerHudOf(game, player).map([on](ui::PlayerHud* parts) { parts->panel.force(on); });
}

Result<> flashRageBar(Game& game, std::uint32_t player, std::uint32_t frames) {
    return playerHudOf(game, player).map([frames](ui::PlayerHud* parts) { parts->panel.blinkMeter(frames); });
}

Result<> setNumIndicator(Game& game, std::uint32_t owner, bool on, std::int32_t gang) {
    constexpr std::uint32_t shared = 2;
    constexpr std::int32_t noGang = -1;
    if (owner > shared) {
        return fail("there is no indicator {}; use 0 or 1 for a player's, or 2 for the shared one", owner);
    }
    ui::Tally& tally = owner == shared ? game.hud.sharedTally : game.hud.players[owner].tally;
    tally = {};
    if (!on || gang == noGang) {
        return {};
    }
    if (!sim::gangExists(game.world, gang)) {
        return fail("there is no gang {}; pass what GangCreate returned", gang);
    }
    tally.gang = gang;
    game.charge(game.world.humans.size());
    game::recount(game.world, tally);
    if (owner != shared) {
        game.hud.players[owner].panel.wake();
    }
    return {};
}

Result<> startPromptCycle(Game& game, std::uint32_t framesPerIcon, float /*ignored*/, std::uint32_t blinkFrames,
                          std::uint32_t firstIcon, std::uint32_t secondIcon, std::uint32_t player) {
    if (framesPerIcon == 0) {
        return fail("the game divides by framesPerIcon, so it must be 1 or more; 3 is the usual");
    }
    return playerHudOf(game, player).map([&](ui::PlayerHud* parts) {
        parts->prompt.startCycle({{firstIcon, secondIcon}, framesPerIcon, blinkFrames});
    });
}

Result<> stopPromptCycle(Game& game, std::uint32_t player) {
    return playerHudOf(game, player).map([](ui::PlayerHud* parts) { parts->prompt.stopCycle(); });
}

void enableClubActionText(Game& game, bool on) {
    game.hud.promptsAtTheTop = on;
}

Result<> showWarCommand(Game& game, bool on, std::uint32_t player) {
    return playerHudOf(game, player).map([on](ui::PlayerHud* parts) { parts->warCommands.allow(on); });
}

void enableFixedCameraIcon(Game& game, bool on) {
    for (ui::PlayerHud& parts : game.hud.players) {
        parts.cameraIcon.enable(on);
    }
}

void fixCameras(Game& game, bool fixed) {
    for (sim::Player& player : game.world.players) {
        player.fixedView = fixed ? std::optional(player.view()) : std::nullopt;
    }
}

} // namespace

void bindPlayerHud(BindingTable& table) {
    table.bind("HidePlayerHud", &allowPlayerPanels<false>);
    table.bind("ShowPlayerHud", &allowPlayerPanels<true>);
    table.bind("ForceShowPlayerHud", &forceShowPlayerHud);
    table.bind("FlashRageBar", &flashRageBar);
    table.bind("HUDSetNumIndicator", &setNumIndicator);
    table.bind("HUDTurnOnActionCycleAnim", &startPromptCycle);
    table.bind("HUDTurnOffActionCycleAnim", &stopPromptCycle);
    table.bind("HUDEnableClubActionText", &enableClubActionText);
    table.bind("HUDShowWarCommand", &showWarCommand);
    table.bind("HUDEnableFixedCamIcon", &enableFixedCameraIcon);
    table.add("Dev.FixCameras(fixed:bool=true)", &fixCameras);
}

} // namespace stillwell::bindings
