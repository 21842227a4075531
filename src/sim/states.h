#pragma once

#include "sim/world.h"

// The rules of each state of a body. In a step every human goes through, in order:
//   finish  when the state has run its length (by default he stands);
//   update  which moves him (by default with his clip's root motion);
//   obey    which takes his intent's command (by default he ignores it).
// Entering a state ends the life of the last one, so a rule returns as soon as it has done so.
namespace stillwell::sim {

/// Lengths for `enter`, other than a number of updates.
constexpr int endless = 0;
constexpr int clipLength = -1;

void enter(const World& world, Human& human, const HumanState& state, ClipId clip, int length = clipLength);
/// Hands control back, unless he has no health left.
void stand(World& world, Human& human);
/// Leaves him lying for his down time, or for good if he has no health left.
void lieDown(World& world, Human& human);

// movement/
void update(World& world, Human& human, OnFoot& onFoot);
void update(World& world, Human& human, Airborne& air);
void update(World& world, Human& human, Climbing& climb);
void finish(World& world, Human& human, Climbing& climb);
void update(World& world, Human& human, Flying& flying);
void update(World& world, Human& human, Posing& posing);

// combat/
void obey(World& world, Human& human, OnFoot& onFoot);
void update(World& world, Human& human, Attacking& attack);
void obey(World& world, Human& human, Attacking& attack);
void obey(World& world, Human& human, Blocking& blocking);
void obey(World& world, Human& human, Ducking& ducking);
void finish(World& world, Human& human, Reeling& reeling);
void obey(World& world, Human& human, Down& down);
void finish(World& world, Human& human, Down& down);
void obey(World& world, Human& human, KnockedOut& knockedOut);
void update(World& world, Human& human, Reaching& reach);
void finish(World& world, Human& human, Reaching& reach);
void update(World& world, Human& human, Holding& hold);
void obey(World& world, Human& human, Holding& hold);
void finish(World& world, Human& human, Holding& hold);
void update(World& world, Human& human, Held& held);
void obey(World& world, Human& human, Held& held);
void update(World& world, Human& human, Thrown& thrown);
void finish(World& world, Human& human, Thrown& thrown);

// objects/
void obey(World& world, Human& human, Acting& acting);

} // namespace stillwell::sim
