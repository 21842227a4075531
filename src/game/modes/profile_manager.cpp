#include "game/modes/screens.h"
#include "game/profile/profiles.h"
#include "game/script/runtime.h"
#include "ui/menus/profile_screens.h"

#include <fmt/core.h>

namespace stillwell::game {
namespace {

ui::ProfileRoster rosterOf(const ProfileSlots& slots) {
    ui::ProfileRoster roster;
    for (int slot = 0; slot < profileSlotCount; ++slot) {
        if (const auto& profile = slots[slot].profile) {
            roster.profiles.push_back({slot, profile->name});
            roster.offersHardest = roster.offersHardest || profile->finishedOnHard;
        } else if (slots[slot].damaged) {
            roster.profiles.push_back({slot, fmt::format("Damaged {}", slot + 1), true});
        }
    }
    roster.hasRoom = roster.profiles.size() < slots.size();
    return roster;
}

struct ProfileManagerMode {
    static constexpr std::string_view name = "profile-manager";
    static constexpr bool yieldsToLevelChange = true;

    ui::ProfileScreens screens;
    std::string onQuickRumble;
    std::string onStartGame;
    bool finished = false;
    STILLWELL_FIELDS(screens, onQuickRumble, onStartGame, finished)

    /// The screens fade in by themselves.
    static void enter(Game& game) { game.hud.screen.fade.in(0); }
    ModeResult update(Game& game) {
        const ui::ProfileRequest request =
            screens.update(game.pads, rosterOf(game.profiles.slots), game.profiles.active.options,
                           !game.hud.screen.fade.isClear(), game.cues);
        finished = request == ui::ProfileRequest::Finish;
        if (!finished) {
            grant(game, request);
            playStep(game, Pads{});
        }
        return leaveIf(finished);
    }
    void grant(Game& game, ui::ProfileRequest request) const {
        switch (request) {
        case ui::ProfileRequest::QuickRumble: fireCallback(game, onQuickRumble); break;
        case ui::ProfileRequest::Trailer: fireCallback(game, "Menu.playMovie", {1}); break;
        case ui::ProfileRequest::Attract: fireCallback(game, "Menu.playMovie", {2}); break;
        case ui::ProfileRequest::Reload:
            if (!callbackExists(game, "Menu.reloadProfiles")) {
                game.effects.add(ReloadProfiles{});
            }
            fireCallback(game, "Menu.reloadProfiles");
            break;
        case ui::ProfileRequest::Delete:
            deleteProfile(game, *screens.choice().slot);
            fireCallback(game, "Menu.deleteProfile");
            break;
        case ui::ProfileRequest::None:
        case ui::ProfileRequest::Finish: break;
        }
    }
    void exit(Game& game) const {
        if (!finished) {
            return;
        }
        const ui::ProfileChoice& choice = screens.choice();
        choice.slot ? useProfile(game, *choice.slot) : createProfile(game, choice.name, choice.difficulty);
        game.session.twoPlayers = choice.twoPlayers;
        fadeBackToPlay(game);
        fireCallback(game, onStartGame);
    }
    void draw(const Game& game, ui::Canvas& canvas) const {
        screens.draw(canvas, game.options());
        game.hud.screen.draw(canvas);
    }
};

} // namespace

void openProfileManager(Game& game, std::string onQuickRumble, std::string onStartGame) {
    if (!game.modes.topIs<ProfileManagerMode>()) {
        const bool titled = game.level.isFrontEnd() && game.level.asset->title != game.level.asset->name;
        game.modes.push(game, ProfileManagerMode{ui::ProfileScreens(titled ? game.level.asset->title : "Stillwell")});
    }
    if (auto* open = game.modes.top<ProfileManagerMode>()) {
        open->onQuickRumble = std::move(onQuickRumble);
        open->onStartGame = std::move(onStartGame);
    }
}

} // namespace stillwell::game
