#include "game/modes/screens.h"
#include "bindings/menus/topics.h"

namespace stillwell::bindings {
namespace {

std::string storedName(std::string_view callback) {
    return std::string(callback.substr(0, game::longestStoredName));
}

void launchMissionFailed(Game& game, OptionalText reason) {
    game::openMissionFailed(game, std::string(reason.value_or("Unknown Reason")));
}

void setMissionFailedCallbacks(Game& game, std::string_view onRetry) {
    game.level.onRetry = storedName(onRetry);
}

void launchRumbleWin(Game& game, std::string_view winner, std::string_view reason) {
    game::openRumbleResult(game, std::string(winner), std::string(reason));
}

void launchGameOver(Game& game, bool /*unused*/) {
    game::toggleGameOver(game);
}

void showMissionSelect(Game& game, std::string_view onCancel, std::string_view onChoose) {
    game::openMissionSelect(game, storedName(onCancel), storedName(onChoose));
}

void showStatistics(Game& game, std::string_view onClose) {
    game::openStatistics(game, std::string(onClose));
}

void showOptionMenu(Game& game) {
    game.level.run.wantsOptions = !game.paused();
}

void showProfileManager(Game& game, std::string_view onQuickRumble, std::string_view onStartGame) {
    game::openProfileManager(game, std::string(onQuickRumble), std::string(onStartGame));
}

void showRumbleSetup(Game& game, std::string_view onCancel, std::string_view onStart, std::uint32_t fromFrontEnd) {
    if (fromFrontEnd <= 1) {
        game.session.rumble.fromFrontEnd = fromFrontEnd == 1;
    }
    game::openRumbleSetup(game, std::string(onCancel), std::string(onStart));
}

void showRumbleIntro(Game& game, std::string_view onDone, const TextTable<10>& names) {
    std::vector<std::string> given;
    for (const auto& name : names) {
        if (name && !name->empty()) {
            given.push_back(*name);
        }
    }
    game.level.run.rumbleIntro.emplace(std::move(given));
    game.level.run.onRumbleIntroDone = onDone;
}

void showSubtitle(Game& game, std::string_view text, std::uint32_t duration) {
    game.level.run.subtitle = text;
    game.level.run.subtitleEnd = game.now() + duration;
}

} // namespace

void bindScreens(BindingTable& table) {
    table.bind("HUDLaunchMissionComplete", &game::openMissionComplete);
    table.bind("HUDLaunchMissionFailed", &launchMissionFailed);
    table.bind("HUDSetMissionFailedCallbacks", &setMissionFailedCallbacks);
    table.bind("HUDLaunchRumbleWin", &launchRumbleWin);
    table.bind("HUDLaunchANGameOver", &launchGameOver);
    table.bind("HUDShowMissionSelect", &showMissionSelect);
    table.bind("ShowGameStatsInterface", &showStatistics);
    table.bind("ShowOptionMenu", &showOptionMenu);
    table.bind("ShowProfileManager", &showProfileManager);
    table.bind("ShowRumbleModeInterface", &showRumbleSetup);
    table.bind("ShowRumbleModeIntro", &showRumbleIntro);
    table.add("Dev.Subtitle(text:str, ms:u32=3000)", &showSubtitle);
}

} // namespace stillwell::bindings
