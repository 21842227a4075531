#include "game/progress/summaries.h"

#include "game/progress/unlocks.h"

namespace stillwell::game {
namespace {

constexpr int bonusGroup = 1;

/// Of the levels that `covers` accepts.
template <typename Covers>
void addProgress(const Game& game, Covers covers, ui::LevelSummary& summary) {
    // One bonus may open several records.
    std::set<std::pair<int, int>> bonuses;
    for (const int index : findUnlockables(game, [&](const Unlockable& record) { return covers(record.level); })) {
        const Unlockable& record = game.catalogue.unlockables[index];
        const bool unlocked = isUnlocked(game, index);
        if (record.group == bonusGroup && bonuses.emplace(record.level, record.item).second) {
            summary.bonuses.count(unlocked);
        }
        if (record.type == UnlockType::RumbleCharacter) {
            summary.characters.count(unlocked);
        } else if (record.type == UnlockType::RumbleArena) {
            summary.arenas.count(unlocked);
        }
    }
    for (const auto& [level, result] : game.profiles.active.levels) {
        if (covers(level)) {
            summary.seconds += result.seconds;
            summary.bestScore = std::max(summary.bestScore, result.bestScore);
            summary.goal = std::max(summary.goal, result.goal);
        }
    }
}

ui::LevelSummary summaryOf(const Game& game, const LevelRecord& record) {
    ui::LevelSummary summary{record.number, record.mark, record.title.empty() ? record.name : record.title,
                             record.area,   record.line, std::max(record.checkpoints, 1)};
    addProgress(game, [&](int level) { return level == record.number; }, summary);
    return summary;
}

void addOtherWaysToPlay(const Game& game, std::vector<ui::LevelSummary>& levels) {
    if (const LevelRecord* hub = game.catalogue.level(hubLevel)) {
        ui::LevelSummary& summary = levels.emplace_back(summaryOf(game, *hub));
        summary.mark = 'H';
        summary.title = hub->title.empty() ? std::string("Hangout") : hub->title;
        summary.scored = false;
    }
    if (isLevelComplete(game, firstArmiesLevel)) {
        addProgress(game, isArmiesLevel,
                    levels.emplace_back(ui::LevelSummary{.mark = "A", .title = "Armies of the Night"}));
    }
    addProgress(
        game, [](int level) { return level > frontEndLevel; },
        levels.emplace_back(ui::LevelSummary{.mark = "R", .title = "Rumble", .scored = false}));
}

} // namespace

std::vector<ui::LevelSummary> finishedMissions(const Game& game) {
    std::vector<ui::LevelSummary> finished;
    for (const LevelRecord* record : game.catalogue.missions()) {
        if (isLevelComplete(game, record->number)) {
            finished.push_back(summaryOf(game, *record));
        }
    }
    return finished;
}

ui::GameSummary summariseGame(const Game& game) {
    ui::GameSummary summary{.profile = game.profiles.active.name, .levels = finishedMissions(game)};
    summary.missions = {static_cast<int>(summary.levels.size()), static_cast<int>(game.catalogue.missions().size())};
    addOtherWaysToPlay(game, summary.levels);

    // Level 0 holds what is open from the start, which is nobody's achievement.
    ui::LevelSummary everything;
    addProgress(game, [](int level) { return level != 0; }, everything);
    summary.bonuses = everything.bonuses;
    summary.seconds = everything.seconds;
    for (const int index : findUnlockables(game, [](const Unlockable& record) { return record.level != 0; })) {
        summary.unlockables.count(isUnlocked(game, index));
    }
    return summary;
}

std::string levelTitle(const Game& game) {
    const LevelRecord* record = game.catalogue.level(game.level.number);
    return record != nullptr && !record->title.empty() ? record->title : game.level.asset->title;
}

} // namespace stillwell::game
