#include "ui/hud/action_prompt.h"

#include "base/text.h"
#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

/// The two buttons that have sprites of their own are keys while the keyboard is in use.
void drawPromptIcon(const Painter& painter, SpriteWord icon, Vec2 centre, float size) {
    constexpr SpriteWord triangle = 73;
    constexpr SpriteWord cross = 79;
    if (painter.setting().keys != nullptr && (icon == triangle || icon == cross)) {
        painter.text(icon == triangle ? "<T>" : "<X>", centre, {.scale = size / fontCell.y, .align = Align::Centre});
    } else {
        painter.sprite(icon, centre, {size});
    }
}

} // namespace

void ActionPrompt::startCycle(const PromptCycle& cycle) {
    cycle_ = cycle;
    awaitsUpdate_ = true;
}

void ActionPrompt::update(bool shown) {
    awaitsUpdate_ = false;
    icon_.reset();
    if (!cycle_ || !shown) {
        return;
    }
    // The very first update swaps the icons.
    if (blinkedOn(cycle_->updates, cycle_->blinkFrames)) {
        icon_ = cycle_->icons[blinkedOn(cycle_->updates, cycle_->framesPerIcon) ? 1 : 0];
    }
    ++cycle_->updates;
}

void ActionPrompt::draw(const Painter& painter, std::string_view text, Vec2 position, float wrapWidth) const {
    constexpr float risePerLine = 0.025F;
    constexpr float roomForIcon = 0.08F;
    if (text.empty() || awaitsUpdate_) {
        return;
    }
    if (icon_) {
        drawPromptIcon(painter, *icon_, position, 0.1F);
    }
    position.y -= cycle_ || icon_ ? roomForIcon : 0;
    if (const auto word = parseNumber<SpriteWord>(text)) {
        drawPromptIcon(painter, *word, position, 0.06F);
        return;
    }
    const TextLayout& words = painter.layOut(text, {.align = Align::Centre, .wrapWidth = wrapWidth});
    painter.text(words, position - Vec2(0, risePerLine * static_cast<float>(words.lineCount() - 1)));
}

} // namespace stillwell::ui
