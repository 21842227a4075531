#include "viewer/ring_reader.h"

#include "game/hud/hud_frame.h"
#include "ui/hud/hud_look.h"

namespace stillwell::viewer {
namespace {

constexpr float outerRingRadius = 0.54F; // m
constexpr float innerRingRadius = 0.36F;

/// The share of a circle that a full meter takes: a stronger character has a longer one.
float ringCapacity(int maximum, float wholeCircle) {
    return ui::bounded(static_cast<float>(maximum) / wholeCircle, 0.15F, 1);
}

Color healthRingColor(float health, Milliseconds now) {
    constexpr Milliseconds alarmPeriod = 232;
    if (health <= 0.25F && !ui::blinkedOn(now, alarmPeriod)) {
        return black;
    }
    return health > 0.75F ? Color{76, 122, 27} : Color{158, Color::channel(24 + 115.7F * health), 24};
}

void layRing(Scene& scene, const sim::Human& human, SceneRing ring) {
    // A figure's track begins with its handle.
    const Track first = Track{game::objectId(human.handle)} << 32;
    ring.figure = std::ranges::lower_bound(scene.figures, first, {}, &SceneFigure::track) - scene.figures.begin();
    ring.color = ui::legible(ring.color);
    scene.rings.push_back(ring);
}

void addHealthRing(const game::Game& game, const sim::Human& human, float opacity, Scene& scene) {
    constexpr float healthOfACircle = 2570;
    const float health = game::healthShare(human);
    layRing(scene, human,
            {.radius = outerRingRadius,
             .capacity = ringCapacity(human.maxHealth, healthOfACircle),
             .fill = health,
             .color = healthRingColor(health, game.now()),
             .opacity = opacity});
}

void addPowerRing(const game::Game& game, const sim::Human& human, float opacity, Scene& scene) {
    constexpr float powerOfACircle = 1140;
    const sim::Rage& rage = game.world.players[human.port].rage;
    const CharacterType& type = game.world.typeOf(human);
    layRing(scene, human,
            {.radius = innerRingRadius,
             .capacity = ringCapacity(type.power, powerOfACircle),
             .fill = rage.raging ? ui::bounded(static_cast<float>(rage.meter.value) / static_cast<float>(type.rage))
                                 : game::powerShare(game.world, human),
             .color = rage.raging ? ui::rageGold : Color{100, 100, 100}.brightened(1.5F),
             .opacity = opacity});
}

} // namespace

void readHealthRings(const game::Game& game, Scene& scene) {
    if (!game.hud.onScreen() || game.level.isArmies()) {
        return;
    }
    for (int port = 0; port < portCount; ++port) {
        const sim::Human* player = game.world.playerHuman(port);
        const float opacity = game.hud.players[port].rings.opacity();
        if (player == nullptr || opacity == 0) {
            continue;
        }
        addHealthRing(game, *player, opacity, scene);
        addPowerRing(game, *player, opacity, scene);
        if (const auto* target = game.world.find<sim::Human>(player->target)) {
            addHealthRing(game, *target, opacity, scene);
        }
    }
}

} // namespace stillwell::viewer
