#include "sim/combat/stick_games.h"

#include "sim/combat/grabs.h"
#include "sim/humans.h"
#include "sim/objects/items.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

enum class Verdict : std::uint8_t { Playing, Won, Lost };

constexpr std::uint16_t faceButtons = Triangle | Circle | Cross | Square;

// Tagging.
constexpr int stepsPerStroke = 20;
constexpr int strayStepsAllowed = 120;
constexpr float strokeTolerance = toRadians(35);

/// One update of one player's game.
struct Turn {
    World& world;
    Human& human;
    StickGame& game;
    const Pad& pad;

    [[nodiscard]] bool stickOn(Vec2 mark, float leastTravel, float tolerance) const {
        return pad.now.left.travel() > leastTravel &&
               std::abs(wrapAngle(headingOf(pad.now.left.value()) - headingOf(mark))) <= tolerance;
    }
};

Verdict play(const Turn& turn, ButtonMash& mash) {
    const Tunables& tunables = turn.world.tunables;
    auto* ally = turn.world.find<Human>(turn.game.object);
    const std::uint16_t wanted = (L1 | R1) & ~mash.lastButton;
    if (turn.pad.pressed(wanted)) {
        mash.lastButton = turn.pad.pressed(wanted & L1) ? L1 : R1;
        const float gain = static_cast<float>(tunables.mashGain) / 2 * turn.world.typeOf(turn.human).mashFactor;
        mash.progress += static_cast<int>(std::lround(gain));
    } else if (mash.lastButton != 0) {
        mash.progress -= tunables.mashDecay;
    }
    if (ally == nullptr || !ally->is<Cuffed>() || mash.progress < 0 || turn.pad.pressed(Triangle | Cross | Circle)) {
        return Verdict::Lost;
    }
    if (mash.progress < tunables.mashTarget) {
        return Verdict::Playing;
    }
    setCuffed(turn.world, *ally, false, turn.human.handle);
    return Verdict::Won;
}

Verdict play(const Turn& turn, Mugging& mugging) {
    const Tunables& tunables = turn.world.tunables;
    Human* victim = heldBy(turn.world, turn.human);
    turn.game.onMark = turn.stickOn(directionOf(mugging.mark), tunables.mugStick, toRadians(tunables.mugTolerance));
    ++(turn.game.onMark ? mugging.stepsOn : mugging.stepsOff);
    if (victim == nullptr || mugging.stepsOff >= stepsIn(tunables.mugFailTime) || turn.pad.pressed(L2)) {
        return Verdict::Lost;
    }
    if (mugging.stepsOn >= stepsIn(tunables.mugRequired)) {
        turn.world.report(EventKind::Stole, turn.human, victim->handle, victim->money);
        addMoney(turn.human, std::exchange(victim->money, 0));
        addToPockets(turn.world, turn.human, victim->pocket.kind, std::exchange(victim->pocket.count, 0));
        return Verdict::Won;
    }
    if (turn.game.onMark && mugging.stepsOn % stepsIn(tunables.mugPeriod) == 0) {
        mugging.mark = wrapAngle(mugging.mark + toRadians(turn.world.random.uniform(80, 280)));
        turn.world.report(EventKind::StickGameStage, turn.human);
    }
    return Verdict::Playing;
}

float turnsPerScrew(const World& world, const Human& thief) {
    constexpr float averageThief = 3;
    return static_cast<float>(world.tunables.theftTurns * world.typeOf(thief).theftTurns) / averageThief;
}

Verdict play(const Turn& turn, StereoTheft& theft) {
    constexpr int stereoPrice = 15; // dollars
    const Tunables& tunables = turn.world.tunables;
    auto* car = turn.world.find<Car>(turn.game.object);
    if (car == nullptr || !car->hasStereo || turn.pad.pressed(faceButtons | L1 | R1 | L2 | R2)) {
        return Verdict::Lost;
    }
    const Vec2 stick = turn.pad.now.left.value();
    const float angle = wrapAngle(headingOf(stick) - headingOf(turn.game.stick));
    turn.game.onMark = std::min({glm::length(stick), glm::length(turn.game.stick), 1.0F}) > tunables.theftStick &&
                       angle > 0 && angle < toRadians(tunables.theftLargestStep);
    if (theft.pauseSteps > 0) {
        --theft.pauseSteps;
    } else if (turn.game.onMark) {
        theft.turned += angle;
    }
    if (theft.turned >= 2 * pi * turnsPerScrew(turn.world, turn.human)) {
        theft = {theft.stage + 1, 0, stepsIn(tunables.theftPause)};
        turn.world.report(EventKind::StickGameStage, turn.human);
    }
    if (theft.stage < tunables.theftStages || theft.pauseSteps > 0) {
        return Verdict::Playing;
    }
    car->hasStereo = false;
    addMoney(turn.human, stereoPrice);
    turn.world.report(EventKind::Stole, turn.human, car->handle, stereoPrice);
    return Verdict::Won;
}

int strokeCount() {
    return static_cast<int>(tagPattern().size()) - 1;
}

Vec2 strokeDirection(const TagWall& wall) {
    const int stroke =
        std::clamp(static_cast<int>(wall.painted * static_cast<float>(strokeCount())), 0, strokeCount() - 1);
    return glm::normalize(tagPattern()[stroke + 1] - tagPattern()[stroke]);
}

Verdict play(const Turn& turn, Tagging& tagging) {
    constexpr float leastTravel = 0.5F;
    auto* wall = turn.world.find<TagWall>(turn.game.object);
    if (wall == nullptr || turn.pad.pressed(faceButtons) || tagging.stepsOff >= strayStepsAllowed) {
        return Verdict::Lost;
    }
    turn.game.onMark = turn.stickOn(strokeDirection(*wall), leastTravel, strokeTolerance);
    if (turn.game.onMark) {
        // Counted in whole steps, so that rounding never leaves a stroke just short.
        const auto total = static_cast<float>(strokeCount() * stepsPerStroke);
        wall->painted = (std::round(wall->painted * total) + 1) / total;
    } else if (turn.pad.now.left.travel() > leastTravel) {
        ++tagging.stepsOff;
    }
    if (wall->painted < 1) {
        return Verdict::Playing;
    }
    turn.world.report({EventKind::Tagged, wall->handle, turn.human.handle, 0, wall->position});
    return Verdict::Won;
}

bool stillAtGame(const Human& human) {
    const auto* hold = human.as<Holding>();
    return human.is<Working>() || (hold != nullptr && hold->move == HoldMove::Mug);
}

void leaveGame(World& world, Human& human, Verdict verdict) {
    if (Human* victim = heldBy(world, human); victim != nullptr && verdict == Verdict::Won) {
        restInHold(world, human, *victim);
    } else if (victim != nullptr) {
        endHold(world, human, *victim);
    } else {
        stand(world, human);
    }
    // The button that ended the game does nothing more.
    human.intent.command = Command::None;
}

float shareOf(int part, int whole) {
    return std::clamp(static_cast<float>(part) / static_cast<float>(std::max(whole, 1)), 0.0F, 1.0F);
}

} // namespace

std::span<const Vec2> tagPattern() {
    // A crown.
    static constexpr std::array<Vec2, 8> corners{{{0.2F, 0.15F},
                                                  {0.1F, 0.8F},
                                                  {0.33F, 0.45F},
                                                  {0.5F, 0.92F},
                                                  {0.67F, 0.45F},
                                                  {0.9F, 0.8F},
                                                  {0.8F, 0.15F},
                                                  {0.2F, 0.15F}}};
    return corners;
}

void updateStickGame(World& world, Human& human, const Pad& pad) {
    std::optional<StickGame>& game = world.players[human.port].game;
    if (!game) {
        return;
    }
    const Turn turn{world, human, *game, pad};
    const bool playing = stillAtGame(human);
    const Verdict verdict =
        playing ? std::visit([&](auto& rules) { return play(turn, rules); }, game->rules) : Verdict::Lost;
    game->stick = pad.now.left.value();
    if (verdict == Verdict::Playing) {
        return;
    }
    world.report(verdict == Verdict::Won ? EventKind::StickGameWon : EventKind::StickGameLost, human, game->object,
                 static_cast<int>(game->rules.index()));
    game.reset();
    if (playing) {
        leaveGame(world, human, verdict);
    }
}

std::optional<StickGameMeter> stickGameMeter(const World& world, int port) {
    const std::optional<StickGame>& game = world.players[port].game;
    const Human* human = world.playerHuman(port);
    if (!game || human == nullptr) {
        return std::nullopt;
    }
    const Tunables& tunables = world.tunables;
    StickGameMeter meter{
        .kind = static_cast<StickGameMeter::Kind>(game->rules.index()), .stick = game->stick, .onMark = game->onMark};
    const auto* wall = world.find<TagWall>(game->object);
    std::visit(Overloaded{[&](const ButtonMash& mash) {
                              meter.progress = shareOf(mash.progress, tunables.mashTarget);
                              meter.nextButton = mash.lastButton == L1 ? R1 : L1;
                          },
                          [&](const Mugging& mugging) {
                              meter.progress = shareOf(mugging.stepsOn, stepsIn(tunables.mugRequired));
                              meter.failure = shareOf(mugging.stepsOff, stepsIn(tunables.mugFailTime));
                              meter.mark = directionOf(mugging.mark);
                              meter.tolerance = toRadians(tunables.mugTolerance);
                          },
                          [&](const StereoTheft& theft) {
                              const float screw = theft.turned / (2 * pi * turnsPerScrew(world, *human));
                              meter.stages = tunables.theftStages;
                              meter.progress = std::min(
                                  (static_cast<float>(theft.stage) + screw) / static_cast<float>(meter.stages), 1.0F);
                          },
                          [&](const Tagging& tagging) {
                              meter.stages = strokeCount();
                              meter.progress = wall != nullptr ? wall->painted : 0;
                              meter.failure = shareOf(tagging.stepsOff, strayStepsAllowed);
                              meter.mark = wall != nullptr ? strokeDirection(*wall) : Vec2(0);
                              meter.tolerance = strokeTolerance;
                          }},
               game->rules);
    return meter;
}

} // namespace stillwell::sim
