#pragma once

#include "game/modes/gameplay.h"

#include <vector>

namespace stillwell::game {

class ModeStack {
public:
    /// Holds the level flow, which never leaves.
    ModeStack();

    /// The new mode is entered just before its first update.
    void push(Game& game, Mode mode);
    /// Removes the top mode, and then runs its exit. The bottom one stays.
    void pop(Game& game);
    /// For a mode whose `enter` the caller does in its place.
    void pushEntered(Mode mode) { entries_.push_back({std::move(mode), true}); }
    /// Updates the top mode. If that asks to leave, whatever is then on top is popped.
    void update(Game& game);
    void draw(const Game& game, ui::Canvas& canvas) const;

    [[nodiscard]] std::string_view topName() const { return entries_.back().mode->name(); }
    template <typename Kind>
    [[nodiscard]] bool topIs() const {
        return topName() == Kind::name;
    }
    /// Null if the top mode is of another kind.
    template <typename Kind>
    [[nodiscard]] const Kind* top() const {
        return entries_.back().mode.as<Kind>();
    }
    template <typename Kind>
    Kind* top() {
        return entries_.back().mode.as<Kind>();
    }

private:
    struct Entry {
        Mode mode;
        bool entered = false;
        STILLWELL_FIELDS(mode, entered)
    };

    std::vector<Entry> entries_;

public:
    STILLWELL_FIELDS(entries_)
};

} // namespace stillwell::game
