#include "assets/movie.h"

namespace stillwell {

std::string Movie::captionAt(int step, std::string_view language) const {
    const auto track = captions.find(captions.contains(language) ? language : "");
    std::string text;
    if (track == captions.end()) {
        return text;
    }
    for (const MovieCaption& caption : track->second) {
        if (caption.from <= step && step < caption.to) {
            text += text.empty() ? "" : "\n";
            text += caption.text;
        }
    }
    return text;
}

Rect Movie::frameWithin(const Rect& area) const {
    // Exactly the logical screen for a 4:3 movie, although that screen's pixels are not square.
    const Vec2 shape{logicalScreen.width * (aspect / (4.0F / 3)), logicalScreen.height};
    return Rect::around(area.centre(), shape * std::min(area.width / shape.x, area.height / shape.y));
}

} // namespace stillwell
