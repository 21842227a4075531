#include "ui/hud/instruction_arrow.h"

#include "base/portable_math.h"
#include "ui/hud/hud_look.h"
#include "ui/hud/split_screen.h"

namespace stillwell::ui {
namespace {

/// Where a point of the world is in a player's view, or the nearest place at its edge.
Vec2 projected(Vec3 point, const HudPlayer& player, const Rect& view) {
    constexpr float nearest = 0.1F; // m
    constexpr float margin = 0.09F; // GUI units
    const Vec3 ahead = player.lookAt - player.eye;
    const Vec3 across = glm::cross(ahead, {0, 0, 1});
    if (glm::length(across) < 1e-5F) {
        return view.centre();
    }
    const Vec3 forward = glm::normalize(ahead);
    const Vec3 right = glm::normalize(across);
    const Vec3 offset = point - player.eye;
    const Vec2 seen{glm::dot(offset, right), -glm::dot(offset, glm::cross(right, forward))};

    // The field of view spans the largest 4:3 frame that fits, as it does for the renderer.
    const Vec2 size = Vec2(view.width, view.height) / guiPerSpriteUnit;
    const auto focalLength =
        static_cast<float>(std::min(size.x, size.y * 4 / 3) / 2 / portable::tan(toRadians(player.fieldOfView) / 2));
    const Vec2 reach = glm::max(Vec2(view.width, view.height) / 2.0F - margin, 0.0F);
    const float depth = std::max(glm::dot(offset, forward), nearest);
    return view.centre() + glm::clamp(seen / depth * focalLength * guiPerSpriteUnit, -reach, reach);
}

} // namespace

void InstructionArrow::update() {
    const auto furthest = static_cast<float>(slowness);
    bob = bounded(bob + (returning ? -0.5F : 2), 0, furthest);
    returning = returning ? bob > 0 : bob >= furthest;
}

void InstructionArrow::draw(Canvas& canvas, const HudFrame& frame) const {
    constexpr SpriteWord arrow = spriteWord(10, 10);
    constexpr Vec2 aboveObject{0, -0.03F};
    constexpr float travel = 0.05F;
    if (!shown) {
        return;
    }
    const bool follows = frame.arrowTarget && frame.players[0];
    // In a wide window it moves with the parts that it can be pointing at.
    const Anchor side = position.x < 0.4F ? Anchor::Left : position.x > 0.6F ? Anchor::Right : Anchor::Middle;
    const Painter painter(canvas, "arrow", follows ? Anchor::Middle : side);
    const Vec2 rest =
        follows ? projected(*frame.arrowTarget, *frame.players[0], viewOf(painter, frame.layout, 0)) + aboveObject
                : position;
    const float out = travel * bounded(bob / static_cast<float>(std::max(slowness, 1U)));
    painter.sprite(arrow, rest + Vec2(portable::sin(angle), -portable::cos(angle)) * out, {0.06F, color, angle});
}

} // namespace stillwell::ui
