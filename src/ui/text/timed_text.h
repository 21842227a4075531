#pragma once

#include "base/fields.h"
#include "ui/cues.h"
#include "ui/text/text_style.h"

#include <optional>
#include <string>

namespace stillwell::ui {

/// What one update of the HUD tells a text.
struct TextTick {
    bool visible = true;
    bool frozen = false; ///< Game time stands still.
    bool crossReleased = false;
};

/// A text on screen whose markup says how long it stays: <DISPLAYTIME>, <FREEZE> and <SOUND>.
class TimedText {
public:
    explicit TimedText(std::string markup);

    void update(const TextTick& tick, Cues& cues);

    [[nodiscard]] const std::string& markup() const { return markup_; }
    [[nodiscard]] bool expired() const { return expired_; }
    [[nodiscard]] bool seen() const { return seen_; }
    [[nodiscard]] bool freezesGame() const { return freeze_ && seen_ && !expired_; }
    /// `style` with the text's fade applied.
    [[nodiscard]] TextStyle faded(TextStyle style) const;

private:
    [[nodiscard]] Milliseconds age() const;

    std::string markup_;
    std::optional<Milliseconds> displayTime_;
    std::optional<Milliseconds> freeze_;
    std::int64_t updates_ = 0;
    bool withholdsLastLine_ = false;
    bool seen_ = false;
    bool expired_ = false;

public:
    STILLWELL_FIELDS(markup_, displayTime_, freeze_, updates_, withholdsLastLine_, seen_, expired_)
};

} // namespace stillwell::ui
