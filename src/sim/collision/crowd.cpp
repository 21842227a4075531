#include "sim/collision/crowd.h"

#include <numeric>

namespace stillwell::sim {

void Crowd::rebuild(std::span<const Human> humans) {
    side_ = 4;
    while (static_cast<std::size_t>(side_) * side_ < humans.size()) {
        side_ *= 2;
    }
    starts_.assign(static_cast<std::size_t>(side_) * side_ + 1, 0);
    unsorted_.resize(humans.size());
    members_.resize(humans.size());

    // A counting sort: each bucket's end is counted down to its start as it is filled.
    for (std::size_t index = 0; index < humans.size(); ++index) {
        unsorted_[index] = {Vec2(humans[index].position), static_cast<std::uint16_t>(index), humans[index].gang};
        ++starts_[bucketOf(cellOf(unsorted_[index].position))];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Member& member : unsorted_) {
        members_[--starts_[bucketOf(cellOf(member.position))]] = member;
    }
}

} // namespace stillwell::sim
