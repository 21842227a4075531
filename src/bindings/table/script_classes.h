#pragma once

#include "base/geometry.h"
#include "lua/state.h"

// The classes that the game shows its scripts: M_Vector4 (x, y, z, w) and M_Quat (i, j, k, r).
namespace stillwell::bindings {

/// Must make the first tags of a new state. The two functions are host functions that lead to the two below.
void installScriptClasses(lua::State& lua, lua::Value readField, lua::Value writeField);
void readClassField(lua::Call& call);
void writeClassField(lua::Call& call);

lua::Value newVector(lua::State& lua, Vec4 vector);
std::optional<Vec4> vectorOf(const lua::State& lua, lua::Value value);

} // namespace stillwell::bindings
