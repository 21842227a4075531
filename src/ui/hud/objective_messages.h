#pragma once

#include "ui/hud/hud_frame.h"
#include "ui/painter.h"
#include "ui/text/timed_text.h"

namespace stillwell::ui {

enum class ObjectiveSlot : std::uint8_t { Main, Bonus, Overview };

/// The "New Objective" messages at the bottom left: one on screen, the others waiting their turn.
class ObjectiveMessages {
public:
    static constexpr std::size_t capacity = 5;

    /// Ends the message on screen, unless it is this very one. False if the queue is full.
    bool queue(ObjectiveSlot slot, std::string_view objective, Milliseconds duration, const HudPalette& palette);
    /// Removes that objective's messages, showing or waiting.
    void remove(ObjectiveSlot slot, std::string_view objective);

    [[nodiscard]] bool empty() const { return queue_.empty(); }
    [[nodiscard]] bool showing() const { return !queue_.empty() && queue_.front().steps.has_value(); }
    [[nodiscard]] bool freezesGame() const { return showing() && queue_.front().text.freezesGame(); }

    void update(const TextTick& tick, Cues& cues);
    /// Returns the message's height in GUI units, or 0 if there is none.
    float draw(Canvas& canvas, const HudLayout& layout) const;

private:
    struct Message {
        ObjectiveSlot slot;
        std::string objective;
        TimedText text;
        Milliseconds lifetime;
        std::optional<std::int64_t> steps; ///< Of game time since it came on screen.
        STILLWELL_FIELDS(slot, objective, text, lifetime, steps)
    };

    std::vector<Message> queue_;

public:
    STILLWELL_FIELDS(queue_)
};

/// An objective's own words, without the leading tags that choose its message's icon and width.
std::string_view objectiveWords(std::string_view objective);

} // namespace stillwell::ui
