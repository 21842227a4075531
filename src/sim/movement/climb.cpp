#include "sim/humans.h"
#include "sim/inspect.h"
#include "sim/movement/body.h"
#include "sim/movement/traversal.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

/// Each pair is standing, then running.
struct ClimbRules {
    ClipId firstClip;
    std::array<float, 2> reach;               ///< Metres from the face at which the first clip begins.
    std::array<std::array<int, 3>, 2> phases; ///< Updates.
};

const ClimbRules& rulesOfClimb(ClimbKind kind) {
    static constexpr std::array<ClimbRules, 4> rules{{
        {ClipId::FenceClimb, {0.77F, 2.31F}, {{{11, 26, 13}, {11, 15, 13}}}},
        {ClipId::ShortFenceClimb, {0.64F, 1.39F}, {{{13, 19, 10}, {8, 12, 8}}}},
        {ClipId::WallClimb, {0.65F, 2.30F}, {{{12, 42, 11}, {12, 42, 11}}}},
        {ClipId::ShortWallClimb, {0.78F, 1.55F}, {{{8, 19, 13}, {8, 19, 13}}}},
    }};
    return rules[static_cast<std::size_t>(kind)];
}

bool isFence(ClimbKind kind) {
    return kind == ClimbKind::Fence || kind == ClimbKind::ShortFence;
}

float distanceToFace(const Human& human, const Climbing& climb) {
    return glm::dot(flat(human.position - climb.face), climb.normal);
}

void beginPhase(const World& world, Human& human, Climbing climb, int phase) {
    constexpr int clipsPerClimb = 3;
    const ClimbRules& rules = rulesOfClimb(climb.kind);
    const std::size_t pace = climb.running ? 1 : 0;
    climb.phase = static_cast<std::uint8_t>(phase);
    climb.start = human.position;
    enter(world, human, climb, rules.firstClip + (static_cast<int>(pace) * clipsPerClimb + phase),
          rules.phases[pace][phase]);
}

/// A climbable face that he is heading into.
struct Obstruction {
    RayHit hit;
    bool tall = false;
};

std::optional<RayHit> probeAhead(const World& world, const Human& human, float height, float length) {
    return castRay(world.collision, {human.position + upward * height, raised(human.intent.direction), length});
}

std::optional<Obstruction> findObstruction(const World& world, const Human& human, float reach) {
    constexpr float sameFace = 0.1F;
    constexpr float squareOn = -0.7F;
    const auto low = probeAhead(world, human, world.tunables.lowProbe, reach);
    if (!low) {
        return std::nullopt;
    }
    const auto high = probeAhead(world, human, world.tunables.highProbe, reach);
    const bool tall = high && std::abs(high->distance - low->distance) <= sameFace;
    const RayHit& hit = tall ? *high : *low;
    if (!climbable(*hit.surface.face, human) || glm::dot(flat(hit.normal), human.intent.direction) >= squareOn) {
        return std::nullopt;
    }
    return Obstruction{hit, tall};
}

/// The height of a fence's top above his feet, to a hand's width. It only shapes how the climb is drawn.
float fenceHeight(const World& world, const Human& human, const Obstruction& fence) {
    constexpr float hand = 0.1F;
    float height = fence.hit.point.z - human.position.z;
    while (height < world.tunables.fenceCeiling && probeAhead(world, human, height + hand, fence.hit.distance + hand)) {
        height += hand;
    }
    return height;
}

/// How far past the face he can come out, up to `wanted`, leaving room for his body before the next wall.
std::optional<float> roomPastFace(const World& world, const Human& human, const Climbing& climb, float wanted,
                                  float height) {
    constexpr float inside = 0.02F;
    const Sphere body = walkingSphere(world, human);
    const Vec3 onward = raised(-climb.normal);
    const Vec3 from = climb.face + onward * inside + upward * (height + body.centre.z - human.position.z);
    const auto wall = castRay(world.collision, {from, onward, wanted + body.radius});
    if (wall && wall->distance + inside <= world.tunables.probeBehind) {
        return std::nullopt;
    }
    return wall ? std::max(wall->distance + inside - body.radius, std::min(wanted, world.tunables.probeBehind))
                : wanted;
}

std::optional<Climbing> planClimb(const World& world, const Human& human, const Obstruction& ahead) {
    const Tunables& tunables = world.tunables;
    Climbing climb{.face = raised(flat(ahead.hit.point), human.position.z),
                   .normal = glm::normalize(flat(ahead.hit.normal))};
    const float ceiling = ahead.tall ? 3.0F : 1.8F;
    const Vec3 behind = climb.face - raised(climb.normal) * tunables.probeBehind;
    const auto ground = castRay(world.collision, Ray::down(behind + upward * ceiling, ceiling + 0.5F));
    const float top = ground ? ground->point.z - human.position.z : 0;

    const float lowest = ahead.tall ? tunables.wallWindowLow : tunables.shortWallWindowLow;
    const float highest = ahead.tall ? tunables.wallWindowHigh : tunables.shortWallWindowHigh;
    constexpr float rounding = 1e-4F;
    const bool wall = ground && top >= lowest - rounding && top <= highest + rounding;
    // Without clear air over it, the top was looked for from inside something solid.
    const float clearAt = ahead.tall ? tunables.fenceCeiling : ceiling;
    const bool roofed = probeAhead(world, human, clearAt, ahead.hit.distance + tunables.probeBehind).has_value();
    if (!wall && ((ground && top >= tunables.fenceTopLimit) || roofed)) {
        return std::nullopt;
    }
    constexpr float pastFence = 0.5F; // m beyond the probe
    const auto past = roomPastFace(world, human, climb, tunables.probeBehind + (wall ? 0 : pastFence), wall ? top : 0);
    if (!past) {
        return std::nullopt;
    }
    climb.exit = climb.face + raised(-climb.normal * *past, wall ? top : 0);
    climb.top = wall ? top : fenceHeight(world, human, ahead);
    climb.kind = wall ? (ahead.tall ? ClimbKind::Wall : ClimbKind::ShortWall)
                      : (ahead.tall ? ClimbKind::Fence : ClimbKind::ShortFence);
    return climb;
}

/// The first phase: a quick move to where the clip begins, then on to the face.
void closeIn(World& world, Human& human, const Climbing& climb) {
    const int snapUpdates = climb.running ? 2 : 1;
    const bool snapping = human.stateAge <= snapUpdates;
    const float reach = rulesOfClimb(climb.kind).reach[climb.running ? 1 : 0];
    const float goal = snapping ? 0.9F * reach : walkingSphere(world, human).radius;
    const int updatesLeft = (snapping ? snapUpdates + 1 : human.stateLength) - human.stateAge;
    const Vec2 gap = flat(climb.face - human.position) + climb.normal * std::min(goal, distanceToFace(human, climb));
    human.turnToward(-climb.normal, toRadians(30));
    moveOnGround(world, human, gap / (static_cast<float>(updatesLeft) * stepSeconds));
}

float phaseShare(const Human& human) {
    return static_cast<float>(human.stateAge + 1) / static_cast<float>(human.stateLength);
}

} // namespace

bool climbable(const Face& face, const Human& human) {
    const std::uint16_t bits = surface::anyoneClimbs | (human.isPlayer() ? surface::playersClimb : 0);
    return face.triangle.material == material::lowFence || (face.triangle.flags & bits) != 0;
}

bool tryClimb(World& world, Human& human) {
    const Tunables& tunables = world.tunables;
    const bool running = human.gait >= Gait::Run;
    const auto ahead = findObstruction(world, human, running ? tunables.climbRunningReach : tunables.climbReach);
    auto climb = ahead ? planClimb(world, human, *ahead) : std::nullopt;
    if (human.intent.travel <= tunables.stickDeadZone || !climb) {
        return false;
    }
    // Each clip begins at its own distance. Those limits grow and shrink with the probes.
    constexpr Tunables usual;
    const auto& [standingReach, runningReach] = rulesOfClimb(climb->kind).reach;
    const float standingLimit = 0.4F * (standingReach + runningReach) * tunables.climbReach / usual.climbReach;
    const float runningLimit = 2.2F * runningReach * tunables.climbRunningReach / usual.climbRunningReach;
    if (ahead->hit.distance > (running ? runningLimit : standingLimit)) {
        return false;
    }
    climb->running = running && ahead->hit.distance > standingLimit;
    beginPhase(world, human, *climb, 0);
    return true;
}

void update(World& world, Human& human, Climbing& climb) {
    if (climb.phase == 0) {
        closeIn(world, human, climb);
    } else if (climb.phase == 1) {
        const Vec3 before = human.position;
        human.position = isFence(climb.kind) ? glm::mix(climb.start, climb.exit, phaseShare(human)) : climb.exit;
        human.velocity = isFence(climb.kind) ? (human.position - before) / stepSeconds : Vec3(0);
    } else {
        const bool runsOn = climb.running && isFence(climb.kind);
        moveOnGround(world, human, runsOn ? human.facing * speedOf(Gait::Jog) : Vec2(0));
    }
}

void finish(World& world, Human& human, Climbing& climb) {
    // Something between him and the face has stopped him, and the next phase would carry him through it.
    constexpr float slack = 0.15F;
    const float wanted = walkingSphere(world, human).radius + slack;
    const bool stopped = climb.phase == 0 && flatDistance(human.position, climb.face) > wanted;
    if (climb.phase == 2 || stopped) {
        stand(world, human);
    } else {
        beginPhase(world, human, climb, climb.phase + 1);
    }
}

Vec3 drawnFeet(const Human& human) {
    const auto* climb = human.as<Climbing>();
    if (climb == nullptr || climb->phase != 1) {
        return human.position;
    }
    const float share = phaseShare(human);
    if (isFence(climb->kind)) {
        constexpr float hipHeight = 0.75F;
        return human.position + upward * (std::max(0.0F, climb->top - hipHeight) * 4 * share * (1 - share));
    }
    // Up first, then forward.
    const float up = glm::smoothstep(0.0F, 0.85F, share);
    const float forward = glm::smoothstep(0.45F, 1.0F, share);
    return raised(glm::mix(flat(climb->start), flat(climb->exit), forward),
                  glm::mix(climb->start.z, climb->exit.z, up));
}

} // namespace stillwell::sim
