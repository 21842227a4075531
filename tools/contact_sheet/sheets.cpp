#include "contact_sheet/sheets.h"

#include "content/builtin/figures/builtin_figures.h"

#include <algorithm>

namespace stillwell::tools {

namespace {

constexpr Vec3 hipHeight{0, 0, 1};

viewer::SceneFigure figureAt(std::shared_ptr<const Figure> figure, const Clip& clip, int update, RigidTransform start) {
    const bool armed = clip.strike && clip.strike->limb == Limb::Weapon;
    return {.figure = std::move(figure),
            .placement = start * rootAfter(clip, update),
            .animation = {.clip = clip.id, .time = static_cast<float>(update)},
            .held = armed ? "bat" : ""};
}

/// Evenly spaced, except that the one nearest a hit is moved onto it.
std::vector<int> momentsOf(const Clip& clip, int count) {
    std::vector<int> updates(count);
    for (int column = 0; column < count; ++column) {
        updates[column] = column * clip.length / (clip.loops ? count : count - 1);
    }
    if (clip.strike) {
        const int hit = clip.strike->hit;
        *std::ranges::min_element(updates, {}, [hit](int update) { return std::abs(update - hit); }) = hit;
    }
    return updates;
}

std::vector<viewer::SceneFigure> stage(const AnimationSet& set, const Clip& clip, int update,
                                       const SheetOptions& options) {
    std::vector figures{figureAt(options.figure, clip, update, {})};
    if (clip.partner) {
        figures.push_back(figureAt(options.opponent, set[clip.partner->clip], update,
                                   standingAt(clip.partner->offset, clip.partner->heading)));
    } else if (clip.strike && clip.strike->hit == update) {
        const Vec3 limb = figures[0].placement.apply(pointPosition(clip, update, strikePoint(clip.strike->limb)));
        const RigidTransform aimed = standingAt({0, 0}, std::atan2(-limb.x, limb.y));
        const bool grounded = limb.z < 0.5F;
        figures.push_back(figureAt(options.opponent, set[grounded ? ClipId::Down : ClipId::Stance], 0,
                                   aimed * standingAt({0, clip.strike->reach}, grounded ? pi / 2 : pi)));
    }
    return figures;
}

} // namespace

Result<Image> clipSheet(Studio& studio, std::span<const Clip* const> clips, const SheetOptions& options) {
    constexpr render::PixelSize cell{176, 176};
    Image sheet(cell.x * options.columns, cell.y * static_cast<int>(clips.size()));
    int top = 0;
    for (const Clip* clip : clips) {
        int left = 0;
        for (const int update : momentsOf(*clip, options.columns)) {
            const std::vector<viewer::SceneFigure> figures = stage(studio.animations(), *clip, update, options);
            const Vec3 first = figures.front().placement.position;
            const Vec3 second = figures.back().placement.position;
            const float height = std::max(2.3F, glm::distance(first, second) + 1.4F);
            const Result<Image> picture =
                studio.photograph({cell, (first + second) / 2.0F + hipHeight, height, options.angle}, figures);
            if (!picture) {
                return picture;
            }
            paste(sheet, *picture, left, top);
            label(sheet, std::to_string(update), left + 4, top + cell.y - 12);
            left += cell.x;
        }
        label(sheet, fmt::format("{} {}", static_cast<int>(clip->id), clip->name), 4, top + 4);
        top += cell.y;
    }
    return sheet;
}

Result<Image> castSheet(Studio& studio) {
    constexpr render::PixelSize cell{120, 300};
    const std::vector<std::string_view> names = content::builtinFigureNames();
    Image sheet(cell.x * static_cast<int>(names.size()), cell.y * 2);
    int left = 0;
    for (const std::string_view name : names) {
        for (const int row : {0, 1}) {
            const Result<Image> picture = studio.photograph(
                {cell, hipHeight, 2.3F, 160}, {figureAt(content::builtinFigure(name), studio.animations()[ClipId::Idle],
                                                        0, standingAt({0, 0}, row * pi))});
            if (!picture) {
                return picture;
            }
            paste(sheet, *picture, left, row * cell.y);
        }
        label(sheet, std::string(name), left + 8, 4);
        left += cell.x;
    }
    return sheet;
}

} // namespace stillwell::tools
