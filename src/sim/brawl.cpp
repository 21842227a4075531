#include "sim/ai/orders.h"
#include "sim/collision/ray.h"
#include "sim/entities.h"
#include "sim/gangs.h"
#include "sim/humans.h"
#include "sim/planar.h"
#include "sim/start.h"

#include <set>

namespace stillwell::sim {
namespace {

constexpr float brawlSpacing = 1.6F; // m

/// The ground one grid step from `from`, if it can be walked to.
std::optional<Vec3> groundBeside(const Collision& collision, Vec3 from, Vec2 direction) {
    constexpr Vec3 knee{0, 0, 0.4F};
    constexpr float elbowRoom = 0.5F;
    if (castRay(collision, {from + knee, raised(direction), brawlSpacing + elbowRoom})) {
        return std::nullopt;
    }
    const auto ground = castRay(collision, Ray::down(from + raised(direction * brawlSpacing) + knee, 2 * knee.z));
    return ground ? std::optional(ground->point) : std::nullopt;
}

/// Up to `count` places to stand, nearest first, spreading out from the centre.
std::vector<Vec3> standingRoom(const Collision& collision, Vec3 centre, std::size_t count) {
    using Cell = std::pair<int, int>;
    std::vector<Cell> cells{{0, 0}};
    std::vector<Vec3> spots{droppedToGround(collision, centre)};
    std::set<Cell> reached{cells.front()};
    for (std::size_t next = 0; next < cells.size() && spots.size() <= count; ++next) {
        for (const Cell& way : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
            const Cell cell{cells[next].first + way.first, cells[next].second + way.second};
            if (reached.contains(cell)) {
                continue;
            }
            if (const auto ground = groundBeside(collision, spots[next], Vec2(way.first, way.second))) {
                reached.insert(cell);
                cells.push_back(cell);
                spots.push_back(*ground);
            }
        }
    }
    if (spots.size() > 1) {
        spots.erase(spots.begin()); // The player stands there.
    }
    return spots;
}

/// Two grunts to a bruiser; the default type stands in for any that the content lacks.
std::vector<std::uint16_t> rankAndFile(const World& world, std::string_view gang) {
    std::vector<std::uint16_t> types;
    for (const std::string_view rank : {"grunt", "grunt", "bruiser"}) {
        types.push_back(findType(world, fmt::format("{}_{}", gang, rank)).value_or(0));
    }
    return types;
}

} // namespace

Result<> addBrawl(World& world, Vec3 centre, int count) {
    if (count < 0 || world.humans.size() + count > mostHumans) {
        return fail("a brawl can have from 0 to {} fighters here, not {}", mostHumans - world.humans.size(), count);
    }
    if (const auto valid = checkPoint(centre); !valid || count == 0) {
        return valid;
    }
    const std::array gangs{createGang(world, "kestrel brawlers"), createGang(world, "furnace brawlers")};
    if (!gangs[0] || !gangs[1]) {
        return fail(gangs[1].error());
    }
    setAttitude(world, *gangs[0], *gangs[1], Attitude::Hostile);
    setAttitude(world, *gangs[1], *gangs[0], Attitude::Hostile);
    const std::array types{rankAndFile(world, "kestrel"), rankAndFile(world, "furnace")};

    // Where there is too little room, several share a spot and push each other apart.
    const std::vector<Vec3> spots = standingRoom(world.collision, centre, count);
    world.humans.reserve(world.humans.size() + count);
    for (int number = 0; number < count; ++number) {
        const int side = number % 2;
        const float heading = world.random.uniform(-180, 180);
        const Place place{fmt::format("brawler{}", number + 1), spots[number % spots.size()], heading};
        const auto handle = createHuman(
            world, {.place = place, .type = types[side][number / 2 % types[side].size()], .gang = *gangs[side]});
        if (!handle) {
            return fail(handle.error());
        }
        Human& brawler = *world.find<Human>(*handle);
        brawler.traits.endless = true;
        brawler.brain.nextAttack = world.stepCount + world.random.between(0, stepsPerSecond);
        pushGoal(brawler, FindEnemy{.hunts = true});
    }
    return {};
}

} // namespace stillwell::sim
