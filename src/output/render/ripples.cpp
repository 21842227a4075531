#include "output/render/effects.h"

#include <stb_perlin.h>

namespace stillwell::render {

Image ripplePicture() {
    constexpr int side = 256;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto noise = [&](int cells) {
                const Vec2 place = Vec2(x, y) * (static_cast<float>(cells) / side);
                return stb_perlin_noise3(place.x, place.y, 0.5F, cells, cells, 0);
            };
            const float puddle = glm::smoothstep(-0.25F, 0.3F, noise(4) + 0.6F * noise(8) + 0.4F * noise(16));
            const float sparkle = 0.5F + noise(32) * 0.5F + noise(128) * 0.9F;
            image.at(x, y) = white.faded(glm::mix(0.45F * sparkle, 0.7F + 0.3F * sparkle, puddle));
        }
    }
    return image;
}

} // namespace stillwell::render
