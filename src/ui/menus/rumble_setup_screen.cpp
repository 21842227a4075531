#include "ui/menus/rumble_setup_screen.h"

namespace stillwell::ui {

bool RumbleSetupScreen::update(const Pads& pads, Cues& cues) {
    const MenuCommand command = input_.read(pads);
    return curtain_.update([&] {
        if (command == MenuCommand::Back) {
            back(cues);
        } else if (stage_ == Stage::SecondPad ? pads[1].pressed(StartButton) : command == MenuCommand::Accept) {
            accept(cues);
        } else {
            move(command, cues);
        }
    });
}

std::optional<RumblePick> RumbleSetupScreen::pick() const {
    if (stage_ != Stage::Started) {
        return std::nullopt;
    }
    return RumblePick{
        mode_.index, seating(), {gangs_[0].index, gangs_[1].index}, leaders_, mode().arenas[arena_].level};
}

std::string_view RumbleSetupScreen::obstacle() const {
    if (offer_.modes.empty()) {
        return "No Rumble modes are on offer.";
    }
    if (mode().arenas.empty()) {
        return "No arena is open for this mode.";
    }
    if (mode().choosesGangs && std::ssize(offer_.gangs) < (mode().sideSize > 1 ? 2 : 1)) {
        return "Too few gangs are on offer for this mode.";
    }
    if (stage_ == Stage::SecondGang && mode().sideSize > 1 && gangs_[0].index == gangs_[1].index) {
        return "The two sides need different gangs.";
    }
    return "";
}

void RumbleSetupScreen::accept(Cues& cues) {
    if (!obstacle().empty()) {
        cues.play(menu_cue::refused);
        return;
    }
    cues.play(menu_cue::accept);
    switch (stage_) {
    case Stage::Mode:
        stage_ = Stage::Seating;
        seating_ = {};
        gangs_ = {ListCursor{}, ListCursor{.index = offer_.gangs.size() > 1 ? 1 : 0}};
        arena_ = topArenaRow_ = 0;
        break;
    case Stage::Seating:
        stage_ = seating() == RumbleSeating::OnePlayer ? stageAfterSeating() : Stage::SecondPad;
        leaders_ = {};
        break;
    case Stage::SecondPad: stage_ = stageAfterSeating(); break;
    case Stage::FirstGang: stage_ = Stage::SecondGang; break;
    case Stage::SecondGang: stage_ = Stage::Arena; break;
    case Stage::Arena:
    case Stage::Started: stage_ = Stage::Started; curtain_.close(1.5F);
    }
}

void RumbleSetupScreen::back(Cues& cues) {
    cues.play(menu_cue::back);
    switch (stage_) {
    case Stage::Mode: curtain_.close(0.7F); break;
    case Stage::Seating: stage_ = Stage::Mode; break;
    case Stage::SecondGang: stage_ = Stage::FirstGang; break;
    case Stage::Arena: stage_ = mode().choosesGangs ? Stage::SecondGang : Stage::Seating; break;
    default: stage_ = Stage::Seating;
    }
}

void RumbleSetupScreen::move(MenuCommand command, Cues& cues) {
    switch (stage_) {
    case Stage::Mode: mode_.move(stepDown(command), offer_.modes.size(), visibleModes, cues); break;
    case Stage::Seating: seating_.move(stepDown(command), mode().seatings.size(), 3, cues); break;
    case Stage::FirstGang: moveInGangs(0, command, cues); break;
    case Stage::SecondGang: moveInGangs(1, command, cues); break;
    case Stage::Arena: moveInArenas(command, cues); break;
    default: break;
    }
}

void RumbleSetupScreen::moveInGangs(int side, MenuCommand command, Cues& cues) {
    if (gangs_[side].move(stepDown(command), offer_.gangs.size(), 1, cues)) {
        leaders_[side] = 0;
    }
    if (stepAcross(command) != 0 && seating() != RumbleSeating::Cooperative) {
        const auto members = static_cast<int>(offer_.gangs[gangs_[side].index].members.size());
        leaders_[side] = (leaders_[side] + members + stepAcross(command)) % members;
        cues.play(menu_cue::move);
    }
}

void RumbleSetupScreen::moveInArenas(MenuCommand command, Cues& cues) {
    const auto count = static_cast<int>(mode().arenas.size());
    const int row = std::clamp(arena_ / arenaColumns + stepDown(command), 0, (count - 1) / arenaColumns);
    const int column = std::clamp(arena_ % arenaColumns + stepAcross(command), 0, arenaColumns - 1);
    const int arena = std::min(row * arenaColumns + column, count - 1);
    if (arena != arena_) {
        arena_ = arena;
        topArenaRow_ = std::clamp(topArenaRow_, row - visibleArenaRows + 1, row);
        cues.play(menu_cue::move);
    }
}

} // namespace stillwell::ui
