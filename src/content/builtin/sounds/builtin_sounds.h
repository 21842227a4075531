#pragma once

#include "assets/sound.h"

#include <future>
#include <memory>
#include <string_view>

namespace stillwell::content {

std::vector<std::string_view> builtinSoundNames();

/// A built-in sound (docs/sound.md), synthesised on first use and then shared. Null for any other name.
std::shared_ptr<const Sound> builtinSound(std::string_view name);

/// Synthesises every sound on another thread, so that no frame has to. Keep the result: its destructor waits.
[[nodiscard]] std::future<void> prepareBuiltinSounds();

} // namespace stillwell::content
