#pragma once

#include "base/color.h"
#include "support/disc/test_disc.h"

namespace stillwell::test {

/// Lua source as the disc has its scripts: compiled and stripped.
std::string chunkBytes(std::string_view source);

/// The scripts of tests/support/disc/scripts, the first 14 sheets with both fonts, and a few sounds.
void addSampleGame(TestDisc& disc);

constexpr Color sampleInk{255, 255, 200};

} // namespace stillwell::test
