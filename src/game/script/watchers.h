#pragma once

#include "game/game.h"
#include "sim/ai/orders.h"

// The callbacks that are not messages: each waits for something in the world.
namespace stillwell::game {

inline lua::Value toLua(int number) {
    return static_cast<double>(number);
}

/// A callback that has fallen due. They are gathered first and made afterwards, since any may change what is watched.
struct DueCall {
    std::string name;
    lua::Values arguments;
};
using DueCalls = std::vector<DueCall>;

/// Runs the gangs' spawners and tactics and the music, and then makes the calls that this step has made due.
void updateWatchers(Game& game);

/// Notes which of a human's watched goals are no longer on his stack. Call it before giving him another.
void noteEndedGoals(Game& game, const sim::Human& human);

/// Gives an order to a player's gang, and tells scripts of it.
void giveWarCommand(Game& game, const sim::Human& chief, sim::Order order);

/// Hands a player's new human what scripts gave that player while he had none.
void claimInventory(Game& game, sim::Human& player);

/// The number by which scripts know money, flash or spray as part of an inventory; 0 for a weapon.
int inventoryIdOf(ItemKind kind);

} // namespace stillwell::game
