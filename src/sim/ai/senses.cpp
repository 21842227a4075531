#include "sim/ai/senses.h"

#include "sim/collision/ray.h"
#include "sim/gangs.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

/// Within this he senses people all round him.
constexpr float closeRange = 3; // m

struct Sighting {
    float distance = 0;
    std::uint16_t index = 0;
};

using Sightings = FixedVector<Sighting, 8>;

void keepIfNear(Sightings& nearest, const Sighting& sighting) {
    if (!nearest.push(sighting)) {
        Sighting& farthest = *std::ranges::max_element(nearest, {}, &Sighting::distance);
        farthest = sighting.distance < farthest.distance ? sighting : farthest;
    }
}

bool inFieldOfView(const Human& human, Vec2 offset) {
    const float cosine = human.brain.viewCosine;
    return cosine <= -1 || glm::length(offset) < closeRange ||
           glm::dot(offset, human.facing) >= cosine * glm::length(offset);
}

/// How many were sensed within the radius.
int scanWithin(const World& world, Human& human, const Senses& senses, float radius) {
    constexpr float cos55 = 0.5736F;
    Sightings nearest;
    world.crowd.forEachNear(senses.centre, radius, [&](const Crowd::Member& member) {
        if (!hostileTo(world, human.gang, member.gang)) {
            return;
        }
        const Vec2 offset = member.position - flat(human.position);
        const float distance = glm::length(offset);
        const bool sensed = glm::distance(member.position, flat(senses.centre)) <= senses.range
                                ? senses.throughWalls || inFieldOfView(human, offset)
                                : glm::dot(offset, human.facing) >= cos55 * distance;
        const Human& other = world.humans[member.index];
        if (sensed && other.role != Role::Target && (world.engaging || !other.isPlayer()) && isQuarry(&other)) {
            keepIfNear(nearest, {distance, member.index});
        }
    });
    int found = 0;
    for (const Sighting& sighting : nearest) {
        const Human& other = world.humans[sighting.index];
        if (senses.throughWalls || clearBetween(world.collision, human.position, other.position, Stops::Sight)) {
            ++found;
            if (!human.brain.enemies.contains(other.handle)) {
                human.brain.enemies.push(other.handle);
            }
        }
    }
    return found;
}

float appeal(const Human& human, const Human& enemy) {
    const auto rivals =
        static_cast<float>(enemy.attackers.size()) - (enemy.attackers.contains(human.handle) ? 1.0F : 0.0F);
    return -4 * flatDistance(enemy.position, human.position) - 5 * rivals + (enemy.isPlayer() ? 20.0F : 0.0F) +
           (enemy.target == human.handle ? 8.0F : 0.0F) + (human.target == enemy.handle ? 3.0F : 0.0F) -
           (enemy.lying() ? 5.0F : 0.0F);
}

} // namespace

bool canSee(const World& world, const Human& human, Vec3 feet) {
    return glm::distance(feet, human.position) <= human.brain.sightRange &&
           inFieldOfView(human, flat(feet - human.position)) &&
           clearBetween(world.collision, human.position, feet, Stops::Sight);
}

bool isQuarry(const Human* enemy) {
    return enemy != nullptr && enemy->inAction() && !enemy->traits.untargetable && !enemy->is<Flying>();
}

void scanForEnemies(const World& world, Human& human, const Senses& senses) {
    constexpr float greatestRange = 500; // m, whatever a script asks for
    const float range = std::min(greatestRange, senses.range);
    const float memory = std::max(std::min(greatestRange, human.brain.sightRange), range);
    // Of a long list he keeps only his target and those who are close, to leave room for newcomers.
    const float othersMemory = human.brain.enemies.size() >= 8 ? 4 : memory;
    human.brain.enemies.eraseIf([&](Handle handle) {
        const auto* enemy = world.find<Human>(handle);
        return !isQuarry(enemy) || allied(world, human, *enemy) ||
               flatDistance(enemy->position, human.position) > (handle == human.target ? memory : othersMemory);
    });
    if (world.gangs[human.gang].enemies == 0) {
        return;
    }
    // Widening the circle only while it is empty keeps a scan cheap in a crowd.
    const float furthest = senses.looksAhead ? memory : range;
    float radius = std::min(5.0F, furthest);
    while (scanWithin(world, human, senses, radius) == 0 && radius < furthest) {
        radius = std::min(radius * 2.5F, furthest);
    }
}

const Human* bestEnemy(const World& world, const Human& human, Vec3 centre, float range) {
    const Human* best = nullptr;
    float bestAppeal = 0;
    for (const Handle handle : human.brain.enemies) {
        const auto* enemy = world.find<Human>(handle);
        if (!isQuarry(enemy) || flatDistance(enemy->position, centre) > range) {
            continue;
        }
        if (const float score = appeal(human, *enemy); best == nullptr || score > bestAppeal) {
            best = enemy;
            bestAppeal = score;
        }
    }
    return best;
}

} // namespace stillwell::sim
