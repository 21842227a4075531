#pragma once

#include "sim/entities.h"
#include "sim/planar.h"
#include "support/scenario.h"

#include <fmt/format.h>

#include <functional>

namespace stillwell::test {

/// Plays with one pad. It sees the whole world, but changes it only by sticks and buttons.
///
///     Bot bot(play);
///     ASSERT_TRUE(bot.walkTo({0, 20}));
///     ASSERT_TRUE(bot.until([&] { return play.mode() == "mission-complete"; }, 3000, [&] { bot.fight(); }));
class Bot {
public:
    using Condition = std::function<bool()>;

    explicit Bot(Scenario& play, int port = 0) : play_(play), port_(port) {}

    [[nodiscard]] const sim::World& world() const { return play_.game().world; }
    /// Null while this pad has no human.
    [[nodiscard]] const sim::Human* self() const { return world().playerHuman(port_); }
    [[nodiscard]] const sim::Player& seat() const { return world().players[port_]; }
    [[nodiscard]] float distanceTo(Vec2 point) const { return glm::distance(Vec2(self()->position), point); }
    /// Of a human, a flag or anything else with a name.
    [[nodiscard]] Vec2 placeOf(std::string_view name) const {
        return sim::positionOf(world(), sim::findNamed(world(), name)).value();
    }

    [[nodiscard]] const sim::Human* nearestEnemy() const {
        const sim::Human* nearest = nullptr;
        for (const sim::Human& other : world().humans) {
            const bool hostile = (world().gangs[self()->gang].enemies >> other.gang & 1U) != 0;
            if (hostile && other.inAction() && !other.traits.untargetable &&
                (nearest == nullptr || distanceTo(other.position) < distanceTo(nearest->position))) {
                nearest = &other;
            }
        }
        return nearest;
    }

    // These set the pad for the next step.

    void pad(std::string_view action) { play_.pad(fmt::format("p{} {}", port_ + 1, action)); }
    void stick(Vec2 travel) { pad(fmt::format("stick left {} {}", percent(travel.x), percent(travel.y))); }

    void headFor(Vec2 point, float travel = 1) {
        const sim::CameraView view = seat().view();
        const Vec2 ahead = sim::unitOr(Vec2(view.target - view.eye), {0, 1});
        const Vec2 way = sim::unitOr(point - Vec2(self()->position), ahead);
        stick(Vec2(glm::dot(way, Vec2(ahead.y, -ahead.x)), glm::dot(way, ahead)) * travel);
    }

    /// Taps the buttons in turn, one every few steps.
    void drum(std::initializer_list<std::string_view> buttons) {
        if (++beat_ % stepsBetweenTaps == 0) {
            pad(fmt::format("tap {}", std::data(buttons)[beat_ / stepsBetweenTaps % buttons.size()]));
        }
    }

    /// Closes on the nearest enemy and plays those buttons as a combo.
    void attack(std::initializer_list<std::string_view> buttons) {
        constexpr float reach = 1.7F;   // m
        constexpr float slowWithin = 3; // m; a run would end in a skid
        const sim::Human* enemy = self() != nullptr ? nearestEnemy() : nullptr;
        const float distance = enemy != nullptr ? distanceTo(enemy->position) : 0;
        if (distance > reach && !self()->is<sim::Held>()) {
            headFor(enemy->position, distance > slowWithin ? 1 : 0.8F);
            return;
        }
        stick({});
        if (enemy != nullptr) {
            playCombo(buttons);
        }
    }

    /// Fights as a fair player would: he mixes his blows, breaks holds, and uses flash and rage.
    void fight() {
        if (self() == nullptr) {
            return;
        }
        if (self()->health * 3 < self()->maxHealth && seat().flash > 0) {
            drum({"right"});
        } else if (self()->is<sim::Held>()) {
            drum({"circle"});
        } else if (!seat().rage.raging && seat().rage.meter.value >= world().typeOf(*self()).rage) {
            drum({"l1 r1"});
        } else {
            attack({"square", "square", "cross"});
        }
    }

    /// Plays the button mash, a mugging, a stereo theft or a tag.
    void playStickGame() {
        constexpr float turnPerStep = 0.7F; // radians
        const sim::StickGameMeter meter = sim::stickGameMeter(world(), port_).value();
        if (meter.kind == sim::StickGameMeter::Kind::ButtonMash) {
            pad(meter.nextButton == L1 ? "tap l1" : "tap r1");
        } else if (meter.kind == sim::StickGameMeter::Kind::StereoTheft) {
            stick(sim::directionOf(turnPerStep * static_cast<float>(++beat_)));
        } else {
            stick(meter.mark);
        }
    }

    // These run the game, and give false if their time ran out.

    /// Calls `act` before each step, and then lets go of the stick.
    bool until(const Condition& done, int steps, const std::function<void()>& act = [] {}) {
        for (; steps > 0 && !done(); --steps) {
            act();
            play_.step();
        }
        stick({});
        return done();
    }

    /// In a straight line.
    bool walkTo(Vec2 point, float within = 1) {
        constexpr int patience = 900;
        constexpr float slowWithin = 2.5F; // m
        return until([&] { return distanceTo(point) <= within; }, patience,
                     [&] { headFor(point, distanceTo(point) > slowWithin ? 1 : 0.8F); });
    }

private:
    static constexpr std::uint32_t stepsBetweenTaps = 8;

    /// Starts over whenever a chain has ended or been broken.
    void playCombo(std::initializer_list<std::string_view> buttons) {
        if (++beat_ % stepsBetweenTaps != 0) {
            return;
        }
        link_ = self()->is<sim::Attacking>() && buttons.size() > 1 ? link_ + 1 : 0;
        if (link_ < buttons.size()) {
            pad(fmt::format("tap {}", std::data(buttons)[link_]));
        }
    }

    static long percent(float share) { return std::lround(100 * std::clamp(share, -1.0F, 1.0F)); }

    Scenario& play_;
    int port_;
    std::uint32_t beat_ = 0;
    std::size_t link_ = 0;
};

} // namespace stillwell::test
