#pragma once

#include <cstdint>

namespace stillwell::ui {
struct Canvas;
}

namespace stillwell::game {

class Game;

enum class ModeResult : std::uint8_t { Stay, Leave };

// A mode is a plain struct, listed in `Mode` (mode_stack.h), with:
//
//     static constexpr std::string_view name;
//     ModeResult update(Game&);                     only the top mode updates
//
// and any of:
//
//     void enter(Game&);                            just before its first update
//     void exit(Game&);                             after it has left the stack, if it was entered
//     void suspend(Game&);  void resume(Game&);     when another mode covers it, and uncovers it
//     void draw(const Game&, ui::Canvas&) const;    every entered mode draws, from the bottom up

} // namespace stillwell::game
