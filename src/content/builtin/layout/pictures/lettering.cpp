#include "content/builtin/layout/pictures/lettering.h"

#include "content/builtin/embedded.h"

#include <stb_truetype.h>

#include <array>

namespace stillwell::content {
namespace {

constexpr float farFromLetters = 1000;

stbtt_fontinfo openTypeface(SignFont face) {
    constexpr std::array files{"fonts/headline.otf", "fonts/heavy.otf", "fonts/text.otf"};
    stbtt_fontinfo font{};
    const std::string_view bytes = embeddedFile(files[static_cast<std::size_t>(face)]).value();
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(bytes.data()), 0);
    return font;
}

int codePointOfCharacter(std::string_view character) {
    const int leadMask = character.size() == 1 ? 0xFF : 0x7F >> character.size();
    int point = character.front() & leadMask;
    for (const char byte : character.substr(1)) {
        point = point << 6 | (byte & 0x3F);
    }
    return point;
}

/// Glyphs with their places along the line, in the font's units.
struct LetterRun {
    std::vector<std::pair<int, float>> glyphs;
    float width = 0;
    float capHeight = 0;

    LetterRun(const stbtt_fontinfo& font, std::string_view text, float tracking) {
        int top = 0;
        stbtt_GetCodepointBox(&font, 'H', nullptr, nullptr, nullptr, &top);
        capHeight = static_cast<float>(top);
        for (const std::string_view character : charactersOf(text)) {
            const int glyph = stbtt_FindGlyphIndex(&font, codePointOfCharacter(character));
            int advance = 0;
            stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
            width += glyphs.empty() ? 0 : tracking * capHeight;
            // stb gives a blank glyph a pixel that it never sets.
            if (stbtt_IsGlyphEmpty(&font, glyph) == 0) {
                glyphs.emplace_back(glyph, width);
            }
            width += static_cast<float>(advance);
        }
    }
};

} // namespace

std::vector<std::string_view> charactersOf(std::string_view text) {
    std::vector<std::string_view> characters;
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < std::min<std::size_t>(text.size(), 4) && (text[length] & 0xC0) == 0x80) {
            ++length;
        }
        characters.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return characters;
}

Lettering::Lettering(std::string_view text, SignFont face, Vec2 room, float margin, float tracking) {
    const stbtt_fontinfo font = openTypeface(face);
    const LetterRun run(font, text, tracking);
    const float upright = room.y / run.capHeight;
    const Vec2 scale{std::min(upright, room.x / std::max(run.width, 1.0F)), upright};
    const Vec2 inked = Vec2{run.width, run.capHeight} * scale;
    // Accents and tails reach past the capitals.
    size_ = glm::ceil(inked + Vec2{0, 0.6F * inked.y} + 2 * margin + 4.0F);
    distances_.assign(std::size_t(size_.x) * size_.y, farFromLetters);

    const Vec2 start = (Vec2(size_) + Vec2{-inked.x, inked.y}) / 2.0F;
    for (const auto& [glyph, along] : run.glyphs) {
        const Vec2 pen = start + Vec2{along * scale.x, 0};
        glm::ivec2 shape{};
        glm::ivec2 offset{};
        unsigned char* bitmap =
            stbtt_GetGlyphBitmapSubpixel(&font, scale.x, scale.y, glm::fract(pen.x), glm::fract(pen.y), glyph, &shape.x,
                                         &shape.y, &offset.x, &offset.y);
        for (int i = 0; i < shape.x * shape.y; ++i) {
            const glm::ivec2 cell =
                glm::clamp(glm::ivec2(pen) + offset + glm::ivec2{i % shape.x, i / shape.x}, {0, 0}, size_ - 1);
            float& distance = distances_[cell.y * size_.x + cell.x];
            distance = bitmap[i] == 0 ? distance : std::min(distance, 0.5F - static_cast<float>(bitmap[i]) / 255);
        }
        stbtt_FreeBitmap(bitmap, nullptr);
    }
    spreadDistances();
}

/// A chamfer transform: one sweep forward and one back.
void Lettering::spreadDistances() {
    constexpr float diagonal = std::numbers::sqrt2_v<float>;
    const int count = size_.x * size_.y;
    for (const int way : {1, -1}) {
        for (int step = size_.x + 1; step < count; ++step) {
            const int i = way > 0 ? step : count - 1 - step;
            const int above = i - way * size_.x;
            distances_[i] = std::min({distances_[i], distances_[i - way] + 1, distances_[above] + 1,
                                      distances_[above - 1] + diagonal, distances_[above + 1] + diagonal});
        }
    }
}

float Lettering::distanceAt(Vec2 point) const {
    const Vec2 place = point + Vec2(size_) / 2.0F - 0.5F;
    if (std::min(place.x, place.y) < 0 || place.x >= extent().x - 1 || place.y >= extent().y - 1) {
        return farFromLetters;
    }
    const glm::ivec2 cell(place);
    const Vec2 within = place - Vec2(cell);
    const float* top = &distances_[cell.y * size_.x + cell.x];
    const float* bottom = top + size_.x;
    return glm::mix(glm::mix(top[0], top[1], within.x), glm::mix(bottom[0], bottom[1], within.x), within.y);
}

void writeText(Canvas& canvas, const Rect& area, std::string_view text, SignFont face, Vec3 color) {
    const Lettering letters(text, face, {area.width, area.height}, 1);
    canvas.paint(Rect::around(area.centre(), letters.extent()),
                 [&](Vec2 pixel) { return Vec4{color, coverage(letters.distanceAt(pixel - area.centre()))}; });
}

} // namespace stillwell::content
