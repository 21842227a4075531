#pragma once

#include "sim/entities.h"
#include "sim/gangs.h"
#include "sim/humans.h"
#include "sim/planar.h"
#include "sim/start.h"

#include <gmock/gmock.h>

#include <functional>

namespace stillwell::sim {

/// A world to play in by pad. Its player starts at the origin, facing +y.
class Arena {
public:
    /// Wide flat ground, with these layout statements added.
    explicit Arena(std::string_view statements = "", const StartOptions& options = {});
    explicit Arena(World made) : world(std::move(made)) {}
    /// A built-in layout.
    static Arena in(std::string_view layout, const StartOptions& options = {});
    /// With a dummy of 5000 health, 1.5 m ahead.
    static Arena withDummy(std::string_view statements = "", const StartOptions& options = {});

    Arena& step(int count = 1);
    /// The steps until `done`, or -1 if that takes more than `most`.
    int stepUntil(const std::function<bool()>& done, int most = 600);
    /// Until the player is on his feet and free to act.
    int settle() {
        return stepUntil([&] { return player().is<OnFoot>(); });
    }

    Arena& press(std::uint16_t buttons);
    Arena& release(std::uint16_t buttons);
    /// Down for one step, and up from the next.
    Arena& tap(std::uint16_t buttons) { return press(buttons).step().release(buttons); }
    /// A tap and the step of its release, on which cross and circle take effect.
    Arena& click(std::uint16_t buttons) { return tap(buttons).step(); }
    /// The left stick as it is on the pad.
    Arena& stick(Vec2 value);
    /// Keeps the left stick along a direction in the world, however the camera turns.
    Arena& aim(Vec2 direction, float travel = 1);
    /// Presses each of "S" and "X" as soon as it will chain, and waits for the last move to end.
    Arena& combo(std::string_view presses);
    /// Grabs whoever is near, and waits for the hold.
    Arena& grab();
    /// Switches off every brain.
    Arena& becalm();

    Human& player() { return *world.playerHuman(0); }
    Player& seat() { return world.players[0]; }
    template <typename T = Human>
    T& the(std::string_view name) {
        return *world.find<T>(findNamed(world, name));
    }
    int damageTo(std::string_view name) { return the(name).maxHealth - the(name).health; }
    /// Events of a kind since the arena was made.
    [[nodiscard]] std::vector<Event> heard(EventKind kind) const;

    World world;
    PadSamples samples{PadSample{}, unplugged};

private:
    Pads pads_;
    std::optional<Vec2> aim_;
    std::vector<Event> history_;
};

/// Start options with one tunable changed.
StartOptions tuned(std::string_view path, double value);

constexpr Vec2 north{0, 1};
constexpr Vec2 east{1, 0};
constexpr Vec2 south{0, -1};
constexpr Vec2 west{-1, 0};

} // namespace stillwell::sim
