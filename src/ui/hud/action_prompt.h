#pragma once

#include "base/fields.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// Two buttons shown in turn beside a prompt, to say "keep pressing".
struct PromptCycle {
    std::array<SpriteWord, 2> icons{};
    std::uint32_t framesPerIcon = 1; ///< Never 0.
    std::uint32_t blinkFrames = 0;   ///< 0 never blinks.
    std::int64_t updates = 0;
    STILLWELL_FIELDS(icons, framesPerIcon, blinkFrames, updates)
};

/// What triangle would do for one player. The words are the game's, chosen afresh for every frame.
class ActionPrompt {
public:
    void startCycle(const PromptCycle& cycle);
    /// The icon stays until the next update.
    void stopCycle() { cycle_.reset(); }

    void update(bool shown);
    /// A text that is a number is drawn as that sprite.
    void draw(const Painter& painter, std::string_view text, Vec2 position, float wrapWidth) const;

private:
    std::optional<PromptCycle> cycle_;
    std::optional<SpriteWord> icon_;
    bool awaitsUpdate_ = false;

public:
    STILLWELL_FIELDS(cycle_, icon_, awaitsUpdate_)
};

} // namespace stillwell::ui
