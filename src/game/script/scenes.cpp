#include "game/script/scenes.h"

#include "game/script/runtime.h"
#include "sim/collision/ray.h"
#include "sim/humans.h"
#include "sim/planar.h"

namespace stillwell::game {
namespace {

/// Scripts make some of a cast out of sight, under the street, for the scene to bring in.
void bringOnStage(sim::World& world, sim::Human& human) {
    constexpr float storey = 5; // m
    const sim::Human* player = world.playerHuman(0);
    if (player == nullptr || player == &human) {
        return;
    }
    if (std::abs(human.position.z - player->position.z) > storey ||
        !sim::castRay(world.collision, sim::Ray::down(human.position + sim::upward, storey))) {
        // The player's own place is sure to be sound, and the crowd parts them.
        std::ignore = sim::teleport(world, human, player->position, toDegrees(player->heading));
    }
}

/// The camera needs nothing, since no scene ever takes it.
void handBackToPlayers(Game& game, const StagedScene& scene) {
    constexpr float fadeSeconds = 0.5F;
    game.hud.screen.letterbox.move(false, 0);
    game.hud.screen.fade.in(fadeSeconds);
    game.hud.restore();
    for (const sim::Handle handle : scene.cast) {
        if (auto* human = game.world.find<sim::Human>(handle)) {
            bringOnStage(game.world, *human);
        }
    }
    for (int port = 0; port < portCount; ++port) {
        if (sim::Human* player = game.world.playerHuman(port)) {
            player->traits.brainDead = false;
        }
    }
}

/// A scene may call its end function on the way too. The original's `global.lua` keeps how often it expects that.
int callsOnTheWay(const lua::State& lua, std::uint32_t id) {
    constexpr double most = 32;
    const lua::Value count = lua.field(lua.get(lua.global("tblScene"), static_cast<double>(id)), "NumCallBacks");
    return count.isNumber() && count.number() > 0 ? static_cast<int>(std::min(count.number(), most)) : 0;
}

} // namespace

void updateScenes(Game& game, DueCalls& calls) {
    using enum StagedScene::State;
    for (auto& [id, scene] : game.script.play.scenes) {
        if (scene.state == Loading) {
            scene.state = Loaded;
            calls.push_back({scene.callback, {static_cast<double>(id)}});
        } else if (scene.state == Starting) {
            scene.state = scene.loops ? Looping : Ending;
            calls.push_back({game.script.play.onSceneStart});
            if (scene.cinematic) {
                handBackToPlayers(game, scene);
            }
        }
        if (scene.state == Ending) {
            calls.insert(calls.end(), 1 + callsOnTheWay(game.script.lua, id),
                         {scene.callback, {static_cast<double>(id)}});
            scene = {scene.name};
        }
    }
}

} // namespace stillwell::game
