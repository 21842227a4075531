#include "devmenu/pad/typeface.h"

#include "devmenu/fonts/fonts.h"

#include <stb_truetype.h>

#include <list>

namespace stillwell::devmenu {
namespace {

std::vector<int> bakedCharacters() {
    constexpr std::u32string_view symbols = U"–—‘’“”•…‹›←↑→↓□△○★✓✗";
    std::vector<int> characters(symbols.begin(), symbols.end());
    for (const auto& [first, last] : {std::pair(0x20, 0x7E), std::pair(0xA1, 0xFF)}) {
        for (int character = first; character <= last; ++character) {
            characters.push_back(character);
        }
    }
    std::ranges::sort(characters);
    return characters;
}

/// Every character at one size.
class Atlas {
public:
    explicit Atlas(int size) : size_(size), packed_(characters_.size()) {
        const int side = 12 * (size + 4);
        std::vector<unsigned char> coverage(static_cast<std::size_t>(side) * side);
        stbtt_pack_range range{.font_size = static_cast<float>(size),
                               .array_of_unicode_codepoints = characters_.data(),
                               .num_chars = static_cast<int>(characters_.size()),
                               .chardata_for_range = packed_.data()};
        stbtt_pack_context packer;
        stbtt_PackBegin(&packer, coverage.data(), side, side, 0, 1, nullptr);
        stbtt_PackFontRanges(&packer, textFontFile().data(), 0, &range, 1);
        stbtt_PackEnd(&packer);
        texture_.image = Image(side, side);
        std::ranges::transform(coverage, texture_.image.pixels.begin(),
                               [](unsigned char alpha) { return white.withAlpha(alpha); });
    }

    [[nodiscard]] int size() const { return size_; }

    [[nodiscard]] Typeface::Glyph glyph(char32_t character) const {
        const auto found = std::ranges::lower_bound(characters_, static_cast<int>(character));
        if (found == characters_.end() || *found != static_cast<int>(character)) {
            return glyph(character < ' ' ? ' ' : '?');
        }
        const stbtt_packedchar& at = packed_[found - characters_.begin()];
        const Rect texels(at.x0, at.y0, at.x1 - at.x0, at.y1 - at.y0);
        return {&texture_, texels.scaledBy(Vec2(1.0F / static_cast<float>(texture_.image.width))),
                Rect{at.xoff, at.yoff, at.xoff2 - at.xoff, at.yoff2 - at.yoff}, at.xadvance};
    }

private:
    int size_;
    std::vector<int> characters_ = bakedCharacters();
    std::vector<stbtt_packedchar> packed_;
    DrawTexture texture_;
};

class BuiltinTypeface : public Typeface {
public:
    Glyph glyph(char32_t character, int size) override {
        auto atlas = std::ranges::find(atlases_, size, &Atlas::size);
        if (atlas == atlases_.end()) {
            atlas = atlases_.emplace(atlases_.end(), size);
        }
        atlases_.splice(atlases_.begin(), atlases_, atlas);
        if (atlases_.size() > mostSizes) {
            atlases_.pop_back();
        }
        return atlas->glyph(character);
    }

private:
    /// More than a frame uses, and few enough that resizing a window does not pile them up.
    static constexpr std::size_t mostSizes = 6;

    std::list<Atlas> atlases_; ///< The most recently used first.
};

} // namespace

std::unique_ptr<Typeface> builtinTypeface() {
    return std::make_unique<BuiltinTypeface>();
}

} // namespace stillwell::devmenu
