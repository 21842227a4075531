#include "ui/hud/shading.h"

#include <optional>

namespace stillwell::ui {
namespace {

constexpr std::array<std::string_view, 12> shadedParts{"panel", "counter", "bar",          "scoreboard",
                                                       "chase", "prompt",  "stopwatch",    "objective",
                                                       "tally", "armies",  "announcement", "credits"};
constexpr float shadeOpacity = 0.66F;
constexpr float shadeFeather = 30; // logical pixels
/// Items nearer than this share a shade.
constexpr float shadeGap = 24;

struct ItemGroup {
    Rect bounds;
    std::uint8_t alpha = 0;

    [[nodiscard]] bool reaches(const Rect& rect) const {
        const Rect both = bounds.joinedWith(rect);
        return both.width < bounds.width + rect.width + 2 * shadeGap &&
               both.height < bounds.height + rect.height + shadeGap;
    }
};

void addShade(DrawList& list, const ItemGroup& group) {
    constexpr float inset = 5;
    constexpr float diagonal = 0.7071F;
    const Color dark = Color{4, 4, 10, group.alpha}.faded(shadeOpacity);
    const Vec2 half = glm::max(Vec2(group.bounds.width, group.bounds.height) / 2.0F - inset, 0.0F);
    // Clockwise from the top left. At each corner the rim turns from one side's direction to the next's.
    constexpr std::array<Vec2, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    constexpr std::array<Vec2, 4> sides{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const auto inner = [&](int i) { return DrawVertex{group.bounds.centre() + corners[i % 4] * half, {}, dark}; };
    const auto outer = [&](int i, Vec2 direction) {
        return DrawVertex{inner(i).position + direction * shadeFeather, {}, dark.withAlpha(0)};
    };
    list.addUnderlay({{inner(0), inner(1), inner(2), inner(3)}});
    for (int i = 0; i < 4; ++i) {
        const Vec2 side = sides[(i + 1) % 4];
        list.addUnderlay({{inner(i), outer(i, sides[i]), outer(i, corners[i] * diagonal), outer(i, side)}});
        list.addUnderlay({{inner(i), outer(i, side), outer(i + 1, side), inner(i + 1)}});
    }
}

} // namespace

void shadeBehindItems(DrawList& list) {
    std::optional<ItemGroup> group;
    for (const DrawItem& item : list.items()) {
        if (std::ranges::find(shadedParts, item.part) == shadedParts.end()) {
            continue;
        }
        if (group && group->reaches(item.rect)) {
            group = {group->bounds.joinedWith(item.rect), std::max(group->alpha, item.color.a)};
            continue;
        }
        if (group) {
            addShade(list, *group);
        }
        group = {item.rect, item.color.a};
    }
    if (group) {
        addShade(list, *group);
    }
}

} // namespace stillwell::ui
