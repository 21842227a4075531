#pragma once

#include "ui/text/text_picture.h"

#include <deque>

namespace stillwell::ui {

/// The layouts and quads of the last frames' texts. Most texts are the same in the next frame, and are only copied.
class TextCache {
public:
    void beginFrame() { ++frame_; }

    /// The result is valid until the next call.
    const TextLayout& layOut(std::string_view markup, const TextStyle& style, const TextSetting& setting);
    /// Where to keep a layout's quads. Only the layout last returned keeps them from one frame to the next.
    TextPicture& pictureOf(const TextLayout& layout);

private:
    struct Entry {
        std::string markup;
        TextSetting setting;
        TextLayout layout;
        TextPicture picture;
        std::int64_t lastFrame = 0;

        [[nodiscard]] bool shows(std::string_view text, TextStyle style, const TextSetting& wanted) const;
    };

    std::size_t spareEntry();

    std::deque<Entry> entries_;
    std::size_t latest_ = 0;
    std::int64_t frame_ = 0;
    TextPicture scratch_;
};

} // namespace stillwell::ui
