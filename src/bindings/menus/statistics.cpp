#include "bindings/handles.h"
#include "bindings/menus/topics.h"

namespace stillwell::bindings {
namespace {

using game::Statistics;

Result<int> scoringPort(const Game& game, Handle handle) {
    const auto* human = game.world.find<sim::Human>(handle);
    if (human == nullptr || !human->isPlayer()) {
        return staleHandle(handle, "player");
    }
    return human->port;
}

Result<> checkStatEvent(std::uint32_t group, std::uint32_t event) {
    if (group >= Statistics::groupCount || event >= Statistics::eventsPerGroup) {
        return fail("there is no statistic {}, {}; groups run from 0 to {} and their events from 0 to {}", group, event,
                    Statistics::groupCount - 1, Statistics::eventsPerGroup - 1);
    }
    return {};
}

Result<> addStatistic(Game& game, Handle human, std::uint32_t group, std::uint32_t event, std::uint32_t amount) {
    return checkStatEvent(group, event).and_then([&] { return scoringPort(game, human); }).map([&](int port) {
        game.statistics.add(port, static_cast<game::StatGroup>(group), event, amount);
    });
}

Result<std::uint32_t> playerScore(const Game& game, Handle human) {
    return scoringPort(game, human).map([&](int port) { return game.statistics.score(port); });
}

Result<std::uint32_t> groupTotal(const Game& game, Handle human, std::uint32_t group) {
    return checkStatEvent(group, 0).and_then([&] { return scoringPort(game, human); }).map([&](int port) {
        return game.statistics.groupScore(port, static_cast<game::StatGroup>(group));
    });
}

std::uint32_t highScore(const Game& game, std::uint32_t level) {
    return game.profiles.active.resultOf(static_cast<int>(level)).bestScore;
}

/// The best score as it was last saved.
std::uint32_t previousHighScore(const Game& game, std::uint32_t level) {
    const game::Profiles& profiles = game.profiles;
    return profiles.slot ? profiles.slots[*profiles.slot].profile->resultOf(static_cast<int>(level)).bestScore : 0;
}

/// Fifths of the level's goal.
Result<std::uint32_t> playerRank(const Game& game, Handle human) {
    constexpr std::uint32_t ranks = 5;
    return playerScore(game, human).map([&](std::uint32_t score) {
        return std::min(score * ranks / std::max(game.statistics.goal(), 1U), std::uint32_t{ranks});
    });
}

void resetStatistics(Game& game) {
    game.statistics.reset();
}

Result<> resetPlayerStatistics(Game& game, Handle human) {
    return scoringPort(game, human).map([&](int port) { game.statistics.counts[port] = {}; });
}

Result<> setStatValue(Game& game, std::uint32_t group, std::uint32_t event, std::uint32_t points) {
    return checkStatEvent(group, event).map([&] { game.statistics.points[group][event] = points; });
}

void setStatGoals(Game& game, std::uint32_t combat, std::uint32_t crime, std::uint32_t harmony, std::uint32_t style,
                  std::uint32_t mission, std::uint32_t bonus) {
    game.statistics.goals = {mission, bonus, style, combat, crime, harmony};
}

} // namespace

void bindStatistics(BindingTable& table) {
    table.bind("StatAdd", &addStatistic);
    table.bind("StatGetScore", &playerScore);
    table.bind("StatGetHighScore", &highScore);
    table.bind("StatGetPreviousHiScore", &previousHighScore);
    // What the original computes for these two is not known.
    table.bind("StatGetTotal", &groupTotal, Status::Partial);
    table.bind("StatGetRank", &playerRank, Status::Partial);
    table.bind("StatReset", &resetStatistics);
    table.bind("StatResetPlayer", &resetPlayerStatistics);
    table.bind("CfgSetStatValue", &setStatValue);
    table.bind("CfgSetStatTypeMax", &setStatGoals);
}

} // namespace stillwell::bindings
