#include "game/progress/scoring.h"

#include "game/profile/profiles.h"
#include "game/progress/unlocks.h"
#include "sim/gangs.h"

namespace stillwell::game {
namespace {

/// A place in the table of points.
struct StatEvent {
    StatGroup group;
    std::size_t index;
};

constexpr StatEvent cleanTag{StatGroup::Bonus, 3};
constexpr StatEvent weaponBroken{StatGroup::Style, 11};
constexpr std::array<StatEvent, 4> blowsByStrength{
    {{StatGroup::Combat, 2}, {StatGroup::Combat, 1}, {StatGroup::Combat, 6}, {StatGroup::Combat, 3}}};
constexpr StatEvent enemyKnockedOut{StatGroup::Combat, 7};
constexpr StatEvent mugging{StatGroup::Crime, 5};
constexpr StatEvent theft{StatGroup::Crime, 8};
constexpr StatEvent thingBroken{StatGroup::Crime, 9};
constexpr StatEvent paneSmashed{StatGroup::Crime, 10};
constexpr StatEvent friendCuffed{StatGroup::Harmony, 0};
constexpr StatEvent friendKnockedOut{StatGroup::Harmony, 2};

void credit(Game& game, sim::Handle who, StatEvent event) {
    if (const auto* human = game.world.find<sim::Human>(who); human != nullptr && human->isPlayer()) {
        game.statistics.add(human->port, event.group, event.index);
    }
}

bool isFriend(const sim::World& world, sim::Handle who) {
    const sim::Human* chief = world.playerHuman(0);
    const auto* human = world.find<sim::Human>(who);
    return chief != nullptr && human != nullptr && !human->isPlayer() && sim::allied(world, *chief, *human);
}

StatEvent breakageOf(const sim::World& world, sim::Handle thing) {
    const auto* panel = world.find<sim::Panel>(thing);
    return panel == nullptr ? weaponBroken : panel->kind == sim::PanelKind::Pane ? paneSmashed : thingBroken;
}

void countEvent(Game& game, const sim::Event& event) {
    const sim::World& world = game.world;
    const sim::Handle chief = world.players[0].human;
    switch (event.kind) {
    case sim::EventKind::Impact:
    case sim::EventKind::WeaponImpact: credit(game, event.other, blowsByStrength[std::clamp(event.value, 0, 3)]); break;
    case sim::EventKind::KnockedOut:
        isFriend(world, event.subject) ? credit(game, chief, friendKnockedOut)
                                       : credit(game, event.other, enemyKnockedOut);
        break;
    case sim::EventKind::Cuffed:
        credit(game, isFriend(world, event.subject) ? chief : sim::Handle::None, friendCuffed);
        break;
    case sim::EventKind::Stole:
        credit(game, event.subject, world.find<sim::Human>(event.other) != nullptr ? mugging : theft);
        break;
    case sim::EventKind::Broken: credit(game, event.other, breakageOf(world, event.subject)); break;
    case sim::EventKind::Tagged: credit(game, event.other, cleanTag); break;
    default: break;
    }
}

} // namespace

void countStep(Game& game) {
    for (const sim::Event& event : game.world.events) {
        countEvent(game, event);
    }
    if (++game.level.run.steps % stepsPerSecond == 0 && !game.level.isSandbox()) {
        ++game.profiles.active.levels[game.level.number].seconds;
    }
}

std::uint32_t missionScore(const Game& game) {
    return game.statistics.score(0) + game.statistics.score(1);
}

void recordScore(Game& game) {
    if (!game.level.isSandbox() && !game.level.isRumble()) {
        LevelResult& result = game.profiles.active.levels[game.level.number];
        result.bestScore = std::max(result.bestScore, missionScore(game));
        result.goal = game.statistics.goal();
    }
}

void settleMission(Game& game) {
    Profile& profile = game.profiles.active;
    for (int port = 0; port < portCount; ++port) {
        if (sim::Human* player = game.world.playerHuman(port)) {
            profile.bank += std::max(std::exchange(player->money, 0), 0);
        }
    }
    const auto missions = game.catalogue.missions();
    const auto complete = [&](const LevelRecord* mission) { return isLevelComplete(game, mission->number); };
    if (profile.difficulty >= Profile::hard && !missions.empty() && std::ranges::all_of(missions, complete)) {
        profile.finishedOnHard = true;
    }
    saveProfile(game);
}

} // namespace stillwell::game
