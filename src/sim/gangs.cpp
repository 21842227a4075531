#include "sim/gangs.h"

#include "base/text.h"
#include "sim/entities.h"

namespace stillwell::sim {

Result<GangId> createGang(World& world, std::string name) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(world.gangs, false, &Gang::exists) - world.gangs.begin());
    if (index == mostGangs) {
        return fail("there are already {} gangs, which is the most; delete one first", mostGangs);
    }
    world.gangs.resize(std::max(world.gangs.size(), index + 1));
    world.gangs[index] = {std::move(name)};
    return static_cast<GangId>(index);
}

bool gangExists(const World& world, int gang) {
    return gang >= 0 && static_cast<std::size_t>(gang) < world.gangs.size() && world.gangs[gang].exists;
}

std::optional<GangId> findGang(const World& world, std::string_view name) {
    const auto found = std::ranges::find_if(
        world.gangs, [&](const Gang& gang) { return gang.exists && equalIgnoringCase(gang.name, name); });
    return found == world.gangs.end() ? std::nullopt : std::optional(static_cast<GangId>(found - world.gangs.begin()));
}

void deleteGang(World& world, GangId gang) {
    if (!gangExists(world, gang)) {
        return;
    }
    for (std::size_t index = world.humans.size(); index-- > 0;) {
        Human& human = world.humans[index];
        if (human.gang == gang && human.isPlayer()) {
            human.gang = playersGang;
        } else if (human.gang == gang) {
            destroy(world, human.handle);
        }
    }
    if (gang > targetsGang) {
        for (std::size_t other = 0; other < world.gangs.size(); ++other) {
            setAttitude(world, static_cast<GangId>(other), gang, Attitude::Neutral);
        }
        world.gangs[gang] = {.exists = false};
    }
}

void setAttitude(World& world, GangId gang, GangId other, Attitude attitude) {
    if (!gangExists(world, gang) || !gangExists(world, other) || gang == other) {
        return;
    }
    const std::uint64_t bit = std::uint64_t{1} << other;
    Gang& own = world.gangs[gang];
    own.enemies = attitude == Attitude::Hostile ? own.enemies | bit : own.enemies & ~bit;
    own.friends = attitude == Attitude::Friendly ? own.friends | bit : own.friends & ~bit;
}

const Human* leaderOf(const World& world, GangId gang) {
    const auto fit = [gang](const Human& human) { return human.gang == gang && human.inAction(); };
    if (const auto* named = world.find<Human>(world.gangs[gang].leader); named != nullptr && fit(*named)) {
        return named;
    }
    const auto first = std::ranges::find_if(world.humans, fit);
    return first != world.humans.end() ? &*first : nullptr;
}

int headCount(const World& world, GangId gang, bool standing) {
    return static_cast<int>(std::ranges::count_if(
        world.humans, [&](const Human& human) { return human.gang == gang && (!standing || human.inAction()); }));
}

} // namespace stillwell::sim
