#include "bindings/play/objects.h"
#include "bindings/play/play_bindings.h"

namespace stillwell::bindings {
namespace {

// No scene is ever shown, so these are all stubs. They keep the order of callbacks that scripts wait for.

using game::StagedScene;
using SceneState = StagedScene::State;

bool isUnderWay(const StagedScene& scene) {
    return scene.state >= SceneState::Starting;
}

Result<StagedScene*> sceneNumbered(Game& game, std::uint32_t id) {
    constexpr std::size_t mostScenes = 1024;
    auto& scenes = game.script.play.scenes;
    if (scenes.size() >= mostScenes && !scenes.contains(id)) {
        return fail("this level has named {} scenes, which is the most", mostScenes);
    }
    return &scenes[id];
}

/// That of the scene with this name, or else one that is free.
std::uint32_t idOfScene(const Game& game, std::string_view name) {
    game.charge(game.script.play.scenes.size() * 4);
    std::uint32_t free = 1;
    for (const auto& [id, scene] : game.script.play.scenes) {
        if (scene.name == name) {
            return id;
        }
        free += id == free ? 1 : 0;
    }
    return free;
}

bool isPreloaded(const Game& game, std::string_view name) {
    const auto scene = game.script.play.scenes.find(idOfScene(game, name));
    return scene != game.script.play.scenes.end() && scene->second.state == SceneState::Loaded;
}

Result<std::uint32_t> preloadScene(Game& game, std::string_view name, std::string_view onLoaded) {
    const std::uint32_t id = idOfScene(game, name);
    return sceneNumbered(game, id).map([&](StagedScene* scene) {
        if (!isUnderWay(*scene)) {
            *scene = {std::string(name), SceneState::Loading, std::string(onLoaded)};
        }
        return id;
    });
}

Result<> unloadScene(Game& game, std::uint32_t id) {
    return sceneNumbered(game, id).map([](StagedScene* scene) {
        scene->state = scene->state == SceneState::Loaded ? SceneState::Unloaded : scene->state;
    });
}

Result<> joinScene(Game& game, Human& human, Handle id, std::uint32_t /*role*/, std::int32_t /*gait*/,
                   bool /*atOnce*/) {
    return sceneNumbered(game, static_cast<std::uint32_t>(id)).map([&](StagedScene* scene) {
        game.charge(scene->cast.size());
        std::erase(scene->cast, human.handle);
        scene->cast.push_back(human.handle);
    });
}

Result<bool> startScene(Game& game, std::uint32_t id, std::string_view onEnd, bool loops, bool cinematic = false) {
    return sceneNumbered(game, id).map([&](StagedScene* scene) {
        *scene = {scene->name, SceneState::Starting, std::string(onEnd), cinematic, loops, scene->cast};
        return true;
    });
}

Result<bool> playCinematic(Game& game, std::uint32_t id, std::uint32_t /*delay*/, std::string_view onEnd, bool bars,
                           bool /*skippable*/, bool loops, bool /*freezes*/, float /*blend*/, bool /*final*/,
                           bool /*chained*/) {
    // One that loops with no bars is scenery, such as the front end's wheel.
    return startScene(game, id, onEnd, loops && !bars, bars || !loops);
}

Result<bool> playFixedScene(Game& game, std::uint32_t id, std::uint32_t /*delay*/, std::string_view onEnd, bool loops,
                            bool /*freezes*/, float /*blend*/) {
    return startScene(game, id, onEnd, loops);
}

Result<bool> playAnimationScene(Game& game, std::uint32_t id, std::string_view onEnd, bool loops, bool,
                                std::uint32_t /*delay*/, bool, bool /*freezes*/, float /*blend*/) {
    return startScene(game, id, onEnd, loops);
}

template <typename Turn>
Result<bool> playSceneAt(Game& game, std::uint32_t id, Vec3 /*position*/, Turn /*turn*/, std::uint32_t /*delay*/,
                         std::string_view onEnd, bool loops, bool /*freezes*/, float /*blend*/) {
    return startScene(game, id, onEnd, loops);
}

Result<> stopScene(Game& game, std::uint32_t id, bool /*forced*/) {
    return sceneNumbered(game, id).map([](StagedScene* scene) {
        scene->loops = false;
        scene->state = scene->state == SceneState::Looping ? SceneState::Ending : scene->state;
    });
}

Result<> terminateScene(Game& game, std::uint32_t id) {
    return stopScene(game, id, true);
}

bool sceneIsDone(const Game& game, std::uint32_t id) {
    const auto scene = game.script.play.scenes.find(id);
    return scene == game.script.play.scenes.end() || !isUnderWay(scene->second);
}

} // namespace

void bindScenes(BindingTable& table) {
    table.bind("ScenePreload", &preloadScene, Status::Stub);
    table.bind("SceneIsPreloaded", &isPreloaded, Status::Stub);
    table.bind("SceneUnload", &unloadScene, Status::Stub);
    table.bind("GoalJoinCinematic", on<joinScene>, Status::Stub);
    table.bind("ScenePlayCinematic", &playCinematic, Status::Stub);
    table.bind("ScenePlayFixedScene", &playFixedScene, Status::Stub);
    table.bind("ScenePlayAnimation", &playAnimationScene, Status::Stub);
    table.bind("ScenePlay", &playSceneAt<float>, Status::Stub);
    table.bind("ScenePlay", &playSceneAt<Rotation>, Status::Stub);
    table.bind("SceneStop", &stopScene, Status::Stub);
    table.bind("SceneTerminate", &terminateScene, Status::Stub);
    table.bind("SceneDone", &sceneIsDone, Status::Stub);
    table.bind("SceneSetCallback", &setHook<&game::PlayHooks::onSceneStart>, Status::Stub);
}

} // namespace stillwell::bindings
