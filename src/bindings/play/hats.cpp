#include "bindings/play/objects.h"
#include "bindings/play/play_bindings.h"
#include "sim/objects/items.h"

namespace stillwell::bindings {
namespace {

Result<> placeHat(Game& game, Human& human, std::string_view type) {
    game.charge(placementCost);
    if (itemKindOfType(game, type) != ItemKind::Hat) {
        return fail("there is no hat called '{}'; use hat, or declare one with CfgObj", type);
    }
    return sim::addItem(game.world, {{"", human.position}, ItemKind::Hat}).map([&](Handle hat) {
        sim::takeItem(game.world, human, *game.world.find<sim::Item>(recordObject(game, hat, type)));
    });
}

Handle hatOf(const Game& /*game*/, const Human& human) {
    return human.hat;
}

} // namespace

void bindHats(BindingTable& table) {
    table.bind("HuPlaceHatOnHead", on<placeHat>);
    table.bind("HuHasHat", ask<hatOf>);
    table.bind("HuSetKeepHat", on<setTrait<&sim::Traits::keepsHat>>);
    table.bind("SetHatCallBack", &setHook<&game::PlayHooks::onHat>);
}

} // namespace stillwell::bindings
