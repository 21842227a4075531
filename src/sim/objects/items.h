#pragma once

#include "sim/world.h"

// Pick-ups and weapons.
namespace stillwell::sim {

struct ItemRules {
    int hits = 0;          ///< Before it breaks. 0 for a pick-up, which is pocketed and not held.
    int swingPercent = 0;  ///< Of a weapon move's damage. 0 if it can only be thrown.
    int thrownDamage = 0;  ///< Before the thrower's percentage.
    bool shatters = false; ///< A throw is the end of it.
    bool heavy = false;    ///< Its carrier can only jog.
};

const ItemRules& rulesOf(ItemKind kind);
/// All zero for empty hands.
const ItemRules& rulesOfHeld(const World& world, const Human& human);

/// It is dropped to the ground. A weapon's value is set to its kind's hits.
Result<Handle> addItem(World& world, const ItemPlacement& placement);

/// False for a pick-up that he has no room for.
bool canTake(const World& world, const Human& human, const Item& item);
/// A weapon goes into his hand, in place of the one there. A pick-up is pocketed, and its handle goes stale.
void takeItem(World& world, Human& human, Item& item);
/// Gives a player money, flash or spray, or takes it away, within what he can carry.
void addToPockets(World& world, Human& human, ItemKind kind, int count);
/// Never leaves him with less than nothing, nor overflows.
void addMoney(Human& human, int dollars);
/// Leaves half of an AI's money on the ground where he lies. Only mugging gets it all.
/// Whatever is in his pocket falls out too.
void spillMoney(World& world, Human& human);
/// Gives him a weapon with no event, as when he is made with it.
void putInHand(World& world, Human& human, Item& item);
void dropItem(World& world, Human& human);
/// In place of the one that he wears, and with no event.
void putOnHat(World& world, Human& human, Item& hat);
void dropHat(World& world, Human& human);
/// Drops his weapon and his hat, unless he is one who keeps them.
void loseGrip(World& world, Human& human);
void throwItem(World& world, Human& human, Handle target);
/// Counts one hit against what he holds.
void wearWeapon(World& world, Human& human);

void updateItems(World& world);

} // namespace stillwell::sim
