#pragma once

#include "ui/hud/hud_frame.h"
#include "ui/painter.h"
#include "ui/text/timed_text.h"

namespace stillwell::ui {

/// The tutorial box at the bottom left, and the hints that wait for it. A lower priority is more urgent.
class HintBox {
public:
    static constexpr std::size_t capacity = 20;
    static constexpr std::uint32_t everyPriority = 4;

    /// False if the box already holds all that it can.
    bool queue(std::string_view text, std::uint32_t priority, Cues& cues);
    /// The next hint waits for an update.
    void dismissCurrent() { current_.reset(); }
    void flush(std::uint32_t priority);
    /// Takes back the engine's own hint; the next shows at once.
    void withdraw(std::string_view text, Cues& cues);
    [[nodiscard]] bool holds(std::string_view text) const;
    [[nodiscard]] bool empty() const { return !current_ && waiting_.empty(); }
    [[nodiscard]] bool freezesGame() const { return current_ && current_->text.freezesGame(); }

    void update(const TextTick& tick, Cues& cues);
    /// Returns the box's height in GUI units, or 0 if there is none.
    float draw(Canvas& canvas, const HudLayout& layout) const;

private:
    struct Waiting {
        std::string text;
        std::uint32_t priority = 0;
        STILLWELL_FIELDS(text, priority)
    };
    struct Showing {
        TimedText text;
        std::uint32_t priority = 0;
        STILLWELL_FIELDS(text, priority)
    };

    void enqueue(std::string_view text, std::uint32_t priority);
    void showNextIfFree(Cues& cues);

    std::optional<Showing> current_;
    std::vector<Waiting> waiting_;

public:
    STILLWELL_FIELDS(current_, waiting_)
};

} // namespace stillwell::ui
