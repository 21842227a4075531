#include "ui/text/text_cache.h"

namespace stillwell::ui {

bool TextCache::Entry::shows(std::string_view text, TextStyle style, const TextSetting& wanted) const {
    style.opacity = layout.style().opacity;
    style.lastLineOpacity = layout.style().lastLineOpacity;
    return markup == text && style == layout.style() && setting.artwork == wanted.artwork &&
           setting.keys == wanted.keys;
}

const TextLayout& TextCache::layOut(std::string_view markup, const TextStyle& style, const TextSetting& setting) {
    // Texts come in much the same order each frame, so the search begins after the last one.
    bool known = false;
    for (std::size_t tried = 0; tried < entries_.size() && !known; ++tried) {
        latest_ = latest_ + 1 < entries_.size() ? latest_ + 1 : 0;
        known = entries_[latest_].lastFrame != frame_ && entries_[latest_].shows(markup, style, setting);
    }
    latest_ = known ? latest_ : spareEntry();
    Entry& entry = entries_[latest_];
    entry.lastFrame = frame_;
    if (known && !entry.layout.changeable()) {
        entry.layout.fadeLike(style);
    } else {
        entry.markup = markup;
        entry.setting = setting;
        entry.layout.set(markup, style, setting);
        entry.picture.forget();
    }
    return entry.layout;
}

TextPicture& TextCache::pictureOf(const TextLayout& layout) {
    if (!entries_.empty() && &layout == &entries_[latest_].layout) {
        return entries_[latest_].picture;
    }
    scratch_.forget();
    return scratch_;
}

std::size_t TextCache::spareEntry() {
    constexpr std::size_t mostEntries = 256;
    const auto spare =
        std::ranges::find_if(entries_, [this](const Entry& entry) { return entry.lastFrame + 1 < frame_; });
    if (spare != entries_.end()) {
        return spare - entries_.begin();
    }
    entries_.resize(std::min(entries_.size() + 1, mostEntries));
    return entries_.size() - 1;
}

} // namespace stillwell::ui
