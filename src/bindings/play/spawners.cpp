#include "bindings/play/play_bindings.h"
#include "sim/entities.h"
#include "sim/humans.h"

namespace stillwell::bindings {
namespace {

using game::Spawner;
using game::SpawnerState;

/// Null if there is none of that name.
template <typename AnyGame>
auto* spawnerNamed(AnyGame& game, Crew crew, std::string_view name) {
    auto& gangs = game.script.play.gangs;
    decltype(gangs.begin()->second.spawners.data()) match = nullptr;
    if (const auto hooks = gangs.find(crew.id); hooks != gangs.end()) {
        const auto found = std::ranges::find(hooks->second.spawners, name, &Spawner::name);
        match = found != hooks->second.spawners.end() ? &*found : nullptr;
    }
    return match;
}

template <typename Change>
Result<> changeSpawner(Game& game, Crew crew, std::string_view name, Change change) {
    Spawner* spawner = spawnerNamed(game, crew, name);
    if (spawner == nullptr) {
        return fail("gang {} has no spawner called '{}'", crew.id, name);
    }
    change(*spawner);
    return {};
}

void setSpawnerState(const Game& game, Spawner& spawner, std::int32_t state) {
    if (state >= 0 && state <= static_cast<int>(SpawnerState::KeepsUp)) {
        spawner.state = static_cast<SpawnerState>(state);
    }
    spawner.since = game.now();
    spawner.next = game.now();
}

Result<> addSpawner(Game& game, Crew crew, std::string_view name, std::int32_t /*unknown*/,
                    const std::array<std::int32_t, 10>& typeIds, std::string_view /*model*/, Vec3 position,
                    std::int32_t heading, std::int32_t total, std::uint32_t interval, std::int32_t mostStanding,
                    std::int32_t state, Handle /*target*/, std::int32_t /*alsoUnknown*/, std::string_view callback,
                    std::int32_t value, Handle /*secondTarget*/, std::string_view /*clip*/) {
    constexpr std::size_t mostSpawners = 16;
    Spawner spawner{.name = std::string(name),
                    .position = position,
                    .heading = static_cast<float>(heading),
                    .left = total,
                    .interval = interval,
                    .mostStanding = mostStanding,
                    .value = value,
                    .onSpawn = std::string(callback),
                    .offScreen = state == static_cast<int>(SpawnerState::KeepsUp)};
    for (const std::int32_t id : typeIds) {
        if (const auto type = sim::findType(game.world, id); type && id != 0) {
            spawner.types.push_back(*type);
        }
    }
    if (spawner.types.empty()) {
        return fail("its fourth argument must list character types that exist, such as {{20, 21}}");
    }
    std::vector<Spawner>& spawners = game.script.play.gangs[crew.id].spawners;
    if (spawners.size() >= mostSpawners) {
        return fail("gang {} has {} spawners, which is the most", crew.id, mostSpawners);
    }
    setSpawnerState(game, spawner, state);
    return sim::checkPoint(position).map([&] { spawners.push_back(std::move(spawner)); });
}

Result<> startSpawner(Game& game, Crew crew, std::string_view name, std::int32_t state, std::int32_t value) {
    return changeSpawner(game, crew, name, [&](Spawner& spawner) {
        setSpawnerState(game, spawner, state);
        spawner.value = value == -1 ? spawner.value : value;
    });
}

Result<> setMostStanding(Game& game, Crew crew, std::string_view name, std::int32_t count) {
    return changeSpawner(game, crew, name, [&](Spawner& spawner) { spawner.mostStanding = count; });
}

Result<> keepOffScreen(Game& game, Crew crew, std::string_view name, bool offScreen) {
    return changeSpawner(game, crew, name, [&](Spawner& spawner) { spawner.offScreen = offScreen; });
}

bool hasSpawner(const Game& game, Crew crew, std::string_view name) {
    return spawnerNamed(game, crew, name) != nullptr;
}

} // namespace

void bindSpawners(BindingTable& table) {
    table.bind("GangAddSpawner", on<addSpawner>, Status::Partial);
    table.bind("GangStartSpawner", on<startSpawner>, Status::Partial);
    table.bind("GangSetMaxConcurrent", on<setMostStanding>);
    table.bind("GangSetSpawnerMustBeOffScreen", on<keepOffScreen>);
    table.bind("GangIsASpawner", ask<hasSpawner>);
}

} // namespace stillwell::bindings
