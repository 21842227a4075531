#include "bindings/handles.h"
#include "bindings/topics.h"
#include "sim/entities.h"

namespace stillwell::bindings {
namespace {

std::string getName(const Game& game, Handle object) {
    return std::string(sim::nameOf(game.world, object));
}

Vec3 getPosition(Game& game, Handle object) {
    const auto position = sim::positionOf(game.world, object);
    if (!position) {
        game.warn("GetPosition: {}", staleHandle(object).value().message);
    }
    return position.value_or(Vec3{});
}

bool testDistance(const Game& game, Handle a, Handle b, float distance) {
    const auto from = sim::positionOf(game.world, a);
    const auto to = sim::positionOf(game.world, b);
    return from && to && glm::dot(*to - *from, *to - *from) < distance * distance;
}

std::int32_t randomBetween(Game& game, std::int32_t low, std::int32_t high) {
    return game.random.between(std::min(low, high), std::max(low, high));
}

std::int32_t toInt(const Game& /*game*/, float number) {
    return narrowed<std::int32_t>(number);
}

int typeBitsOf(const Game& game, Handle object) {
    // By EntityKind: a human is 0x40, a flag 0x80, a tag 0x10 and a prop 0x08.
    constexpr std::array<int, 11> bits{0, 0x40, 0x08, 0x08, 0x08, 0x10, 0x08, 0x80};
    const sim::EntityKind kind = game.world.handles.find(object).kind;
    const bool spawnedAsProp = kind == sim::EntityKind::Flag && game.script.play.objects.contains(object);
    return bits[static_cast<std::size_t>(spawnedAsProp ? sim::EntityKind::Item : kind)];
}

bool isRelease(const Game& /*game*/) {
    return true;
}

int getPlatform(const Game& /*game*/) {
    constexpr int playStation2 = 1;
    return playStation2;
}

} // namespace

void bindUtilities(BindingTable& table) {
    table.bind("GetName", &getName);
    table.bind("GetPosition", &getPosition);
    table.bind("GetRTTI", &typeBitsOf);
    table.bind("TestDistance", &testDistance);
    table.bind("random", &randomBetween);
    table.bind("ToInt", &toInt);
    table.bind("isRelease", &isRelease);
    table.bind("GetPlatform", &getPlatform);
}

} // namespace stillwell::bindings
