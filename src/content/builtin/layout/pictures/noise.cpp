#include "content/builtin/layout/pictures/noise.h"

namespace stillwell::content {

float tilingNoise(Vec2 uv, glm::ivec2 cells, int octaves, std::uint32_t seed) {
    float sum = 0;
    float weights = 0;
    float weight = 1;
    // Shifted to stay positive, where a cast rounds down.
    const Vec2 shifted = uv + 4.0F;
    for (int octave = 0; octave < octaves; ++octave) {
        const Vec2 place = shifted * Vec2(cells);
        const glm::ivec2 cell(place);
        const Vec2 within = place - Vec2(cell);
        const Vec2 eased = within * within * (3.0F - 2.0F * within);
        const auto corner = [&](int dx, int dy) {
            return cellValue((cell.x + dx) & (cells.x - 1), (cell.y + dy) & (cells.y - 1), seed * 16 + octave);
        };
        sum += weight * glm::mix(glm::mix(corner(0, 0), corner(1, 0), eased.x),
                                 glm::mix(corner(0, 1), corner(1, 1), eased.x), eased.y);
        weights += weight;
        weight *= 0.58F;
        cells *= 2;
    }
    return sum / weights;
}

} // namespace stillwell::content
