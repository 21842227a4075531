#include "bindings/topics.h"
#include "sim/gangs.h"

namespace stillwell::bindings {
namespace {

int createGang(Game& game, std::int32_t kind, std::string_view name, bool /*unused*/, bool /*alsoUnused*/) {
    const auto gang = sim::createGang(game.world, std::string(name));
    if (!gang) {
        // A refusal's usual 0 would be the players' own gang.
        game.warn("GangCreate: {}", gang.error().message);
        return -1;
    }
    game.world.gangs[*gang].kind = kind;
    const auto& kinds = game.catalogue.definitions.gangKinds;
    if (const auto declared = kinds.find(kind); declared != kinds.end()) {
        game.world.gangs[*gang].swinging = declared->second;
    }
    return *gang;
}

} // namespace

void bindGangCreation(BindingTable& table) {
    table.bind("GangCreate", &createGang);
}

} // namespace stillwell::bindings
