#include "game/world_sounds.h"

namespace stillwell::game {
namespace {

constexpr float earshot = 30; ///< Metres.
/// A brawl of thousands makes more sounds than anyone can tell apart.
constexpr int mostSoundsInAStep = 12;

struct WorldSound {
    std::string_view name;
    float volume = 1;
};

WorldSound breakingSound(const sim::World& world, sim::Handle broken) {
    const auto* panel = world.find<sim::Panel>(broken);
    const auto* item = world.find<sim::Item>(broken);
    const bool wooden =
        panel != nullptr ? panel->kind != sim::PanelKind::Pane : item != nullptr && item->kind != ItemKind::Bottle;
    return {wooden ? "wood" : "glass"};
}

WorldSound weaponSound(const sim::World& world, const sim::Event& event) {
    for (const sim::Handle handle : {event.other, event.subject}) {
        const auto* human = world.find<sim::Human>(handle);
        if (const auto* item = human != nullptr ? world.find<sim::Item>(human->item) : nullptr) {
            return {item->kind == ItemKind::Pipe ? "pipe" : "bat"};
        }
    }
    return {"bat"};
}

WorldSound pickUpSound(ItemKind kind) {
    return {kind == ItemKind::Money ? "money" : "pick_up"};
}

WorldSound soundOf(const sim::World& world, const sim::Event& event) {
    using enum sim::EventKind;
    switch (event.kind) {
    case Footstep: return {"step", 0.6F};
    case Jumped: return {"step"};
    case Landed: return {"land"};
    case Whoosh: return {"whoosh", 0.7F};
    case Impact: return {event.value >= 2 ? "hit_heavy" : "hit_light"};
    case WeaponImpact: return weaponSound(world, event);
    case Blocked: return {"block"};
    case BodyFall: return {"body_fall"};
    case Grabbed: return {"grab"};
    case Damaged: return {world.find<sim::Panel>(event.subject) != nullptr ? "wood" : "", 0.5F};
    case Broken: return breakingSound(world, event.subject);
    case DoorOpened:
    case DoorClosed: return {"door"};
    case DoorLocked:
    case Cuffed:
    case Freed: return {"cuffs"};
    case ItemLanded: return {"pipe", 0.3F};
    case PickedUp: return pickUpSound(static_cast<ItemKind>(event.value));
    case Stole: return {"money"};
    case Tagged: return {"spray"};
    case Healed:
    case Revived: return {"flash"};
    case RageBegan: return {"rage"};
    case StickGameStage: return {"pick_up", 0.6F};
    default: return {};
    }
}

bool withinEarshot(const sim::World& world, Vec3 position) {
    return std::ranges::any_of(world.players, [&](const sim::Player& player) {
        const auto* human = world.find<sim::Human>(player.human);
        return human != nullptr && glm::dot(human->position - position, human->position - position) < earshot * earshot;
    });
}

} // namespace

void playWorldSounds(Game& game) {
    int played = 0;
    for (const sim::Event& event : game.world.events) {
        const WorldSound sound = withinEarshot(game.world, event.position) ? soundOf(game.world, event) : WorldSound{};
        if (!sound.name.empty() && played++ < mostSoundsInAStep) {
            game.effects.add(PlaySound{std::string(sound.name), event.position, sound.volume});
        }
    }
}

} // namespace stillwell::game
