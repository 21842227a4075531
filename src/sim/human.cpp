#include "sim/human.h"

#include "sim/planar.h"

namespace stillwell::sim {

bool Human::lying() const {
    const auto* held = as<Held>();
    return is<Down, KnockedOut>() || (held != nullptr && held->lying);
}

bool Human::inStance() const {
    const auto* onFoot = as<OnFoot>();
    return onFoot != nullptr && onFoot->stride == Stride::Strafing;
}

void Human::face(float newHeading) {
    if (newHeading != heading) {
        heading = wrapAngle(newHeading);
        facing = directionOf(heading);
    }
}

void Human::turnToward(Vec2 direction, float limit) {
    face(heading + std::clamp(wrapAngle(headingOf(direction) - heading), -limit, limit));
}

} // namespace stillwell::sim
