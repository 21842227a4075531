#include "viewer/prop_reader.h"

#include "game/game.h"
#include "sim/entities.h"
#include "viewer/scene_reader.h"

#include <set>

namespace stillwell::viewer {
namespace {

bool standsInPlay(const game::Game& game, sim::Handle handle, const game::ObjectRecord& record) {
    if (const auto* panel = game.world.find<sim::Panel>(handle)) {
        return panel->kind == sim::PanelKind::Barrier && !panel->broken;
    }
    const auto zone = game.script.play.zones.find(record.zone);
    const bool shown = !record.hidden && zone != game.script.play.zones.end() && zone->second.enabled;
    return shown && !record.marker &&
           (game.world.find<sim::Flag>(handle) != nullptr || game.world.find<sim::Obstacle>(handle) != nullptr);
}

} // namespace

void readProps(const game::Game& game, Scene& scene) {
    std::set<Track> dressed;
    for (const auto& [handle, record] : game.script.play.objects) {
        if (auto model = game.content->prop(record.type); model && standsInPlay(game, handle, record)) {
            const auto [x, y, z, w] = record.rotation;
            scene.props.push_back(
                {std::move(model), {glm::normalize(Quat{w, x, y, z}), *sim::positionOf(game.world, handle)}});
            dressed.insert(trackOf(handle));
        }
    }
    if (!dressed.empty()) {
        std::erase_if(scene.objects, [&](const SceneObject& object) { return dressed.contains(object.track); });
        readSolids(game.world, scene, [&](sim::Handle owner) { return !dressed.contains(trackOf(owner)); });
    }
}

} // namespace stillwell::viewer
