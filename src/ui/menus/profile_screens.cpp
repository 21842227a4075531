#include "ui/menus/profile_screens.h"

#include "base/text.h"
#include "ui/menus/options_page.h"
#include "ui/menus/widgets/departure_menu.h"

namespace stillwell::ui {

ProfileRequest ProfileScreens::update(const Pads& pads, const ProfileRoster& roster, PlayerOptions& options, bool waits,
                                      Cues& cues) {
    const MenuCommand command = input_.read(pads);
    curtain_.update();
    if (roster != roster_) {
        roster_ = roster;
        const bool listsProfiles = screen() >= Screen::Load || screen() == Screen::Profile;
        if (listsProfiles && !curtain_.closing()) {
            returnTo(Screen::Profile);
        }
    }
    if (curtain_.closed()) {
        return ProfileRequest::Finish;
    }
    if (screen() == Screen::Greet) {
        return greet(pads, cues);
    }
    if (waits || curtain_.closing()) {
        return ProfileRequest::None;
    }
    if (command == MenuCommand::Back) {
        cues.play(menu_cue::back);
        returnTo(trail_[trail_.size() - 2]);
        return ProfileRequest::None;
    }
    return handle(command, pads, options, cues);
}

void ProfileScreens::open(Screen next) {
    trail_.push_back(next);
    resetChoices();
}

void ProfileScreens::returnTo(Screen earlier) {
    trail_.erase(std::ranges::find(trail_, earlier) + 1, trail_.end());
    resetChoices();
}

void ProfileScreens::resetChoices() {
    constexpr int normal = 1;
    constexpr int hardest = 3;
    refusal_.clear();
    idleSince_ = input_.age();
    choices_ = screen() == Screen::Delete ? yesOrNo() : Choices(rows());
    if (screen() == Screen::Difficulty) {
        choices_.select(roster_.offersHardest ? hardest : normal);
    }
}

ChoiceRows ProfileScreens::rows() const {
    ChoiceRows rows;
    const auto offer = [&](bool offered, Choice choice) {
        if (offered) {
            rows.push_back({std::move(choice)});
        }
    };
    switch (screen()) {
    case Screen::Mode:
        return {{{Item::Story, "Story"}, {Item::Extras, "Extras"}}, {{Item::QuickRumble, "Quick Rumble"}}};
    case Screen::Extras: offer(true, {Item::Trailer, "Trailer"}); break;
    case Screen::Players: return {{{false, "1 Player"}}, {{true, "2 Players"}}};
    case Screen::Profile:
        offer(!roster_.profiles.empty(), {Item::Existing, "Use Existing Profile"});
        offer(roster_.hasRoom, {Item::Create, "Create Profile"});
        offer(!roster_.profiles.empty(), {Item::Delete, "Delete Profile"});
        offer(true, {Item::Reload, "Reload Profiles"});
        break;
    case Screen::Difficulty:
        rows = {{{0, "Easy"}}, {{1, "Normal"}}, {{2, "Hard"}}};
        offer(roster_.offersHardest, {3, "Fury"});
        break;
    case Screen::Subtitles: return {{{true, "On"}, {false, "Off"}}};
    case Screen::Load:
    case Screen::ChooseDoomed:
        for (const ListedProfile& profile : roster_.profiles) {
            (rows.empty() || rows.back().size() == 2 ? rows.emplace_back() : rows.back())
                .emplace_back(profile.slot, profile.name);
        }
        break;
    default: break;
    }
    return rows;
}

const ListedProfile* ProfileScreens::listed(int slot) const {
    const auto found = std::ranges::find(roster_.profiles, slot, &ListedProfile::slot);
    return found == roster_.profiles.end() ? nullptr : &*found;
}

ProfileRequest ProfileScreens::greet(const Pads& pads, Cues& cues) {
    constexpr Milliseconds attractAfter = 70'000;
    if (startPressed(pads)) {
        cues.play(menu_cue::accept);
        open(Screen::Mode);
    } else if (input_.age() - idleSince_ >= attractAfter) {
        idleSince_ = input_.age();
        return ProfileRequest::Attract;
    }
    return ProfileRequest::None;
}

ProfileRequest ProfileScreens::handle(MenuCommand command, const Pads& pads, PlayerOptions& options, Cues& cues) {
    if (screen() == Screen::Create) {
        if (command != MenuCommand::None) {
            refusal_.clear();
        }
        if (nameEntry_.handle(command, cues)) {
            acceptName(cues);
        }
    } else if (screen() == Screen::SecondPad && pads[1].pressed(StartButton)) {
        cues.play(menu_cue::accept);
        choice_.twoPlayers = true;
        trail_.pop_back();
        open(Screen::Profile);
    } else if (screen() == Screen::Light) {
        adjustPercent(options.brightness, command, cues);
        if (command == MenuCommand::Accept) {
            cues.play(menu_cue::accept);
            open(Screen::Subtitles);
            choices_.select(options.subtitles);
        }
    } else if (choices_.handle(command, cues)) {
        return accept(pads, options);
    }
    return ProfileRequest::None;
}

ProfileRequest ProfileScreens::accept(const Pads& pads, PlayerOptions& options) {
    constexpr float closingSeconds = 1;
    switch (screen()) {
    case Screen::Players:
        choice_.twoPlayers = false;
        open(choices_.selected<bool>() ? Screen::SecondPad : Screen::Profile);
        break;
    case Screen::Difficulty:
        choice_.difficulty = choices_.selected();
        open(Screen::Light);
        break;
    case Screen::Subtitles:
        options.subtitles = choices_.selected<bool>();
        choice_.slot.reset();
        curtain_.close(closingSeconds);
        break;
    case Screen::Load:
    case Screen::ChooseDoomed:
        choice_.slot = choices_.selected();
        screen() == Screen::Load && !listed(*choice_.slot)->damaged ? curtain_.close(closingSeconds)
                                                                    : open(Screen::Delete);
        break;
    case Screen::Delete: return acceptDeletion();
    default: return acceptItem(pads);
    }
    return ProfileRequest::None;
}

ProfileRequest ProfileScreens::acceptItem(const Pads& pads) {
    switch (choices_.selected<Item>()) {
    case Item::Story:
        choice_.twoPlayers = false;
        open(pads[1].now.connected ? Screen::Players : Screen::Profile);
        break;
    case Item::Extras: open(Screen::Extras); break;
    case Item::Existing: open(Screen::Load); break;
    case Item::Create:
        nameEntry_ = {};
        open(Screen::Create);
        break;
    case Item::Delete: open(Screen::ChooseDoomed); break;
    case Item::QuickRumble: return ProfileRequest::QuickRumble;
    case Item::Trailer: return ProfileRequest::Trailer;
    case Item::Reload: return ProfileRequest::Reload;
    }
    return ProfileRequest::None;
}

ProfileRequest ProfileScreens::acceptDeletion() {
    if (!choices_.selected<bool>()) {
        returnTo(trail_[trail_.size() - 2]);
        return ProfileRequest::None;
    }
    returnTo(listed(*choice_.slot)->damaged ? Screen::Greet : Screen::Profile);
    return ProfileRequest::Delete;
}

void ProfileScreens::acceptName(Cues& cues) {
    const std::string& name = nameEntry_.name();
    if (trimmed(name).empty()) {
        refusal_ = "A profile needs a name.";
    } else if (std::ranges::count(roster_.profiles, name, &ListedProfile::name) > 0) {
        refusal_ = "Another profile has that name.";
    } else {
        choice_.name = name;
        open(Screen::Difficulty);
    }
    cues.play(refusal_.empty() ? menu_cue::accept : menu_cue::refused);
}

} // namespace stillwell::ui
