#include "base/hasher.h"

#include "base/geometry.h"

#include <gtest/gtest.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace stillwell {
namespace {

struct Asleep {};
struct Awake {};

struct HashedThing {
    Vec3 position{};
    std::optional<int> count;
    std::vector<std::string> names;
    std::map<int, float> weights;
    std::variant<Asleep, Awake> state;
    STILLWELL_FIELDS(position, count, names, weights, state)
};

TEST(Hasher, EveryFieldAndEveryBoundaryCounts) {
    const std::vector<HashedThing> things{
        {},
        {.position = {0, 0, 1}},
        {.position = {0, 1, 0}},
        {.count = 0},
        {.names = {"ab", "c"}},
        {.names = {"a", "bc"}},
        {.weights = {{1, 0.5F}}},
        {.state = Awake{}},
    };
    std::set<std::uint64_t> hashes;
    for (const HashedThing& thing : things) {
        EXPECT_EQ(hashOf(thing), hashOf(HashedThing(thing)));
        hashes.insert(hashOf(thing));
    }
    EXPECT_EQ(hashes.size(), things.size());
}

} // namespace
} // namespace stillwell
