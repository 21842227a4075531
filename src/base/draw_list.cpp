#include "base/draw_list.h"

#include <atomic>

namespace stillwell {

Rect visibleArea(int windowWidth, int windowHeight) {
    const float widening = (3.0F * static_cast<float>(windowWidth)) / (4.0F * static_cast<float>(windowHeight));
    return Rect::around(logicalScreen.centre(), {logicalScreen.width * std::max(widening, 1.0F),
                                                 logicalScreen.height / std::min(widening, 1.0F)});
}

std::uint64_t DrawTexture::newId() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

void DrawList::clear() {
    underlay_.clear();
    quads_.clear();
    items_.clear();
    texts_.clear();
}

void DrawList::addItem(std::string_view part, DrawItem::Kind kind, const Rect& rect, Color color,
                       std::string_view text) {
    items_.push_back(
        {part, kind, rect, color, static_cast<std::uint32_t>(texts_.size()), static_cast<std::uint32_t>(text.size())});
    texts_ += text;
}

} // namespace stillwell
