#pragma once

#include "bindings/play/subjects.h"

namespace stillwell::bindings {

/// Puts a goal on top of an AI's stack. The callback gets his handle when the goal ends or is removed.
Result<> giveGoal(Game& game, Human& human, const sim::Goal& goal, std::string_view callback = {});
/// Removes his goals, and ends a clip that one was playing.
void flushGoals(Game& game, Human& human);

/// Sends him to a flag, or to the nearest exit if there is none, where he is removed.
Result<> sendOut(Game& game, Human& human, Handle exit);
Result<> fightHuman(Game& game, Human& human, Handle enemy);

/// 2 is a walk and 5 a sprint; less is a walk too.
inline sim::Gait gaitNumbered(std::int32_t id) {
    return static_cast<sim::Gait>(std::clamp(id, 2, 5));
}

/// A path is the userdata that `AddPath` returns, or the handle of one that a layout has placed.
lua::Value pathValue(Game& game, Handle path);
Result<Handle> pathOfValue(const Game& game, lua::Value value);

} // namespace stillwell::bindings
