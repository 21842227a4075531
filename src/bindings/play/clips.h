#pragma once

#include "bindings/play/subjects.h"

namespace stillwell::bindings {

Result<ClipId> clipNumbered(const Game& game, std::uint32_t id);
/// In any letter case, with or without ".anm".
Result<ClipId> clipNamed(const Game& game, std::string_view name);

} // namespace stillwell::bindings
