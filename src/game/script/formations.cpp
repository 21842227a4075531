#include "game/script/formations.h"

namespace stillwell::game {

void updateFormations(Game& game) {
    const auto& own = game.script.play.formations;
    const Formation usual{game.catalogue.definitions.followSlots};
    if (own.empty() && usual.sets[0] == FollowSlots{}) {
        return;
    }
    std::map<sim::Handle, std::size_t> taken;
    for (sim::Human& human : game.world.humans) {
        for (sim::Goal& goal : human.brain.goals) {
            if (auto* follow = std::get_if<sim::Follow>(&goal)) {
                const auto found = own.find(follow->leader);
                const Formation& formation = found != own.end() ? found->second : usual;
                const std::size_t slot = taken[follow->leader]++;
                follow->slot = slot < formation.slotCount ? formation.sets[formation.set][slot] : Vec2(0);
            }
        }
    }
}

} // namespace stillwell::game
