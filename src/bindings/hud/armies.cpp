#include "bindings/hud/hud_bindings.h"
#include "game/hud/hud_frame.h"

namespace stillwell::bindings {
namespace {

Result<> checkInArmies(const Game& game) {
    if (!game.level.isArmies()) {
        return fail("it shows only in Armies of the Night, which is levels 60 to 69; to try it here, call "
                    "Dev.SetLevelNumber(60)");
    }
    return {};
}

Result<> enableJoinMessage(Game& game, std::uint32_t player, bool on) {
    return checkHudIndex(player).and_then([&] { return checkInArmies(game); }).map([&] {
        ui::ArmiesPanel& panel = game.hud.armies.panels[player];
        panel.joinMessage = on;
        // A player who is there already must not undo this at the first update.
        panel.hasJoined = panel.hasJoined || game.world.playerHuman(static_cast<int>(player)) != nullptr;
    });
}

Result<> setBossPortrait(Game& game, Handle human, std::uint32_t portrait, bool on) {
    if (auto inArmies = checkInArmies(game); !inArmies) {
        return inArmies;
    }
    auto& portraits = game.hud.armies.bossPortraits;
    if (!on) {
        const auto entry =
            std::ranges::find_if(portraits, [&](const auto& pair) { return pair.first == game::objectId(human); });
        portraits.erase(entry, entry == portraits.end() ? entry : entry + 1);
        return {};
    }
    if (game.world.find<sim::Human>(human) == nullptr) {
        return staleHandle(human, "human");
    }
    if (portraits.size() >= ui::ArmiesHud::mostBosses) {
        return fail("{} bosses have portraits already; remove one by passing false", portraits.size());
    }
    portraits.emplace_back(game::objectId(human), portrait);
    return {};
}

Result<> launchEndScreen(Game& game, bool on) {
    if (std::exchange(game.hud.armies.endScreenShown, on) == on) {
        return fail("the end screen is {}", on ? "up already" : "not up");
    }
    on ? game.hud.hide() : game.hud.restore();
    return {};
}

std::uint32_t getArmiesCredits(const Game& game) {
    return game.hud.armies.credits;
}

void setArmiesCredits(Game& game, std::uint32_t credits) {
    game.hud.armies.credits = credits;
}

void setGoSignMode(Game& game, std::uint32_t mode) {
    game.hud.armies.goSign = static_cast<std::uint8_t>(mode);
}

void enableCheckpointIndicator(Game& game, bool on) {
    game.hud.armies.checkpointShown = on;
}

void setLevelNumber(Game& game, std::uint32_t number) {
    game.level.number = static_cast<std::uint16_t>(number);
}

} // namespace

void bindArmiesHud(BindingTable& table) {
    table.bind("HUDANEnableJoinMsg", &enableJoinMessage);
    table.bind("HUDSetANBossTexture", &setBossPortrait);
    table.bind("HUDANLaunchEndScreen", &launchEndScreen);
    table.bind("HUDANGetCredit", &getArmiesCredits);
    table.bind("HUDANSetCredit", &setArmiesCredits);
    table.bind("HUDANSetGOSignMode", &setGoSignMode);
    table.bind("HUDANEnableChkIndicator", &enableCheckpointIndicator);
    table.add("Dev.SetLevelNumber(number:u32)", &setLevelNumber);
}

} // namespace stillwell::bindings
