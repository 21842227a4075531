#include "bindings/hud/hud_bindings.h"
#include "game/hud/hud_feed.h"
#include "game/hud/hud_frame.h"
#include "sim/entities.h"

namespace stillwell::bindings {
namespace {

using game::objectId;
using ui::Blip;
using ui::BlipKind;

/// Of a search through every blip, in instructions.
constexpr std::size_t blipSearchCost = 2 * ui::Blips::capacity;

Result<Blip*> addBlip(Game& game, Handle object, BlipKind kind) {
    const auto position = sim::positionOf(game.world, object);
    if (!position) {
        return staleHandle(object);
    }
    game.charge(blipSearchCost);
    Blip* blip = game.hud.radars.blips.add(objectId(object), kind, *position);
    if (blip == nullptr) {
        return fail("the radar holds {} blips already; remove one with HUDDeleteRadarObject", ui::Blips::capacity);
    }
    return blip;
}

Result<Blip*> blipOf(Game& game, Handle object) {
    if (!exists(game, object)) {
        return staleHandle(object);
    }
    game.charge(blipSearchCost);
    Blip* blip = game.hud.radars.blips.find(objectId(object));
    if (blip == nullptr) {
        return fail("object {} has no blip; add one first, as with HUDAddRadarMissionObjective", objectId(object));
    }
    return blip;
}

template <BlipKind Kind>
Result<> addObjectiveBlip(Game& game, Handle object) {
    return addBlip(game, object, Kind).map([](Blip*) {});
}

Result<> addRadarHuman(Game& game, Handle handle) {
    const auto* human = game.world.find<sim::Human>(handle);
    if (human == nullptr) {
        return staleHandle(handle, "human");
    }
    return addBlip(game, handle, game::blipKindOf(game.world, *human)).map([](Blip*) {});
}

Result<std::uint32_t> addRadarObject(Game& game, Handle object, const ColorTable<3>& color) {
    return addBlip(game, object, BlipKind::Secondary).map([&](Blip* blip) {
        blip->color = colorOf(color);
        return blip->id;
    });
}

Result<> recolorBlip(Game& game, Handle object, const ColorTable<3>& color) {
    return blipOf(game, object).map([&](Blip* blip) { blip->color = colorOf(color); });
}

Result<> setBlipIcon(Game& game, Handle object, std::uint32_t icon, float scale, bool lock) {
    return blipOf(game, object).map([&](Blip* blip) { blip->setIcon(icon, scale, lock); });
}

Result<> setBlipFlash(Game& game, Handle object, bool on, std::uint32_t /*untraced*/) {
    return blipOf(game, object).map([&](Blip* blip) { blip->flashes = on; });
}

Result<> deleteBlips(Game& game, Handle object) {
    game.charge(blipSearchCost);
    game.hud.radars.blips.removeObject(objectId(object));
    if (!exists(game, object)) {
        return staleHandle(object);
    }
    return {};
}

Result<> deleteRadarItem(Game& game, std::uint32_t item) {
    game.charge(blipSearchCost);
    if (!game.hud.radars.blips.removeItem(item)) {
        return fail("there is no radar item {}; pass what HUDAddRadarObject returned", item);
    }
    return {};
}

template <bool On>
Result<> turnRadar(Game& game, std::int32_t player) {
    constexpr int both = 2;
    if (player < 0 || player > both) {
        return fail("there is no radar {}; use 0 or 1 for a player's, or 2 for both", player);
    }
    for (int port = 0; port < portCount; ++port) {
        if (player == port || player == both) {
            game.hud.radars.turn(port, On);
        }
    }
    return {};
}

bool isRadarMeasure(float value) {
    return value >= 0.001F && value <= sim::worldLimit;
}

Result<> setRadarRange(Game& game, float standing, float sprinting) {
    if (!isRadarMeasure(standing) || !isRadarMeasure(sprinting)) {
        return fail("it needs two radii in metres, above 0 and up to {}, such as 50 and 75", sim::worldLimit);
    }
    game.hud.radars.setRange(standing, sprinting);
    return {};
}

Result<> setRadarZoomScale(Game& game, float scale) {
    if (!isRadarMeasure(scale)) {
        return fail("the scale must be above 0 and up to {}; 1 is the usual", sim::worldLimit);
    }
    game.hud.radars.setZoomScale(scale);
    return {};
}

} // namespace

void bindRadar(BindingTable& table) {
    table.bind("HUDAddRadarHuman", &addRadarHuman);
    table.bind("HUDAddRadarMissionObjective", &addObjectiveBlip<BlipKind::Objective>);
    table.bind("HUDAddSecondaryRadarMissionObjective", &addObjectiveBlip<BlipKind::Secondary>);
    table.bind("HUDAddRadarObject", &addRadarObject);
    table.bind("HUDChangeRadarMissionObjective", &recolorBlip);
    table.bind("HUDSetRadarItemTexture", &setBlipIcon);
    table.bind("HUDSetRadarObjectFlash", &setBlipFlash);
    table.bind("HUDDeleteRadarMissionObjective", &deleteBlips);
    table.bind("HUDDeleteRadarObject", &deleteBlips);
    table.bind("HUDDeleteRadarItem", &deleteRadarItem);
    table.bind("HUDTurnOnRadar", &turnRadar<true>);
    table.bind("HUDTurnOffRadar", &turnRadar<false>);
    table.bind("HUDRadarSetRange", &setRadarRange);
    table.bind("HUDSetRadarZoomScale", &setRadarZoomScale);
}

} // namespace stillwell::bindings
