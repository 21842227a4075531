#pragma once

#include "base/fields.h"
#include "game/modes/gameplay.h"
#include "game/modes/level_flow.h"

#include <array>
#include <variant>

namespace stillwell::game {

using Mode = std::variant<LevelFlowMode, GameplayMode>;

class ModeStack {
public:
    /// Suspends the top mode. The new one is entered just before its first update.
    void push(Game& game, Mode mode);
    /// Removes the top mode, runs its exit, and resumes the one beneath. The bottom one stays.
    void pop(Game& game);
    /// For a mode whose `enter` the caller does in its place.
    void pushEntered(Mode mode) { entries_[depth_++] = {std::move(mode), true}; }
    /// Updates the top mode. If that asks to leave, whatever is then on top is popped.
    void update(Game& game);
    void draw(const Game& game, ui::Canvas& canvas) const;

    [[nodiscard]] std::string_view topName() const;
    template <typename T>
    [[nodiscard]] bool topIs() const {
        return std::holds_alternative<T>(top().mode);
    }

private:
    struct Entry {
        Mode mode;
        bool entered = false;
        STILLWELL_FIELDS(mode, entered)
    };

    void enterTop(Game& game);
    Entry& top() { return entries_[depth_ - 1]; }
    [[nodiscard]] const Entry& top() const { return entries_[depth_ - 1]; }

    /// Of fixed size, so that a mode stays where it is while it pushes another.
    std::array<Entry, 16> entries_{};
    std::size_t depth_ = 1;

public:
    STILLWELL_FIELDS(entries_, depth_)
};

} // namespace stillwell::game
