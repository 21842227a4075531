#include "content/builtin/layout/bake/atlas.h"

#include <stb_rect_pack.h>

#include <algorithm>
#include <bit>

namespace stillwell::content {

Atlas::Atlas(std::span<const Image> images, int border) {
    std::vector<stbrp_rect> rects;
    double area = 0;
    int widest = 1;
    for (const Image& source : images) {
        const int margin = source.pixels.empty() ? 0 : 2 * border;
        rects.push_back({.w = source.width + margin, .h = source.height + margin});
        area += rects.back().w * rects.back().h;
        widest = std::max(widest, rects.back().w);
    }
    const auto powerOfTwo = [](double least) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(least))); };
    const int width = powerOfTwo(std::max<double>(widest, std::sqrt(area)));
    std::vector<stbrp_node> nodes(width);
    stbrp_context packer;
    // The height is left open, so everything fits.
    stbrp_init_target(&packer, width, 1 << 20, nodes.data(), width);
    stbrp_pack_rects(&packer, rects.data(), static_cast<int>(rects.size()));

    int height = 1;
    for (const stbrp_rect& rect : rects) {
        height = std::max(height, rect.y + rect.h);
    }
    image = Image(width, powerOfTwo(height), Color{0, 0, 0, 0});
    for (std::size_t i = 0; i < images.size(); ++i) {
        const Image& source = images[i];
        const stbrp_rect& rect = rects[i];
        for (int y = 0; y < rect.h; ++y) {
            for (int x = 0; x < rect.w; ++x) {
                image.at(rect.x + x, rect.y + y) = source.at(std::clamp(x - border, 0, source.width - 1),
                                                             std::clamp(y - border, 0, source.height - 1));
            }
        }
        const Vec4 place(rect.x + border, rect.y + border, source.width, source.height);
        places.push_back({place.x, place.y, place.z, place.w});
    }
}

Vec2 Atlas::uv(std::size_t index, Vec2 within, float inset) const {
    const Rect& place = places[index];
    const Vec2 pixel = Vec2{place.x, place.y} + inset + within * (Vec2{place.width, place.height} - 2 * inset);
    return pixel / Vec2(image.width, image.height);
}

} // namespace stillwell::content
