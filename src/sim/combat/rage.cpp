#include "sim/combat/rage.h"

#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

/// Counts the hit, and says whether it is one too many of its kind.
bool isMonotonous(Rage& rage, Ending ending, std::uint32_t now) {
    constexpr int tolerated = 6;
    constexpr std::uint32_t memory = stepsIn(5000);
    const bool repeats = ending != Ending::Other && ending == rage.lastEnding && now - rage.lastHit < memory;
    rage.repeats = repeats ? rage.repeats + 1 : 1;
    rage.lastEnding = ending;
    rage.lastHit = now;
    return rage.repeats > tolerated;
}

} // namespace

bool isRaging(const World& world, const Human& human) {
    return human.isPlayer() && world.players[human.port].rage.raging;
}

bool rageIsFull(const World& world, const Human& human) {
    return human.isPlayer() && !isRaging(world, human) &&
           world.players[human.port].rage.meter.value >= world.typeOf(human).rage;
}

void awardRage(World& world, const Human& human, const RageAward& award, float share) {
    Rage& rage = world.players[human.port].rage;
    if (!human.isPlayer() || rage.raging || rage.locked) {
        return;
    }
    const Tunables& tunables = world.tunables;
    const CharacterType& type = world.typeOf(human);
    const float boredom = isMonotonous(rage, award.ending, world.stepCount) ? 0.5F : 1;
    const auto gainOf = [&](int whole) {
        const float points = static_cast<float>(whole) * share;
        const bool underCap = points <= static_cast<float>(tunables.ragePointsCap);
        const float factor = underCap ? tunables.rageFactorUnderCap : tunables.rageFactorOverCap;
        return static_cast<int>(points * factor * static_cast<float>(type.rageGainPercent) / 100 * boredom);
    };
    const int gain = gainOf(award.first) + gainOf(award.second);
    if (gain == 0) {
        return;
    }
    if (rage.meter.value < type.rage && rage.meter.value + gain >= type.rage) {
        world.report(EventKind::RageFull, human);
    }
    rage.meter = {std::min(rage.meter.value + gain, type.rage)};
    rage.holdSteps = stepsIn(tunables.rageHold);
}

void beginRage(World& world, Human& human) {
    world.players[human.port].rage.raging = true;
    world.report(EventKind::RageBegan, human);
    enter(world, human, Acting{Act::Rage}, ClipId::Rage, stepsIn(2000));
}

void updateRage(World& world, const Human& human) {
    constexpr float secondsPerFullPercent = 20;
    Rage& rage = world.players[human.port].rage;
    const CharacterType& type = world.typeOf(human);
    if (rage.holdSteps > 0 && !rage.raging) {
        --rage.holdSteps;
    } else if (!rage.locked) {
        const int percent = rage.raging ? type.rageDrainPercent : type.rageDecayPercent;
        rage.meter.add(-static_cast<float>(type.rage) * static_cast<float>(percent) / 100 / secondsPerFullPercent *
                           stepSeconds,
                       type.rage);
    }
    if (rage.raging && (rage.meter.value == 0 || human.health <= 0)) {
        rage.raging = false;
        world.report(EventKind::RageEnded, human);
    }
}

} // namespace stillwell::sim
