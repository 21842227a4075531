#include "content/builtin/layout/pictures/surfaces.h"

#include "content/builtin/layout/pictures/noise.h"

#include <algorithm>

namespace stillwell::content {
namespace {

/// A pixel of a repeating texture.
struct Texel {
    int x;
    int y;
    Vec2 uv;

    /// From -0.5 to 0.5, unrelated to its neighbours'.
    [[nodiscard]] float grain() const { return cellValue(x, y, 1) - 0.5F; }
    [[nodiscard]] float noise(glm::ivec2 cells, int octaves, std::uint32_t seed) const {
        return tilingNoise(uv, cells, octaves, seed);
    }
};

/// How strongly a texel lies on a metre line (1) or a quarter line.
float gridLine(Texel texel) {
    const auto along = [](int i) { return (i + 2) % 256 < 4 ? 1.0F : (i + 1) % 64 < 2 ? 0.3F : 0.0F; };
    return std::max(along(texel.x), along(texel.y));
}

Vec3 lightGridColor(Texel texel) {
    return glm::mix(Vec3{0.82F, 0.82F, 0.83F}, Vec3{0.52F, 0.53F, 0.56F}, gridLine(texel));
}

Vec3 darkGridColor(Texel texel) {
    return glm::mix(Vec3{0.4F, 0.42F, 0.45F}, Vec3{0.62F, 0.64F, 0.68F}, gridLine(texel));
}

Vec3 brickColor(Texel texel) {
    constexpr int length = 32;
    constexpr int course = 16;
    const int row = texel.y / course;
    const int along = (texel.x + (row % 2) * length / 2) % 512;
    const float soot = 0.72F + 0.5F * texel.noise({8, 2}, 4, 2) + 0.12F * texel.grain();
    const int down = texel.y % course;
    if (down < 2 || along % length < 2) {
        return Vec3{0.36F, 0.32F, 0.3F} * soot;
    }
    const float firing = cellValue(along / length, row, 3);
    const Vec3 clay = firing < 0.1F ? Vec3{0.46F, 0.34F, 0.31F}
                                    : glm::mix(Vec3{0.62F, 0.42F, 0.35F}, Vec3{0.78F, 0.57F, 0.45F}, firing * firing);
    const float bevel = down < 4 ? 1.1F : down > course - 3 ? 0.86F : 1.0F;
    return clay * soot * bevel;
}

/// 1 on the ragged borders between a few cells to a tile, where the surface has cracked at all.
float crackAt(Texel texel, std::uint32_t seed) {
    constexpr int cells = 8;
    const float present = glm::smoothstep(0.5F, 0.7F, texel.noise({4, 4}, 1, seed));
    if (present == 0) {
        return 0;
    }
    const Vec2 ragged{texel.noise({32, 32}, 3, seed + 1), texel.noise({32, 32}, 3, seed + 2)};
    const Vec2 place = texel.uv * float{cells} + 0.22F * ragged;
    Vec2 nearest{2};
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 cell = glm::ivec2(place) + glm::ivec2{i % 3 - 1, i / 3 - 1};
        const glm::ivec2 wrapped = cell & (cells - 1);
        const Vec2 site =
            Vec2(cell) + Vec2{cellValue(wrapped.x, wrapped.y, seed), cellValue(wrapped.y, wrapped.x, seed + 1)};
        const float distance = glm::distance(place, site);
        nearest = {std::min(nearest.x, distance), std::min(nearest.y, std::max(nearest.x, distance))};
    }
    return present * glm::smoothstep(0.035F, 0.0F, nearest.y - nearest.x);
}

Vec3 asphaltColor(Texel texel) {
    const float wear = texel.noise({4, 4}, 5, 4);
    const float damp = glm::smoothstep(0.47F, 0.38F, wear);
    const float shade = 0.28F + 0.14F * wear - 0.05F * damp + (0.07F - 0.045F * damp) * texel.grain();
    return Vec3{0.97F, 0.99F, 1.05F} * shade * (1 - 0.5F * crackAt(texel, 5));
}

Vec3 pavingColor(Texel texel) {
    constexpr int slab = 128;
    const int edge = std::min(texel.x % slab, texel.y % slab);
    const float joint = edge < 2 ? 0.5F : edge < 4 ? 1.08F : 1.0F;
    const float gum = cellValue(texel.x / 3, texel.y / 3, 9) < 0.003F ? 0.62F : 1.0F;
    const float shade = 0.36F + 0.09F * cellValue(texel.x / slab, texel.y / slab, 7) +
                        0.2F * texel.noise({8, 8}, 4, 8) + 0.06F * texel.grain();
    return Vec3{1, 0.98F, 0.94F} * shade * joint * gum * (1 - 0.4F * crackAt(texel, 10));
}

Vec3 concreteColor(Texel texel) {
    const float shade =
        0.48F + 0.2F * texel.noise({4, 4}, 4, 12) + 0.14F * texel.noise({32, 2}, 2, 13) + 0.05F * texel.grain();
    return Vec3{1, 0.98F, 0.95F} * shade;
}

Vec3 shutterColor(Texel texel) {
    constexpr std::array slat{0.3F, 0.62F, 0.86F, 0.8F, 0.72F, 0.66F, 0.58F, 0.44F};
    const float rust = glm::smoothstep(0.58F, 0.8F, texel.noise({16, 2}, 4, 14));
    const Vec3 metal = glm::mix(Vec3{0.9F, 0.94F, 0.97F}, Vec3{0.72F, 0.48F, 0.34F}, rust);
    return metal * slat[texel.y / 2 % slat.size()] * (0.85F + 0.3F * texel.noise({4, 4}, 3, 15));
}

Vec3 planksColor(Texel texel) {
    constexpr int plank = 32;
    const float board = cellValue(texel.x / plank, 0, 16);
    const float fibre = tilingNoise(texel.uv + Vec2{0, board}, {64, 2}, 3, 17);
    return Vec3{0.78F, 0.63F, 0.47F} * (0.55F + 0.25F * board + 0.35F * fibre) * (texel.x % plank < 2 ? 0.35F : 1.0F);
}

struct SurfaceRecipe {
    Vec3 (*color)(Texel);
    int pixels;
    float metres;
    bool grainy = false;
};

constexpr std::array<SurfaceRecipe, surfaceNames.size()> surfaceRecipes{{
    {lightGridColor, 256, 1},
    {darkGridColor, 256, 1},
    {brickColor, 512, 4, true},
    {asphaltColor, 512, 10, true},
    {pavingColor, 512, 6, true},
    {concreteColor, 256, 4, true},
    {shutterColor, 256, 2},
    {planksColor, 256, 1.6F},
}};

Image paintSurface(const SurfaceRecipe& recipe) {
    Image image(recipe.pixels, recipe.pixels);
    for (int y = 0; y < recipe.pixels; ++y) {
        for (int x = 0; x < recipe.pixels; ++x) {
            const Vec3 color = recipe.color({x, y, Vec2(x, y) / static_cast<float>(recipe.pixels)}) * 255.0F;
            image.at(x, y) = {Color::channel(color.x), Color::channel(color.y), Color::channel(color.z)};
        }
    }
    return image;
}

} // namespace

std::optional<Surface> surfaceNamed(std::string_view name) {
    const auto* const found = std::ranges::find(surfaceNames, name);
    return found == surfaceNames.end() ? std::nullopt
                                       : std::optional(static_cast<Surface>(found - surfaceNames.begin()));
}

Picture surfacePicture(Surface surface) {
    const SurfaceRecipe& recipe = surfaceRecipes[static_cast<std::size_t>(surface)];
    return {[&recipe] { return paintSurface(recipe); }, recipe.metres, recipe.grainy};
}

Paint surfacePaint(Blueprint& blueprint, Surface surface, Vec3 tint) {
    const std::string name(surfaceNames[static_cast<std::size_t>(surface)]);
    return {tint, blueprint.picture(name, surfacePicture(surface))};
}

} // namespace stillwell::content
