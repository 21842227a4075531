#include "ui/hud/hint_box.h"

#include <algorithm>

namespace stillwell::ui {

bool HintBox::queue(std::string_view text, std::uint32_t priority, Cues& cues) {
    if (waiting_.size() + (current_ ? 1 : 0) >= capacity) {
        return false;
    }
    enqueue(text, priority);
    if (current_ && priority < current_->priority) {
        enqueue(current_->text.markup(), current_->priority);
        current_.reset();
    }
    showNextIfFree(cues);
    return true;
}

void HintBox::flush(std::uint32_t priority) {
    const auto matches = [priority](const auto& hint) {
        return priority == everyPriority || hint.priority == priority;
    };
    std::erase_if(waiting_, matches);
    if (current_ && matches(*current_)) {
        current_.reset();
    }
}

void HintBox::withdraw(std::string_view text, Cues& cues) {
    std::erase_if(waiting_, [text](const Waiting& hint) { return hint.text == text; });
    if (current_ && current_->text.markup() == text) {
        current_.reset();
        showNextIfFree(cues);
    }
}

bool HintBox::holds(std::string_view text) const {
    return (current_ && current_->text.markup() == text) ||
           std::ranges::find(waiting_, text, &Waiting::text) != waiting_.end();
}

void HintBox::update(const TextTick& tick, Cues& cues) {
    showNextIfFree(cues);
    if (current_) {
        current_->text.update(tick, cues);
        if (current_->text.expired()) {
            current_.reset();
        }
    }
}

float HintBox::draw(Canvas& canvas, const HudLayout& layout) const {
    constexpr Vec2 boxFromText{-0.018F, -0.035F};
    constexpr Vec2 boxGrowth{0.03F, 0.035F};
    if (!current_) {
        return 0;
    }
    const Painter painter(canvas, "hint", layout.splitScreen ? Anchor::Middle : Anchor::Left);
    const TextStyle style = current_->text.faded(
        {.wrapWidth = layout.splitScreen || layout.armies ? 0.52F : 0.74F, .onePlayerBreaks = !layout.twoPlayers});
    const TextLayout& text = painter.layOut(current_->text.markup(), style);
    if (text.cells().empty()) {
        return 0;
    }
    const Vec2 size = Vec2(text.bounds().width, text.bounds().height) + boxGrowth;
    const Vec2 start{layout.splitScreen ? 0.245F : 0.016F, 1 - size.y};
    painter.panel(Rect{0, 0, size.x, size.y}.movedBy(start + boxFromText), black.withAlpha(128).faded(style.opacity));
    // The box is fitted to the text, whatever the markup's alignment and the size of its first line.
    painter.text(text, start - Vec2(text.bounds().x, text.bounds().y + boxGrowth.y / 2));
    return size.y;
}

void HintBox::enqueue(std::string_view text, std::uint32_t priority) {
    waiting_.insert(std::ranges::upper_bound(waiting_, priority, {}, &Waiting::priority),
                    {std::string(text), priority});
}

void HintBox::showNextIfFree(Cues& cues) {
    if (!current_ && !waiting_.empty()) {
        current_ = {TimedText(std::move(waiting_.front().text)), waiting_.front().priority};
        waiting_.erase(waiting_.begin());
        cues.play(cue::hint);
    }
}

} // namespace stillwell::ui
