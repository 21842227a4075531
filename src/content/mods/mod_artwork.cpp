#include "content/mods/mod_artwork.h"

#include "base/text.h"
#include "content/builtin/artwork/builtin_artwork.h"

#include <algorithm>
#include <filesystem>

namespace stillwell::content {
namespace {

/// Past all of the original's sheets.
constexpr SpriteWord firstPictureWord = spriteWord(1000, 0);
/// A blip's size follows from its sprite's texels, so every picture counts as the size of a radar icon.
constexpr float pictureTexels = 20;

std::string pictureName(std::string_view name) {
    const std::string lowered = lowerCase(name);
    return lowered.ends_with(".png") ? lowered.substr(0, lowered.rfind('.')) : lowered;
}

} // namespace

Result<> ModArtwork::addPicture(const ContentFile& png) {
    auto image = decodeImage(png.bytes);
    if (!image) {
        return fail("{}: {}", png.place, image.error().message);
    }
    const float aspect = static_cast<float>(image->width) / static_cast<float>(image->height);
    const auto texture = std::make_shared<const DrawTexture>(DrawTexture{std::move(*image)});
    const ArtLayer layer{texture.get(), {0, 0, 1, 1}, {-aspect / 2, -0.5F, aspect, 1}};
    const std::string name = pictureName(std::filesystem::path(png.name).filename().string());
    const auto same = std::ranges::find(pictures_, name, &Picture::name);
    Picture& picture = same != pictures_.end() ? *same : pictures_.emplace_back();
    picture = {name, texture, {{pictureTexels * aspect, pictureTexels}, {layer}}};
    return {};
}

Result<SpriteWord> ModArtwork::wordOf(std::string_view name) const {
    const auto found = std::ranges::find(pictures_, pictureName(name), &Picture::name);
    if (found == pictures_.end()) {
        return fail("there is no picture called '{}'; it needs pictures/{}.png in a mod's folder", name,
                    pictureName(name));
    }
    return firstPictureWord + static_cast<SpriteWord>(found - pictures_.begin());
}

const Artwork& ModArtwork::beneath() const {
    return beneath_ ? *beneath_ : builtinArtwork();
}

const Sprite* ModArtwork::sprite(SpriteWord word) const {
    const SpriteWord index = word - firstPictureWord;
    return index < pictures_.size() ? &pictures_[index].sprite : beneath().sprite(word);
}

const Glyph& ModArtwork::glyph(Typeface typeface, char32_t character) const {
    return beneath().glyph(typeface, character);
}

const ArtLayer& ModArtwork::blank() const {
    return beneath().blank();
}

const ArtLayer& ModArtwork::band() const {
    return beneath().band();
}

} // namespace stillwell::content
