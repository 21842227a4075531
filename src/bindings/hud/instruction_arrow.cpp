#include "bindings/hud/hud_bindings.h"
#include "game/hud/hud_frame.h"

namespace stillwell::bindings {
namespace {

Result<> moveArrowTo(Game& game, float x, float y) {
    constexpr float furthest = 1000;
    if (std::isnan(x + y) || std::max(std::abs(x), std::abs(y)) > furthest) {
        return fail("{}, {} is no place on the screen; each runs from 0 to 1", x, y);
    }
    game.hud.arrow.position = {x, y};
    game.hud.arrow.object.reset();
    return {};
}

Result<> moveArrowOnto(Game& game, Handle object) {
    if (!exists(game, object)) {
        return staleHandle(object);
    }
    game.hud.arrow.object = game::objectId(object);
    return {};
}

Result<> enableArrow(Game& game, bool on, float x, float y, float angle) {
    if (!on) {
        game.hud.arrow.shown = false;
        return {};
    }
    if (!std::isfinite(angle)) {
        return fail("the angle must be a number of radians");
    }
    return moveArrowTo(game, x, y).map([&] {
        game.hud.arrow.shown = true;
        game.hud.arrow.angle = std::remainder(angle, 2 * pi);
    });
}

Result<> setArrowSpeed(Game& game, std::uint32_t slowness) {
    if (slowness == 0) {
        return fail("the game divides by this number, so it must be 1 or more; 10 is the usual");
    }
    game.hud.arrow.slowness = slowness;
    return {};
}

void setArrowColor(Game& game, const ColorTable<3>& color) {
    game.hud.arrow.color = colorOf(color);
}

} // namespace

void bindInstructionArrow(BindingTable& table) {
    table.bind("HUDEnableInstArrow", &enableArrow);
    table.bind("HUDSetInstArrowLocation", &moveArrowOnto);
    table.bind("HUDSetInstArrowLocation", &moveArrowTo);
    table.bind("HUDSetInstArrowAnimSpeed", &setArrowSpeed);
    table.bind("HUDSetInstArrowColor", &setArrowColor);
}

} // namespace stillwell::bindings
