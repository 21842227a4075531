#pragma once

#include "bindings/handles.h"
#include "bindings/topics.h"

// The topics that `bindHud` binds, and what they share.
namespace stillwell::bindings {

void bindArmiesHud(BindingTable& table);
void bindBars(BindingTable& table);
void bindCounterPanels(BindingTable& table);
void bindCredits(BindingTable& table);
void bindHints(BindingTable& table);
void bindHudLayout(BindingTable& table);
void bindHudVisibility(BindingTable& table);
void bindInstructionArrow(BindingTable& table);
void bindObjectives(BindingTable& table);
void bindPlayerHud(BindingTable& table);
void bindRadar(BindingTable& table);
void bindScoreboard(BindingTable& table);
void bindStopwatch(BindingTable& table);

/// A script's {r, g, b} or {r, g, b, a}. It is read as it is, so that it is written back unchanged.
template <std::size_t Length>
using ColorTable = std::array<double, Length>;

/// The game keeps the low byte of each number.
template <std::size_t Length>
Color colorOf(const ColorTable<Length>& table) {
    const auto byte = [&](std::size_t i) {
        return static_cast<std::uint8_t>(i < Length ? WrappingUnsigned::from(table[i]).value : 255);
    };
    return {byte(0), byte(1), byte(2), byte(3)};
}

/// The refusal for a player index other than 0 and 1, or for none if it is one of them.
inline Result<> checkHudIndex(std::uint32_t player) {
    if (player >= portCount) {
        return fail("there is no player HUD {}; player 1's is 0, and player 2's is 1", player);
    }
    return {};
}

} // namespace stillwell::bindings
