#include "content/disc/world/texture_shelf.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

ShelvedTexture::Alpha alphaKindOf(const Image& image) {
    constexpr int margin = 16;
    std::size_t solid = 0;
    std::size_t clear = 0;
    for (const Color texel : image.pixels) {
        solid += texel.a > 255 - margin ? 1 : 0;
        clear += texel.a < margin ? 1 : 0;
    }
    const std::size_t between = image.pixels.size() - solid - clear;
    if (solid == image.pixels.size()) {
        return ShelvedTexture::Alpha::Opaque;
    }
    // Even sharp holes are soft from afar, where a wire fence that was only cut out would vanish.
    return solid > between ? ShelvedTexture::Alpha::SoftEdged : ShelvedTexture::Alpha::Sheer;
}

} // namespace

ShelvedTexture shelve(const NativeTexture& native, std::vector<Texture>& textures) {
    constexpr int mostLayers = 256; // OpenGL 3.3 promises so many.
    const Image picture = decodeTexture(native);
    const bool clamped = native.clampsU || native.clampsV;
    auto stack = std::ranges::find_if(textures, [&](const Texture& other) {
        return other.image.width == picture.width && other.image.height == picture.height * other.layers &&
               other.clamped == clamped && other.layers < mostLayers;
    });
    if (stack == textures.end()) {
        stack = textures.insert(stack, {.image = Image(picture.width, 0), .clamped = clamped});
    }
    stack->image.height += picture.height;
    stack->image.pixels.insert(stack->image.pixels.end(), picture.pixels.begin(), picture.pixels.end());
    return {static_cast<int>(stack - textures.begin()), stack->layers++, alphaKindOf(picture)};
}

} // namespace stillwell::content::disc
