#include "ui/hud/radars.h"

#include "assets/radar_map.h"
#include "base/portable_math.h"
#include "ui/hud/hud_look.h"
#include "ui/hud/split_screen.h"

namespace stillwell::ui {
namespace {

/// Radar units have y up.
constexpr Vec2 guiPerRadarUnit{441 / pixelsPerGuiUnit.x, -448 / pixelsPerGuiUnit.y};
constexpr Vec2 radarCentre{0.51F, -0.31F};
constexpr Vec2 discRadii{0.125F, 0.112F};
/// Radar units from the centre to something at the edge of the range, and to anything beyond it.
constexpr float edgeOfRange = 0.12F;
constexpr float beyondRange = 0.108F;
constexpr int discSegments = 32;

/// One player's radar in this frame. The painters' origin is its centre.
struct RadarView {
    Painter disc;
    Painter blips;
    const HudPlayer& player;
    Vec2 forward;
    float radius;

    [[nodiscard]] Vec2 right() const { return {forward.y, -forward.x}; }
    [[nodiscard]] Vec2 inCameraAxes(Vec2 offset) const {
        return {glm::dot(offset, right()), glm::dot(offset, forward)};
    }
    [[nodiscard]] float clockwiseTurnTo(Vec2 direction) const {
        const Vec2 seen = inCameraAxes(direction);
        return static_cast<float>(portable::atan2(seen.x, seen.y));
    }
};

RadarView radarViewOf(Canvas& canvas, const HudFrame& frame, int port, float radius) {
    // With two views the first one's is mirrored to the left, and goes up into his view if that is the upper one.
    const bool left = frame.layout.splitScreen && port == 0;
    const bool high = left && viewsAreStacked(canvas.area);
    const Vec2 centre =
        0.5F + Vec2(left ? -radarCentre.x : radarCentre.x, high ? 0.135F : radarCentre.y) * guiPerRadarUnit;
    const Anchor anchor = left ? Anchor::Left : Anchor::Right;
    const HudPlayer& player = *frame.players[port];
    const Vec2 ahead(player.lookAt - player.eye);
    return {Painter(canvas, "radar", anchor).movedBy(centre), Painter(canvas, "blip", anchor).movedBy(centre), player,
            glm::length(ahead) > 1e-5F ? glm::normalize(ahead) : player.facing, radius};
}

const std::array<Vec2, discSegments + 1>& discRim() {
    static const auto rim = [] {
        std::array<Vec2, discSegments + 1> points{};
        for (int i = 0; i <= discSegments; ++i) {
            const double angle = 2.0 * pi * (i % discSegments) / discSegments;
            points[i] = Vec2(portable::sin(angle), portable::cos(angle)) * discRadii;
        }
        return points;
    }();
    return rim;
}

void drawRadarMap(const RadarView& view, const RadarMap& map) {
    constexpr Color tint = spriteGrey.withAlpha(240);
    constexpr float solidShare = 0.825F;
    const Vec2 uvAtCentre = map.uvOf(view.player.position);
    const Vec2 uvPerUnit = Vec2(1, -1) * (view.radius / edgeOfRange / map.metres);
    const auto corner = [&](Vec2 at, Color color) {
        return DrawVertex{at * guiPerRadarUnit, uvAtCentre + (view.right() * at.x + view.forward * at.y) * uvPerUnit,
                          color};
    };
    const auto& rim = discRim();
    const auto solid = [&](int i) { return corner(rim[i] * solidShare, tint); };
    const auto clear = [&](int i) { return corner(rim[i], tint.withAlpha(0)); };
    for (int i = 0; i < discSegments; i += 2) {
        const std::array inner{solid(i), solid(i + 1), solid(i + 2)};
        const DrawVertex between = clear(i + 1);
        view.disc.quad({{corner({0, 0}, tint), inner[0], inner[1], inner[2]}, &map.texture});
        view.disc.quad({{inner[0], clear(i), between, inner[1]}, &map.texture});
        view.disc.quad({{inner[1], between, clear(i + 2), inner[2]}, &map.texture});
    }
    view.disc.list(DrawItem::Kind::Sprite, Rect::around({0, 0}, 2.0F * discRadii * glm::abs(guiPerRadarUnit)), tint);
}

void drawRadarBacking(const RadarView& view) {
    constexpr SpriteWord backing = spriteWord(99, 0);
    view.disc.unlisted().sprite(backing, {0, 0}, {0.268F});
}

void drawCompass(const RadarView& view) {
    constexpr SpriteWord north = spriteWord(99, 1);
    constexpr float rimRadius = 0.131F; // sprite units
    view.disc.unlisted().sprite(north, view.inCameraAxes({0, 1}) * Vec2(1, -1) * rimRadius * guiPerSpriteUnit,
                                {0.032F});
}

/// A near objective on another floor is blue above and orange below.
void applyHeightCue(const Blip& blip, Vec3 offset, SpriteStyle& style) {
    constexpr float near = 20; // m
    if (blip.kind < BlipKind::Secondary || std::abs(offset.z) <= 1 || std::abs(offset.x) + std::abs(offset.y) >= near) {
        return;
    }
    style.color = offset.z > 0 ? Color{150, 210, 255} : Color{255, 150, 100};
    style.size *= blip.icon == 22 ? 1.2F : blip.icon == 27 || blip.icon == 28 ? 0.9F : 1;
}

void drawBlip(const RadarView& view, const Blip& blip) {
    constexpr SpriteWord plainDot = 69;
    constexpr int blinkingUpdates = 100;
    constexpr float sizePerTexel = 0.925F * 2 / 512 * 448 / pixelsPerSpriteUnit.y;
    if (blip.kind == BlipKind::Objective && blip.age < blinkingUpdates && !blinkedOn(blip.age, 4)) {
        return;
    }
    const SpriteWord icon = view.blips.orElse(blip.stateIcon.value_or(blip.icon), plainDot);
    SpriteStyle style{sizePerTexel * blip.scale * view.blips.find(icon)->texels.y, blip.color};
    style.size *= blip.flashes ? 1 + 0.3F * triangleWave(blip.age, 12) : 1;
    if ((blip.kind == BlipKind::Hostile || blip.kind == BlipKind::Police) && blip.markedSteps == 0) {
        style.color = style.color.faded(0.6F);
    }
    const Vec3 offset = blip.position - view.player.position;
    applyHeightCue(blip, offset, style);

    const Vec2 seen = view.inCameraAxes(offset);
    const float distance = glm::length(seen);
    const float unitsPerMetre = distance < view.radius ? edgeOfRange / view.radius : beyondRange / distance;
    view.blips.sprite(icon, seen * unitsPerMetre * guiPerRadarUnit, style);
}

void drawBlips(const RadarView& view, const Blips& blips) {
    // How many more may be drawn: of people on each layer, of secondary objectives, and of objectives.
    std::array room{96, 96, 32, 16};
    for (const Blip& blip : blips.all) {
        if (room[blip.kind == BlipKind::Objective ? 3 : blip.kind == BlipKind::Secondary ? 2 : blip.layer]-- > 0) {
            drawBlip(view, blip);
        }
    }
    constexpr SpriteWord playerArrow = 362;
    view.disc.sprite(playerArrow, {0, 0}, {0.03F, textGrey, view.clockwiseTurnTo(view.player.facing)});
}

} // namespace

void Radars::turn(int player, bool on) {
    on_[player] = on;
    returns_ = on;
    suspended_ = suspended_ && !on;
}

void Radars::setRange(float standing, float sprinting) {
    standing_ = standing;
    sprinting_ = sprinting;
    radius_.fill(standing);
}

void Radars::suspend(bool suspended) {
    if (suspended || (suspended_ && returns_)) {
        on_.fill(!suspended);
    }
    suspended_ = suspended;
}

void Radars::update(const HudFrame& frame) {
    constexpr float sprintSpeed = 12; // m/s
    constexpr float easing = 0.4F * stepSeconds;
    for (int port = 0; port < portCount; ++port) {
        const float pace = frame.players[port] ? bounded(frame.players[port]->speed / sprintSpeed) : 0;
        radius_[port] += (glm::mix(standing_, sprinting_, pace) * zoomScale_ - radius_[port]) * easing;
    }
    blips.update();
}

void Radars::draw(Canvas& canvas, const HudFrame& frame) const {
    const auto onEach = [&](const auto& drawLayer) {
        for (int port = 0; port < portCount; ++port) {
            if (on_[port] && frame.players[port]) {
                drawLayer(radarViewOf(canvas, frame, port, radius_[port]));
                if (!frame.layout.splitScreen) {
                    break; // One view has one radar.
                }
            }
        }
    };
    // A layer at a time, so that two radars change texture no more often than one.
    if (frame.map != nullptr) {
        onEach(drawRadarBacking);
        onEach([&](const RadarView& view) { drawRadarMap(view, *frame.map); });
        onEach(drawCompass);
    }
    onEach([&](const RadarView& view) { drawBlips(view, blips); });
}

} // namespace stillwell::ui
