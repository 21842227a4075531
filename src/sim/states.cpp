#include "sim/states.h"

#include "sim/humans.h"
#include "sim/objects/items.h"
#include "sim/planar.h"

namespace stillwell::sim {

void enter(const World& world, Human& human, const HumanState& state, ClipId clip, int length) {
    // A short fade keeps a quick blow from being blurred by the pose before it.
    const int fade = std::holds_alternative<Attacking>(state) || std::holds_alternative<Reeling>(state)
                         ? 2
                         : AnimationState::defaultFade;
    const Clip& played = world.clip(clip);
    human.state = state;
    human.stateAge = 0;
    human.stateLength = length == clipLength ? played.length : length;
    human.animation.play(clip, fade);
    if (length > 0 && !played.loops) {
        human.animation.speed = static_cast<float>(played.length) / static_cast<float>(length);
    }
}

void stand(World& world, Human& human) {
    if (human.health <= 0) {
        enter(world, human, Reeling{Aftermath::Floor}, ClipId::KnockDownHigh);
        return;
    }
    // The clip is left for the next update to choose, which knows his gait and stance.
    const bool carriesOn = human.is<Attacking, Climbing>() && human.gait >= Gait::Jog;
    human.state = OnFoot{carriesOn ? Stride::Moving : Stride::Still};
    human.stateAge = 0;
    human.stateLength = endless;
}

void lieDown(World& world, Human& human) {
    if (human.health <= 0) {
        enter(world, human, KnockedOut{}, ClipId::KnockedOut, endless);
        spillMoney(world, human);
        return;
    }
    const CharacterType& type = world.typeOf(human);
    const float time = static_cast<float>(type.downTime) * (isHurt(world, human) ? type.hurtDownFactor : 1);
    enter(world, human, Down{}, ClipId::Down, std::max(1, stepsIn(static_cast<int>(time))));
}

} // namespace stillwell::sim
