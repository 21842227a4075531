#include "bindings/edits.h"

#include "bindings/handles.h"
#include "bindings/topics.h"
#include "game/levels.h"
#include "sim/humans.h"

namespace stillwell::bindings {
namespace {

Result<> teleportPlayer(Game& game, float x, float y, float z) {
    sim::Human* player = game.world.playerHuman(0);
    if (player == nullptr) {
        return fail("there is no player to teleport");
    }
    constexpr std::size_t placingCost = 1000;
    game.charge(placingCost);
    return sim::teleport(game.world, *player, {x, y, z}, toDegrees(player->heading));
}

Result<> setTunable(Game& game, std::string_view path, double value) {
    return sim::setTunable(game.world.tunables, path, value);
}

Result<> markFlag(Game& game, Handle flag, bool marked) {
    auto* found = game.world.find<sim::Flag>(flag);
    if (found == nullptr) {
        return staleHandle(flag, "flag");
    }
    found->marked = marked;
    return {};
}

Handle nearestStranger(const sim::World& world) {
    const sim::Human* player = world.playerHuman(0);
    const sim::Human* nearest = nullptr;
    for (const sim::Human& human : world.humans) {
        if (player != nullptr && human.role == sim::Role::Ai && human.gang != player->gang &&
            (nearest == nullptr ||
             glm::distance(human.position, player->position) < glm::distance(nearest->position, player->position))) {
            nearest = &human;
        }
    }
    return nearest != nullptr ? nearest->handle : Handle::None;
}

/// Tests what happens to one who falls out of the level.
Result<> dropAi(Game& game, Handle handle) {
    constexpr float depth = 200;
    game.charge(game.world.humans.size());
    auto* human = game.world.find<sim::Human>(handle == Handle::None ? nearestStranger(game.world) : handle);
    if (human == nullptr && handle == Handle::None) {
        game.warn("there is no AI human of another gang to drop");
        return {};
    }
    if (human == nullptr || human->role != sim::Role::Ai) {
        return staleHandle(handle, "AI human");
    }
    human->position.z -= depth;
    ++human->placements;
    return {};
}

Result<sim::Human*> humanOf(Game& game, Handle handle) {
    if (auto* human = game.world.find<sim::Human>(handle)) {
        return human;
    }
    return staleHandle(handle, "human");
}

Result<> placeHuman(Game& game, Handle handle, float x, float y, float z, float heading) {
    return humanOf(game, handle).and_then([&](sim::Human* human) {
        return sim::teleport(game.world, *human, {x, y, z}, heading);
    });
}

Result<> switchTrait(Game& game, Handle handle, std::string_view name, bool on) {
    const auto* trait = std::ranges::find(traitNames, name, &TraitName::name);
    if (trait == traitNames.end()) {
        return fail("'{}' is not a trait; try invulnerable, tireless or frozen", name);
    }
    return humanOf(game, handle).map([&](sim::Human* human) { human->traits.*trait->field = on; });
}

Result<> switchNoclip(Game& game, Handle handle, bool on) {
    return humanOf(game, handle).map([&](sim::Human* human) { sim::setNoclip(game.world, *human, on); });
}

Result<> overwriteHealth(Game& game, Handle handle, std::int32_t health) {
    return humanOf(game, handle).map([&](sim::Human* human) { sim::setHealth(game.world, *human, health); });
}

Result<> changeCharacter(Game& game, Handle handle, std::string_view name) {
    const auto type = sim::findType(game.world, name);
    if (!type) {
        return fail("there is no character type '{}'", name);
    }
    return humanOf(game, handle).map([&](sim::Human* human) {
        sim::changeType(game.world, *human, *type);
        if (human->isPlayer()) {
            sim::resetCamera(game.world, human->port);
        }
    });
}

/// Gives the world a model's clip under a spare id, so that the clips to which the rules are timed stay as they are.
ClipId lodgeClip(sim::World& world, const AnimationSet& from, ClipId clip) {
    auto set = std::make_shared<AnimationSet>(*world.animations);
    world.animations = set;
    return set->lodge(from, clip);
}

Result<> playClipOn(Game& game, Handle handle, std::uint32_t id, bool loop, bool inPlace, float speed,
                    std::string_view model) {
    const auto clip = static_cast<ClipId>(std::min<std::uint32_t>(id, clipIdCount));
    const auto set = model.empty() ? game.world.animations : game.content->ownAnimations(model);
    if (!set || set->find(clip) == nullptr) {
        return model.empty() ? fail("there is no clip {}", id) : fail("'{}' has no clip {} of its own", model, id);
    }
    return humanOf(game, handle).map([&](sim::Human* human) {
        sim::playClip(game.world, *human, model.empty() ? clip : lodgeClip(game.world, *set, clip), {loop, inPlace},
                      speed);
    });
}

Result<> stopClipOn(Game& game, Handle handle) {
    return humanOf(game, handle).map([&](sim::Human* human) { sim::stopClip(game.world, *human); });
}

void resetFollowCamera(Game& game) {
    sim::resetCamera(game.world, 0);
}

void setEngaging(Game& game, bool on) {
    game.world.engaging = on;
}

Result<> jumpToLevel(Game& game, std::string_view name, std::int32_t checkpoint) {
    if (checkpoint < 1) {
        return fail("checkpoints count from 1, so there is no checkpoint {}", checkpoint);
    }
    return game::chooseLevel(game, name).map([&] {
        game.level.checkpoint = checkpoint;
        game.movies.showings.clear();
    });
}

} // namespace

void bindEdits(BindingTable& table) {
    table.add("Dev.Teleport(x:f32, y:f32, z:f32)", &teleportPlayer);
    table.add("Dev.SetTunable(path:str, value:num)", &setTunable);
    table.add("Dev.MarkFlag(flag:handle, marked:bool=true)", &markFlag);
    table.add("Dev.DropAi(human:handle=-1)", &dropAi);
    table.add("Dev.Place(human:handle, x:f32, y:f32, z:f32, heading:f32)", &placeHuman);
    table.add("Dev.SetTrait(human:handle, trait:str, on:bool=true)", &switchTrait);
    table.add("Dev.SetNoclip(player:handle, on:bool=true)", &switchNoclip);
    table.add("Dev.SetHealth(human:handle, health:i32)", &overwriteHealth);
    table.add("Dev.ChangeCharacter(human:handle, type:str)", &changeCharacter);
    table.add("Dev.PlayClip(human:handle, clip:u32, loop:bool, inPlace:bool, speed:f32=1, model:str)", &playClipOn);
    table.add("Dev.StopClip(human:handle)", &stopClipOn);
    table.add("Dev.ResetCamera()", &resetFollowCamera);
    table.add("Dev.SetEngaging(on:bool=true)", &setEngaging);
    table.add("Dev.LoadLevel(level:str, checkpoint:i32=1)", &jumpToLevel);
}

} // namespace stillwell::bindings
