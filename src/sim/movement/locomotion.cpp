#include "sim/movement/locomotion.h"

#include "base/portable_math.h"
#include "sim/combat/targets.h"
#include "sim/movement/body.h"
#include "sim/objects/items.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

/// What differs with the gait, in degrees and updates.
struct GaitRules {
    float Tunables::* playerTurn;
    float aiTurn;
    float leanCap;
    float leanRate;
};

const GaitRules& rulesOfGait(Gait gait) {
    static constexpr std::array<GaitRules, 4> rules{{{&Tunables::turnWalking, 12, 2, 1},
                                                     {&Tunables::turnJogging, 6, 3, 1.2F},
                                                     {&Tunables::turnRunning, 4, 5, 1.3F},
                                                     {&Tunables::turnSprinting, 2.5F, 7, 1.8F}}};
    return rules[static_cast<std::size_t>(std::max(gait, Gait::Walk)) - static_cast<std::size_t>(Gait::Walk)];
}

/// Under this a body that is pressed against a wall stands idle, in m/s.
constexpr float idleUnder = 0.396F;

void showGait(const World& world, Human& human) {
    const float speed = human.speed();
    if (speed < idleUnder) {
        human.animation.keepPlaying(ClipId::Idle, 6);
        return;
    }
    const Gait gait = std::max(gaitAt(speed), Gait::Walk);
    human.animation.playInStep(*world.animations, ClipId::Sneak + (static_cast<int>(gait) - 1));
    human.animation.speed = speed / speedOf(gait);
}

void showStance(const World& world, Human& human) {
    const float speed = human.speed();
    if (speed < idleUnder) {
        human.animation.keepPlaying(ClipId::Stance);
        return;
    }
    constexpr int directions = 8;
    const float clockwise = wrapAngle(human.heading - headingOf(flat(human.velocity)));
    const int eighth = (static_cast<int>(std::lround(clockwise * directions / (2 * pi))) + directions) % directions;
    human.animation.playInStep(*world.animations, ClipId::StrafeForward + eighth);
    human.animation.speed = speed / stanceSpeed;
}

void strafe(World& world, Human& human, OnFoot& onFoot, const Human& target, Vec2 velocity, float turnLimit) {
    onFoot = {Stride::Strafing};
    human.turnToward(unitOr(flat(target.position - human.position), human.facing), toRadians(turnLimit));
    if (moveOnGround(world, human, velocity)) {
        showStance(world, human);
    }
}

void goAhead(World& world, Human& human, float speed) {
    if (moveOnGround(world, human, human.facing * speed)) {
        showGait(world, human);
    }
}

float goalSpeed(const World& world, const Human& human) {
    const Intent& intent = human.intent;
    if (intent.travel <= world.tunables.stickDeadZone) {
        return 0;
    }
    if (intent.travel <= world.tunables.runThreshold) {
        return speedOf(Gait::Walk);
    }
    if (rulesOfHeld(world, human).heavy) {
        return speedOf(Gait::Jog);
    }
    return speedOf(intent.sprint && human.stamina.value > 0 ? Gait::Sprint : Gait::Run);
}

bool skids(const Human& human, bool stickWasFull) {
    constexpr float released = 0.2F;
    constexpr float reversed = -0.5F; // cos 120°
    constexpr float rounding = 0.01F;
    const float speed = human.speed();
    return stickWasFull && speed >= speedOf(Gait::Run) - rounding &&
           (human.intent.travel < released ||
            glm::dot(human.intent.direction, flat(human.velocity)) < reversed * speed);
}

/// Whether a start, stop or landing clip still gives him his speed.
bool clipCarriesHim(const World& world, const Human& human, Stride stride, float goal) {
    const bool walkOutgrown = human.animation.clip == ClipId::WalkStart && goal > speedOf(Gait::Walk);
    const bool playing = !human.animation.finished(*world.animations);
    return playing && (stride == Stride::Skidding ||
                       ((stride == Stride::Starting || stride == Stride::Landing) && goal > 0 && !walkOutgrown));
}

void walkPlayer(World& world, Human& human, OnFoot& onFoot) {
    constexpr std::uint8_t restartWait = 5;
    const Tunables& tunables = world.tunables;
    const float goal = goalSpeed(world, human);
    const bool stickWasFull = std::exchange(onFoot.stickWasFull, human.intent.travel > tunables.runThreshold);
    const auto steer = [&] {
        turnWithEase(tunables, human, human.intent.direction, tunables.*rulesOfGait(human.gait).playerTurn);
    };

    if (onFoot.stride == Stride::Moving && skids(human, stickWasFull)) {
        onFoot.stride = Stride::Skidding;
        human.animation.play(ClipId::RunStop);
    } else if (onFoot.stride == Stride::Skidding && human.animation.finished(*world.animations)) {
        onFoot.stride = Stride::Still;
    }
    if (onFoot.stride == Stride::Still && onFoot.wait > 0) {
        --onFoot.wait;
    } else if (onFoot.stride == Stride::Still && goal > 0) {
        onFoot.stride = Stride::Starting;
        human.animation.play(goal > speedOf(Gait::Walk) ? ClipId::RunStart : ClipId::WalkStart);
    }

    if (clipCarriesHim(world, human, onFoot.stride, goal)) {
        if (onFoot.stride != Stride::Skidding) {
            steer();
        }
        followRootMotion(world, human);
    } else if (onFoot.stride == Stride::Still || goal == 0) {
        if (onFoot.stride != Stride::Still) {
            onFoot = {Stride::Still, restartWait - 1};
        }
        goAhead(world, human, 0);
    } else {
        onFoot.stride = Stride::Moving;
        steer();
        goAhead(world, human, std::min(goal, human.speed() + tunables.acceleration * stepSeconds));
    }
}

float aiSpeed(float speed, float goal) {
    constexpr float firstStep = 2; // m/s
    constexpr float hard = 32;     // m/s²
    constexpr float gentle = 8;
    if (speed == 0) {
        return std::min(goal, firstStep);
    }
    const bool nearlyThere = speed < goal && goal - speed <= firstStep;
    return approach(speed, goal, (nearlyThere ? gentle : hard) * stepSeconds);
}

void walkAi(World& world, Human& human, OnFoot& onFoot) {
    constexpr float stanceTurn = 24; // ° an update
    const Intent& intent = human.intent;
    const float speed = aiSpeed(human.speed(), intent.speed);
    if (const auto* target = world.find<Human>(human.target); target != nullptr && intent.lockOn) {
        strafe(world, human, onFoot, *target, intent.direction * std::min(speed, stanceSpeed), stanceTurn);
        return;
    }
    if (intent.travel > 0) {
        human.turnToward(intent.direction, toRadians(rulesOfGait(human.gait).aiTurn));
    }
    onFoot.stride = speed > 0 ? Stride::Moving : Stride::Still;
    goAhead(world, human, speed);
}

} // namespace

void update(World& world, Human& human, OnFoot& onFoot) {
    if (!human.isPlayer()) {
        walkAi(world, human, onFoot);
    } else if (const Human* target = stanceTarget(world, human);
               target != nullptr && onFoot.stride != Stride::Skidding) {
        const float speed = human.intent.travel > world.tunables.stickDeadZone ? stanceSpeed : 0;
        strafe(world, human, onFoot, *target, human.intent.direction * speed, world.tunables.turnInStance);
    } else {
        walkPlayer(world, human, onFoot);
    }
}

void turnWithEase(const Tunables& tunables, Human& human, Vec2 direction, float limit) {
    constexpr float carryAfterOvershoot = -0.5F;
    const float error = wrapAngle(headingOf(direction) - human.heading);
    const float size = std::abs(error);
    const float ease = (1 - static_cast<float>(portable::cos(pi * std::min(size / tunables.turnEase, 1.0F)))) / 2;
    const float carry = error * human.lastTurn < 0 ? carryAfterOvershoot : tunables.turnCarry;
    const float turn = std::clamp(toRadians(limit) * ease + carry * std::abs(human.lastTurn), 0.0F, toRadians(limit));
    human.face(human.heading + std::copysign(std::min(turn, size), error));
}

void updateLean(const World& world, Human& human, float headingBefore) {
    constexpr float closing = 0.625F;
    human.lastTurn = wrapAngle(human.heading - headingBefore);
    const GaitRules& rules = rulesOfGait(human.gait);
    const float factor = human.gait <= Gait::Walk ? world.tunables.leanFactorWalking : world.tunables.leanFactor;
    const float cap = human.is<OnFoot>() && !human.inStance() ? toRadians(rules.leanCap) : 0;
    const float goal = std::clamp(human.lastTurn * human.speed() * factor, -cap, cap);
    const float gap = goal - human.lean;
    // Ending the approach keeps it from dwindling into denormal numbers, which are slow.
    human.lean =
        std::abs(gap) < 1e-5F ? goal : approach(human.lean, human.lean + gap * closing, toRadians(rules.leanRate));
}

void updateStamina(const World& world, Human& human) {
    const CharacterType& type = world.typeOf(human);
    if (human.gait == Gait::Sprint && !human.traits.tireless && !human.is<Flying>()) {
        human.stamina.add(-world.tunables.sprintDrain * stepSeconds, type.stamina);
    } else if (!human.is<Airborne>() && (human.gait != Gait::Run || !human.intent.sprint)) {
        human.stamina.add(static_cast<float>(type.staminaRefill) * stepSeconds, type.stamina);
    }
}

} // namespace stillwell::sim
