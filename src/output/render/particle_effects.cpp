#include "base/random.h"
#include "output/render/effects.h"

namespace stillwell::render {
namespace {

struct BurstLook {
    enum class Particle : std::uint8_t { Streak, Shard };

    Particle particle;
    Vec3 color;
    int count;
    float seconds;
    float speed;   ///< Metres a second.
    float gravity; ///< Metres a second squared.
    float radius;  ///< Metres.
};

/// By `SceneBurst::Kind`.
constexpr std::array<BurstLook, 4> burstLooks{{
    {BurstLook::Particle::Streak, {1.9F, 1.25F, 0.5F}, 11, 0.22F, 2.9F, 5, 0.028F},
    {BurstLook::Particle::Streak, {0.8F, 1.3F, 2}, 7, 0.18F, 2.4F, 3, 0.024F},
    {BurstLook::Particle::Shard, {0.75F, 0.92F, 1}, 40, 0.8F, 2.6F, 9, 0.07F},
    {BurstLook::Particle::Shard, {0.45F, 0.31F, 0.18F}, 18, 0.7F, 3, 9, 0.11F},
}};

Vec3 randomOffset(Random& random) {
    return {random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
}

void addStreak(const Stage& stage, Vec3 position, Vec3 velocity, float radius, Color color) {
    const Vec3 across = glm::cross(velocity, stage.lens.forward);
    if (glm::length(across) > 0.01F) {
        addSpot(stage.layers.glows, position, glm::normalize(across) * radius, velocity * 0.05F, color);
    }
}

void addShard(const Stage& stage, Vec3 position, Vec3 tumble, float radius, Color color) {
    const Vec3 first = glm::sin(tumble) * radius;
    const Vec3 second = glm::cos(tumble * 1.3F) * (radius * 0.6F);
    for (const Vec3 corner : {first, second, -first}) {
        stage.layers.films.push_back({.position = position + corner, .prelight = color});
    }
}

} // namespace

void addBurst(const Stage& stage, const viewer::SceneBurst& burst) {
    const BurstLook& look = burstLooks[static_cast<std::size_t>(burst.kind)];
    const float left = 1 - burst.age / look.seconds;
    if (left <= 0 || !stage.lens.sees(burst.position, 3 * burst.size)) {
        return;
    }
    if (look.particle == BurstLook::Particle::Streak) {
        const Vec3 nearer = burst.position - stage.lens.forward * 0.3F;
        addBillboard(stage.layers.glows, stage.lens, nearer, 0.32F * burst.size,
                     encodeLight(look.color, left * left * left));
    }
    Random random{burst.seed};
    const float flight = burst.age + 0.03F;
    for (int i = 0; i < look.count; ++i) {
        const Vec3 launch = (randomOffset(random) + Vec3{0, 0, 0.3F}) * look.speed;
        const Vec3 fall{0, 0, -look.gravity * flight};
        const Vec3 travel = (launch + fall / 2.0F) * flight;
        if (look.particle == BurstLook::Particle::Streak) {
            addStreak(stage, burst.position + travel * burst.size, (launch + fall) * burst.size, look.radius,
                      encodeLight(look.color, left));
        } else {
            addShard(stage, burst.position + randomOffset(random) * (0.4F * burst.size) + travel,
                     launch * (3 + 6 * flight), look.radius, encodeLight(look.color, 3 * left));
        }
    }
}

void addPlume(const Stage& stage, const Plume& plume) {
    constexpr int puffs = 7;
    const float distance = glm::distance(stage.lens.eye, plume.position);
    if (!stage.lens.sees(plume.position, 1.5F * plume.height)) {
        return;
    }
    Random random{static_cast<std::uint64_t>(plume.height * 100)};
    for (int i = 0; i < puffs; ++i) {
        const float age = glm::fract(stage.cycle(plume.fire ? 0.8 : 5) + static_cast<float>(i) / puffs);
        const Vec3 drift = randomOffset(random) * Vec3{0.16F, 0.16F, 0};
        const float presence = std::min(1.0F, 6 * age) * (1 - age);
        if (plume.fire) {
            const Vec3 position = plume.position + (drift * (1 - age) + Vec3{0, 0, age}) * plume.height;
            const float radius = plume.height * (0.42F - 0.25F * age);
            addSpot(stage.layers.glows, position, stage.lens.right * radius, {0, 0, 1.5F * radius},
                    encodeLight({2, 1.1F - 0.8F * age, 0.25F}, presence));
        } else {
            const Vec3 position = plume.position + (drift + Vec3{0.22F * age, 0, 1}) * (age * plume.height);
            // Steam thins out near the eye, where it would hide the fight and cost the most to draw.
            const float opacity =
                0.2F * presence * stage.garnish * glm::smoothstep(1.5F * plume.height, 3 * plume.height, distance);
            if (opacity > 0.01F) {
                addBillboard(stage.layers.smudges, stage.lens, position, plume.height * (0.1F + 0.26F * age),
                             encodeLight({0.66F, 0.64F, 0.7F}, opacity));
            }
        }
    }
}

} // namespace stillwell::render
