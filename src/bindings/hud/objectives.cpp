#include "bindings/hud/hud_bindings.h"

#include <utility>

namespace stillwell::bindings {
namespace {

using ui::ObjectiveSlot;

enum class ObjectiveMode : std::uint8_t { Set, Clear, MarkDone, SetDone };

void explainBonusObjectives(Game& game) {
    constexpr std::uint32_t gameHintPriority = 2;
    if (game.gameHints.enabled && !game.level.isArmies() && !std::exchange(game.gameHints.bonusObjectiveShown, true)) {
        game.hud.hints.queue("<DISPLAYTIME 6000>Bonus objectives are optional. Press <START> to review them.",
                             gameHintPriority, game.cues);
    }
}

Result<> setNewObjective(Game& game, ObjectiveSlot slot, std::string_view text, bool silent, Milliseconds duration) {
    game.hud.objective(slot) = {std::string(text), false};
    if (slot == ObjectiveSlot::Bonus) {
        explainBonusObjectives(game);
    }
    if (silent || text.empty() || slot == ObjectiveSlot::Overview ||
        game.hud.objectiveMessages.queue(slot, text, duration, game.hud.palette)) {
        return {};
    }
    return fail("{} objective messages are waiting already, so this one is not shown", ui::ObjectiveMessages::capacity);
}

void clearObjective(Game& game, ObjectiveSlot slot) {
    game.hud.objectiveMessages.remove(slot, std::exchange(game.hud.objective(slot), {}).text);
}

void markObjectiveDone(Game& game, ObjectiveSlot slot, std::string_view text) {
    ui::Objective& objective = game.hud.objective(slot);
    objective.done = true;
    game.hud.objectiveMessages.remove(slot, text.empty() ? objective.text : text);
    if (slot == ObjectiveSlot::Bonus) {
        game.hud.announcements.announce(ui::Announcement::BonusComplete, game.cues);
    }
}

Result<> setObjective(Game& game, std::int32_t slotNumber, std::string_view text, std::int32_t mode, bool silent,
                      std::uint32_t duration) {
    if (slotNumber < 0 || slotNumber >= std::ssize(game.hud.objectives)) {
        return fail("there is no slot {}; use 0 for the objective, 1 for the bonus or 2 for the overview", slotNumber);
    }
    if (mode < 0 || mode > static_cast<int>(ObjectiveMode::SetDone)) {
        return fail("there is no mode {}; 0 sets, 1 clears, 2 marks as done, and 3 sets as done", mode);
    }
    const auto slot = static_cast<ObjectiveSlot>(slotNumber);
    switch (static_cast<ObjectiveMode>(mode)) {
    case ObjectiveMode::Set: return setNewObjective(game, slot, text, silent, duration);
    case ObjectiveMode::Clear: clearObjective(game, slot); break;
    case ObjectiveMode::MarkDone: markObjectiveDone(game, slot, text); break;
    case ObjectiveMode::SetDone: game.hud.objective(slot) = {std::string(text), true}; break;
    }
    return {};
}

void removeAllGoalText(Game& game) {
    clearObjective(game, ObjectiveSlot::Main);
}

Result<> setAnnounceMsg(Game& game, std::uint32_t kind, std::string_view text, bool showsWhenHidden) {
    constexpr std::uint32_t customKind = ui::announcementCount;
    if (kind > customKind) {
        return fail("there is no kind {}; 0 to 4 are built in, and 5 shows your text", kind);
    }
    game.hud.announcements.keepCentredWhenHidden(showsWhenHidden);
    if (kind == customKind) {
        game.hud.announcements.showCentred(text);
    } else {
        game.hud.announcements.announce(static_cast<ui::Announcement>(kind), game.cues);
    }
    return {};
}

} // namespace

void bindObjectives(BindingTable& table) {
    table.bind("HUDSetObjective", &setObjective);
    table.bind("HUDRemoveAllGoalText", &removeAllGoalText);
    table.bind("HUDSetAnnounceMsg", &setAnnounceMsg);
}

} // namespace stillwell::bindings
