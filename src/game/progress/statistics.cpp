#include "game/progress/statistics.h"

#include <algorithm>
#include <numeric>

namespace stillwell::game {
namespace {

constexpr std::int64_t highestScore = 9'999'999;

std::uint32_t asScore(std::int64_t points) {
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(points, 0, highestScore));
}

} // namespace

void Statistics::add(int port, StatGroup group, std::size_t event, std::uint32_t amount) {
    std::uint32_t& count = counts[port][static_cast<std::size_t>(group)][event];
    count = asScore(std::int64_t{count} + amount);
}

std::uint32_t Statistics::groupScore(int port, StatGroup group) const {
    const auto& counted = counts[port][static_cast<std::size_t>(group)];
    const auto& worth = points[static_cast<std::size_t>(group)];
    return asScore(std::inner_product(counted.begin(), counted.end(), worth.begin(), std::int64_t{0}, std::plus(),
                                      std::multiplies<std::int64_t>()));
}

std::uint32_t Statistics::score(int port) const {
    std::int64_t total = -std::int64_t{groupScore(port, StatGroup::Harmony)};
    for (const StatGroup group :
         {StatGroup::Mission, StatGroup::Bonus, StatGroup::Style, StatGroup::Combat, StatGroup::Crime}) {
        total += groupScore(port, group);
    }
    return asScore(total);
}

std::uint32_t Statistics::goal() const {
    return asScore(std::accumulate(goals.begin(), goals.end() - 1, std::int64_t{0}));
}

} // namespace stillwell::game
