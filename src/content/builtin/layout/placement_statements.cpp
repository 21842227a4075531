#include "content/builtin/layout/draft.h"

namespace stillwell::content {
namespace {

constexpr std::size_t maxTargets = 16;
constexpr std::size_t maxFighters = 8;

Place readPlace(Statement& statement) {
    return {statement.word("NAME"), statement.vector("at", positions), statement.number("heading", angles, 0)};
}

void checkRoom(const Statement& statement, std::size_t placed, std::size_t most) {
    if (placed == most) {
        refuse("a layout holds at most {} {}s; remove one", most, statement.keyword());
    }
}

void readSpawn(Statement& statement, Draft& draft) {
    draft.level.placements.spawns.push_back(readPlace(statement));
}

void readTarget(Statement& statement, Draft& draft) {
    auto& targets = draft.level.placements.targets;
    checkRoom(statement, targets.size(), maxTargets);
    PersonPlacement target{readPlace(statement)};
    if (statement.has("health")) {
        target.health = statement.integer("health", {"POINTS", "600", 1, 1'000'000});
    }
    targets.push_back(target);
}

void readFighter(Statement& statement, Draft& draft) {
    auto& fighters = draft.level.placements.fighters;
    checkRoom(statement, fighters.size(), maxFighters);
    fighters.push_back({readPlace(statement)});
}

void readFlag(Statement& statement, Draft& draft) {
    draft.level.placements.flags.push_back(readPlace(statement));
}

} // namespace

std::span<const StatementRule> placementRules() {
    static constexpr std::array rules = std::to_array<StatementRule>({
        {"spawn", readSpawn},
        {"target", readTarget},
        {"fighter", readFighter},
        {"flag", readFlag},
    });
    return rules;
}

} // namespace stillwell::content
