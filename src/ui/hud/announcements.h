#pragma once

#include "ui/hud/hud_frame.h"
#include "ui/painter.h"
#include "ui/text/timed_text.h"

namespace stillwell::ui {

enum class Announcement : std::uint8_t {
    ObjectiveComplete,
    RedObjectiveComplete,
    BonusComplete,
    Checkpoint,
    CheckpointComplete
};
constexpr std::uint32_t announcementCount = 5;

/// Two independent texts, each replaced at once: a built-in one at the bottom left, and a script's own in the middle.
class Announcements {
public:
    void announce(Announcement kind, Cues& cues);
    /// An empty text clears it.
    void showCentred(std::string_view text);
    /// Whether the centred text is drawn while the HUD is hidden.
    void keepCentredWhenHidden(bool keep) { centredWhenHidden_ = keep; }

    [[nodiscard]] bool empty() const { return !builtIn_ && !centred_; }
    [[nodiscard]] bool showsBuiltIn() const { return builtIn_.has_value(); }
    [[nodiscard]] bool freezesGame() const { return centred_ && centred_->freezesGame(); }

    void update(const TextTick& tick, Cues& cues);
    void drawBuiltIn(Canvas& canvas, const HudLayout& layout) const;
    void drawCentred(Canvas& canvas, bool hudShown) const;

private:
    std::optional<TimedText> builtIn_;
    std::optional<TimedText> centred_;
    bool centredWhenHidden_ = false;

public:
    STILLWELL_FIELDS(builtIn_, centred_, centredWhenHidden_)
};

} // namespace stillwell::ui
