#include "app/declared_characters.h"
#include "arena.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/layout/layout.h"
#include "random_pad.h"
#include "sim/ai/orders.h"
#include "sim/inspect.h"

#include <rapidcheck/gtest.h>

namespace stillwell::sim {
namespace {

constexpr float yardHalfWidth = 9;

Vec3 somewhereInTheYard(Random& random) {
    const float x = random.uniform(-8, 8);
    return {x, random.uniform(-8, 8), 0};
}

/// A yard with thin, high walls, crammed with crates, fences, poles, doors and weapons.
Level clutteredYard(Random& random) {
    Level level;
    appendBox(level.triangles, {0, 0, -1}, {60, 60, 1}, north);
    for (const Vec2 side : {north, east, south, west}) {
        appendBox(level.triangles, raised(side * (yardHalfWidth + 0.01F)), {20, 0.02F, 30}, side);
    }
    for (int count = 0; count < 24; ++count) {
        const Vec3 base = somewhereInTheYard(random);
        const float width = random.uniform(0.1F, 5);
        const float depth = count % 2 == 0 ? 0.1F : random.uniform(0.3F, 3);
        const float height = random.uniform(0.1F, 3.5F);
        const Vec2 forward = directionOf(random.uniform(-pi, pi));
        if (glm::length(base) > 3.6F) {
            appendBox(level.triangles, base, {width, depth, height}, forward,
                      {.flags = count % 3 == 0 ? std::uint16_t{0} : surface::anyoneClimbs});
        }
    }
    for (std::size_t kind = 0; kind < itemNames.size(); ++kind) {
        level.placements.items.push_back({{"", somewhereInTheYard(random)}, static_cast<ItemKind>(kind)});
    }
    level.placements.doors = {{{"", {0, 3, 0}}, {1.4F, 2}}};
    level.placements.panes = {{{"", {0, -3, 0}}, {2, 2}}};
    level.placements.targets = {{{"", {1, 0, 0}}}};
    level.placements.fighters = {{{"", {-1, 0, 0}}, "kestrel_grunt"}, {{"", {0, 1, 0}}, "police"}};
    level.placements.allies = {{{"", {0, -1, 0}}}, {{"", {-1, -1, 0}}, "", {}, true}};
    return level;
}

bool isFinite(Vec3 vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

void checkEverythingIsANumber(const World& world) {
    for (const Human& human : world.humans) {
        RC_ASSERT(isFinite(human.position) && isFinite(human.velocity) && isFinite(drawnFeet(human)));
        RC_ASSERT(std::isfinite(human.heading + human.lean + human.animation.time));
    }
    for (const Player& player : world.players) {
        RC_ASSERT(isFinite(player.view().eye) && isFinite(player.view().target));
    }
    for (const Item& item : world.items) {
        RC_ASSERT(isFinite(item.position));
    }
}

/// Fails if the middle of his walking sphere has gone in through the front of a wall.
void checkMove(const World& world, const Human& before, const Human& after) {
    if (after.placements != before.placements || (after.is<Climbing>() && after.as<Climbing>()->phase == 1)) {
        return;
    }
    // The ground snap moves him up or down afterward, so the move is tested at the height where it was made.
    const Vec3 from = walkingSphere(world, before).centre;
    const Vec3 to = walkingSphere(world, after).centre;
    const auto hit =
        castRay(world.collision, Ray::between(from, before.is<Airborne>() ? to : raised(flat(to), from.z)));
    if (hit && wallClassOf(hit->surface, world.tunables.stepHeight) == WallClass::Wall) {
        RC_FAIL(fmt::format("step {}: {} went through a wall at {},{},{} from {} to {}", world.stepCount, after.name,
                            hit->point.x, hit->point.y, hit->point.z, stateNames[before.state.index()],
                            stateNames[after.state.index()]));
    }
}

/// Plays with two restless pads, and calls `check(before, after)` for each human at each step.
template <typename Check>
void playAtRandom(World world, Random& random, int steps, Check check) {
    Arena play(std::move(world));
    for (int count = 0; count < steps; ++count) {
        for (PadSample& sample : play.samples) {
            fidget(sample, random);
        }
        const std::vector<Human> before = play.world.humans;
        checkEverythingIsANumber(play.step().world);
        for (const Human& human : before) {
            if (const auto* after = play.world.find<Human>(human.handle)) {
                check(play.world, human, *after);
            }
        }
    }
}

World yardWorld(Random& random, const StartOptions& options) {
    return makeWorld(clutteredYard(random), content::builtinAnimations(), app::declaredCharacters(), options).value();
}

RC_GTEST_PROP(WhateverTheInput, NobodyPassesAWallOrLeavesTheYard, ()) {
    Random random{*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))};
    playAtRandom(yardWorld(random, {.brawl = 4, .seed = random.state}), random, 450,
                 [](const World& world, const Human& before, const Human& after) {
                     checkMove(world, before, after);
                     RC_ASSERT(std::max(std::abs(after.position.x), std::abs(after.position.y)) < yardHalfWidth);
                     RC_ASSERT(after.position.z > -0.31F);
                 });
}

RC_GTEST_PROP(WhateverTheTunables, EverythingStaysANumber, ()) {
    Random random{*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))};
    StartOptions options;
    for (const TunableInfo& info : tunableTable()) {
        const std::array values{info.minimum, info.maximum, tunableValue({}, info)};
        RC_ASSERT(setTunable(options.tunables, info.path, values[random.between(0, 2)]).has_value());
    }
    playAtRandom(yardWorld(random, options), random, 150, [](const auto&...) {});
}

RC_GTEST_PROP(WhateverTheEdits, EverythingStaysANumber, ()) {
    Random random{*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))};
    Arena play(yardWorld(random, {.brawl = 6}));
    World& world = play.world;
    const auto anyone = [&]() -> Human& {
        return world.humans[random.between(0, static_cast<int>(world.humans.size()) - 1)];
    };
    for (int count = 0; count < 40 && world.humans.size() > 1; ++count) {
        Human& human = anyone();
        const Handle other = anyone().handle;
        const int number = random.between(0, 721);
        const std::vector<std::function<void()>> edits{
            [&] { destroy(world, human.handle); },
            [&] { setHealth(world, human, number % 2 * number); },
            [&] { setCuffed(world, human, number % 2 == 0); },
            [&] { setNoclip(world, human, number % 2 == 0); },
            [&] { playClip(world, human, static_cast<ClipId>(number)); },
            [&] { changeType(world, human, number % world.types.size()); },
            [&] { RC_ASSERT(teleport(world, human, *positionOf(world, other), 0).has_value()); },
            [&] { attackHuman(human, other); },
            [&] { pushGoal(human, Follow{other}); },
            [&] { pushGoal(human, Flee{other}); },
            [&] { giveOrder(world, human, static_cast<Order>(number % 6)); },
            [&] { destroy(world, human.item); },
            [&] { human.traits.frozen = !human.traits.frozen; },
        };
        edits[random.between(0, static_cast<int>(edits.size()) - 1)]();
        for (int steps = 0; steps < 5; ++steps) {
            fidget(play.samples[0], random);
            checkEverythingIsANumber(play.step().world);
        }
    }
}

TEST(WhateverTheInput, NobodyPassesAWallOfABuiltInLayout) {
    for (const char* layout : {"default", "parkour", "combat", "street"}) {
        const auto level = content::loadLayout(layout).value();
        for (const Place& spawn : level->placements.spawns) {
            Random random{1};
            EXPECT_NO_THROW(playAtRandom(Arena::in(layout, {.spawn = spawn.name}).world, random, 900, checkMove))
                << layout << ' ' << spawn.name;
        }
    }
}

} // namespace
} // namespace stillwell::sim
