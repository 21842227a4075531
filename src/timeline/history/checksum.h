#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

namespace stillwell::game {
class Game;
}

namespace stillwell::timeline {

constexpr auto partNames = std::to_array<std::string_view>(
    {"pads", "modes", "level", "profiles", "tunables", "humans", "cameras", "objects", "hud", "lua", "schedule"});
/// Some of those, by index.
using Parts = std::bitset<partNames.size()>;

/// A game's hash, with a short one of each of its main parts, to tell where two games differ.
struct Checksum {
    std::uint64_t whole = 0;
    std::array<std::uint16_t, partNames.size()> parts{};
    Parts known; ///< A file may leave parts out.
};

Checksum checksumOf(const game::Game& game);
Parts differingParts(const Checksum& a, const Checksum& b);
/// "humans, lua"
std::string partsText(Parts parts);

} // namespace stillwell::timeline
