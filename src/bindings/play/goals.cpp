#include "bindings/play/goals.h"
#include "bindings/play/clips.h"
#include "bindings/play/play_bindings.h"
#include "sim/entities.h"
#include "sim/humans.h"
#include "sim/objects/actions.h"

namespace stillwell::bindings {
namespace {

using sim::Gait;
using sim::OnArrival;

/// Stock Lua's tag for userdata that has no other.
constexpr int plainUserdataTag = 0;

/// A negative time never runs out.
std::uint32_t stepAfter(const Game& game, std::int32_t milliseconds) {
    return milliseconds < 0 ? sim::forever : game.world.stepCount + 1 + sim::stepsIn(milliseconds);
}

/// Gives a goal that is about an object, which must exist.
Result<> giveGoalAbout(Game& game, Human& human, Handle object, const sim::Goal& goal, std::string_view callback = {}) {
    return exists(game, object) ? giveGoal(game, human, goal, callback) : staleHandle(object);
}

Vec3 offsetOf(float degrees, float distance) {
    return sim::raised(sim::directionOf(angleOf(degrees)) * rangeOf(distance));
}

Result<> moveToFlag(Game& game, Human& human, Handle flag, std::int32_t gait, float angle, float distance, float radius,
                    std::uint32_t /*shoutInterval*/, bool facesAsFlag, bool /*unknown*/) {
    const sim::TurnTo turn{.heading = sim::headingOf(game.world, flag)};
    return (facesAsFlag ? giveGoalAbout(game, human, flag, turn) : Result<>{}).and_then([&] {
        return giveGoalAbout(game, human, flag,
                             sim::MoveTo{flag, offsetOf(angle, distance), rangeOf(radius), gaitNumbered(gait)});
    });
}

Result<> moveToExit(Game& game, Human& human, Handle flag, std::int32_t gait, float angle, float distance,
                    float radius) {
    return giveGoalAbout(
        game, human, flag,
        sim::MoveTo{flag, offsetOf(angle, distance), rangeOf(radius), gaitNumbered(gait), OnArrival::Vanish});
}

Result<> exitWorld(Game& game, Human& human) {
    return sendOut(game, human, Handle::None);
}

Result<> moveToHuman(Game& game, Human& human, Handle target, std::int32_t gait, float radius) {
    // Bodies keep each other this far apart.
    constexpr float nearest = 1;
    return giveGoalAbout(game, human, target,
                         sim::MoveTo{target, {}, within(radius, nearest, greatestRange), gaitNumbered(gait)});
}

Result<> moveToPoint(Game& game, Human& human, Vec3 point, std::int32_t gait, float radius, std::int32_t /*delay*/) {
    return sim::checkPoint(point).and_then(
        [&] { return giveGoal(game, human, sim::MoveTo{Handle::None, point, rangeOf(radius), gaitNumbered(gait)}); });
}

Result<> fetchItem(Game& game, Human& human, std::int32_t gait, Handle item) {
    return giveGoalAbout(game, human, item, sim::MoveTo{item, {}, 0.6F, gaitNumbered(gait), OnArrival::PickUp});
}

Result<> arrestHuman(Game& game, Human& human, Handle target) {
    return giveGoalAbout(game, human, target, sim::MoveTo{target, {}, 1.2F, Gait::Run, OnArrival::Cuff});
}

Result<> followLeader(Game& game, Human& human, Handle leader, float distance, std::int32_t /*mode*/) {
    return giveGoalAbout(game, human, leader, sim::Follow{leader, within(distance, 1, greatestRange)});
}

Result<> followInFormation(Game& game, Human& human, Handle leader) {
    return giveGoalAbout(game, human, leader, sim::Follow{leader});
}

Result<> followObject(Game& game, Human& human, Handle object, float distance, std::uint32_t /*mode*/) {
    return giveGoalAbout(game, human, object, sim::Follow{object, rangeOf(distance), 0});
}

Result<> trackHuman(Game& game, Human& human, Handle target, float drift) {
    return giveGoalAbout(game, human, target,
                         sim::Follow{.leader = target, .distance = rangeOf(drift), .guardRadius = 0, .watches = true});
}

Result<> addressPerson(Game& game, Human& human, Handle target, float approach, float /*turningRange*/,
                       std::int32_t scene, std::string_view callback) {
    // The scene that he would play ends at once.
    return giveGoalAbout(game, human, target, sim::TurnTo{target, 0, sim::forever, scene >= 0 ? rangeOf(approach) : 0},
                         callback);
}

Result<> useFlag(Game& game, Human& human, Handle flag, std::int32_t gait, float /*delay*/, float /*duration*/,
                 float radius, bool /*reserves*/) {
    return giveGoalAbout(game, human, flag, sim::Wait{}).and_then([&] {
        return moveToFlag(game, human, flag, gait, 0, 0, radius, 0, true, false);
    });
}

Result<> travel(Game& game, Human& human, lua::Value path, sim::TravelPath goal) {
    return pathOfValue(game, path).and_then([&](Handle handle) {
        goal.path = handle;
        return giveGoal(game, human, goal);
    });
}

Result<> travelPath(Game& game, Human& human, lua::Value path, std::int32_t mode, bool reverse, std::int32_t gait,
                    float radius) {
    const auto way = static_cast<sim::PathMode>(std::clamp(mode, 0, 2));
    return travel(game, human, path,
                  {.radius = rangeOf(radius), .mode = way, .reverse = reverse, .gait = gaitNumbered(gait)});
}

Result<> patrolPath(Game& game, Human& human, lua::Value path, std::int32_t gait, std::int32_t start,
                    std::int32_t /*unknown*/) {
    return travel(game, human, path, {.point = start, .mode = sim::PathMode::Loop, .gait = gaitNumbered(gait)});
}

Result<> leadChase(Game& game, Human& human, lua::Value path, Handle chaser, float lead, float /*second*/,
                   float /*third*/, float /*fourth*/) {
    return travel(game, human, path, {.gait = Gait::Run, .chaser = chaser, .lead = rangeOf(lead)});
}

Result<> runAheadOfGang(Game& game, Human& human, lua::Value path, std::int32_t start, bool reverse, std::int32_t gait,
                        float radius, std::int32_t chasers, float lead, bool /*unknown*/) {
    const Human* chaser = sim::gangExists(game.world, chasers) ? sim::leaderOf(game.world, chasers) : nullptr;
    return travel(game, human, path,
                  {.point = start,
                   .radius = rangeOf(radius),
                   .reverse = reverse,
                   .gait = gaitNumbered(gait),
                   .chaser = chaser != nullptr ? chaser->handle : Handle::None,
                   .lead = rangeOf(lead)});
}

/// Whoever comes this near to a post is fought, however small its radius.
float guardedRange(float radius) {
    return within(radius, sim::Guard{}.radius, greatestRange);
}

Result<> guardFlag(Game& game, Human& human, Handle flag, float radius, std::int32_t heading, std::string_view callback,
                   std::int32_t time) {
    const float facing = heading == -1 ? sim::headingOf(game.world, flag) : angleOf(static_cast<float>(heading));
    const Vec3 post = sim::positionOf(game.world, flag).value_or(Vec3{});
    return giveGoalAbout(game, human, flag, sim::Guard{post, guardedRange(radius), facing, stepAfter(game, time)},
                         callback);
}

Result<> holdPosition(Game& game, Human& human, Vec3 post, float radius, std::string_view callback) {
    return sim::checkPoint(post).and_then(
        [&] { return giveGoal(game, human, sim::Guard{post, guardedRange(radius)}, callback); });
}

Result<> fightAtOnce(Game& game, Human& human, Handle enemy, std::uint32_t /*unused*/) {
    return fightHuman(game, human, enemy);
}

Result<> brawl(Game& game, Human& human, Handle enemy) {
    return enemy == Handle::None ? giveGoal(game, human, sim::FindEnemy{.hunts = true})
                                 : fightHuman(game, human, enemy);
}

Result<> backOff(Game& game, Human& human, Handle from, float distance, std::int32_t time, bool /*unknown*/) {
    return giveGoalAbout(game, human, from, sim::KeepAway{from, rangeOf(distance), stepAfter(game, time)});
}

Result<> avoidEnemies(Game& game, Human& human, bool /*throws*/, float distance, float /*furthest*/, float /*first*/,
                      float /*second*/, std::uint32_t /*third*/, std::uint32_t /*fourth*/) {
    return giveGoal(game, human, sim::KeepAway{.distance = rangeOf(distance)});
}

Result<> standIdle(Game& game, Human& human, std::string_view callback) {
    return giveGoal(game, human, sim::Wait{}, callback);
}

Result<> walkArea(Game& game, Human& human, Handle flag, std::int32_t radius, std::int32_t /*mode*/,
                  std::uint32_t seconds, std::int32_t pause) {
    const std::uint32_t until =
        seconds == 0 ? sim::forever : game.world.stepCount + stepsInSeconds(static_cast<float>(seconds));
    return giveGoalAbout(game, human, flag,
                         sim::Roam{flag, within(static_cast<float>(radius), 1, greatestRange), Gait::Walk,
                                   stepsInSeconds(static_cast<float>(pause)), until});
}

template <typename Wanted>
Handle nearestFlag(const Game& game, Vec3 point, Wanted wanted) {
    game.charge(game.world.flags.size());
    const sim::Flag* nearest = nullptr;
    for (const sim::Flag& flag : game.world.flags) {
        if (flag.enabled && wanted(flag) &&
            (nearest == nullptr || glm::distance(flag.position, point) < glm::distance(nearest->position, point))) {
            nearest = &flag;
        }
    }
    return nearest != nullptr ? nearest->handle : Handle::None;
}

Result<> wanderFlags(Game& game, Human& human, std::int32_t mode, std::uint32_t /*chance*/, bool /*first*/,
                     bool /*second*/) {
    constexpr int hurried = 2;
    const Handle start = nearestFlag(game, human.position, [](const sim::Flag& flag) { return !flag.links.empty(); });
    if (start == Handle::None) {
        return fail("no flag has links; add some with FlagNetAddLink");
    }
    flushGoals(game, human);
    return giveGoal(game, human, sim::Roam{.flag = start, .gait = mode == hurried ? Gait::Jog : Gait::Walk});
}

Result<> strollFlags(Game& game, Human& human, bool /*unused*/, std::int32_t /*alsoUnused*/) {
    return wanderFlags(game, human, 1, 0, false, false);
}

Result<> throwObject(Game& game, Human& human, Handle target, float range, std::int32_t gait,
                     std::string_view callback) {
    return giveGoalAbout(game, human, target, sim::ThrowAt{target, within(range, 2, greatestRange), gaitNumbered(gait)},
                         callback);
}

Result<> sprayTag(Game& game, Human& human, Handle flag, Handle tag, Handle /*unknown*/) {
    if (game.world.find<sim::TagWall>(tag) == nullptr) {
        return staleHandle(tag, "tag wall");
    }
    return giveGoalAbout(game, human, flag, sim::Spray{tag}).and_then([&] {
        return giveGoal(game, human, sim::MoveTo{flag});
    });
}

Result<> startTagging(Game& game, Human& human, Handle tag, Handle flag) {
    const auto* wall = game.world.find<sim::TagWall>(tag);
    if (wall == nullptr || !human.isPlayer()) {
        return sprayTag(game, human, flag, tag, Handle::None);
    }
    if (game.world.players[human.port].spray == 0 || wall->painted >= 1 || !human.is<sim::OnFoot>()) {
        return {};
    }
    const Vec3 spot = sim::positionOf(game.world, flag).value_or(human.position);
    return sim::teleport(game.world, human, spot, toDegrees(wall->heading + pi)).map([&] {
        sim::beginTagging(game.world, human, *wall);
    });
}

Result<> performNumbered(Game& game, Human& human, std::uint32_t id, bool loops, std::string_view callback) {
    return clipNumbered(game, id).and_then([&](ClipId clip) {
        return giveGoal(game, human, sim::Perform{.clip = clip, .until = loops ? sim::forever : 0}, callback);
    });
}

Result<> performNamed(Game& game, Human& human, std::string_view name, std::string_view callback, bool /*unknown*/) {
    // A clip that we lack takes no time, so that a script which waits for it goes on.
    const auto clip = clipNamed(game, name);
    if (!clip) {
        game.warn("GoalPlayDynAnimation: {}", clip.error().message);
    }
    return giveGoal(game, human, clip ? sim::Goal(sim::Perform{*clip}) : sim::Wait{0}, callback);
}

Result<> idleAtFlag(Game& game, Human& human, Handle flag, std::string_view /*start*/, std::string_view loop,
                    std::string_view /*end*/, std::int32_t time) {
    return clipNamed(game, loop)
        .and_then([&](ClipId clip) {
            return giveGoalAbout(game, human, flag, sim::Perform{.clip = clip, .until = stepAfter(game, time)});
        })
        .and_then([&] { return moveToFlag(game, human, flag, 0, 0, 0, sim::MoveTo{}.radius, 0, true, false); });
}

Result<> lookAtObject(Game& game, Human& human, Handle target, float /*speed*/, std::int32_t time) {
    return giveGoalAbout(game, human, target, sim::TurnTo{target, 0, time < 0 ? 0 : stepAfter(game, time)});
}

Result<> lookOnce(Game& game, Human& human, Handle target) {
    return lookAtObject(game, human, target, 0, -1);
}

Result<> turnToHeading(Game& game, Human& human, std::int32_t heading, float /*speed*/, std::int32_t /*time*/) {
    return giveGoal(game, human, sim::TurnTo{.heading = angleOf(static_cast<float>(heading))});
}

Result<> turnBy(Game& game, Human& human, std::int32_t degrees, float /*speed*/, std::int32_t /*time*/) {
    return giveGoal(game, human, sim::TurnTo{.heading = human.heading + angleOf(static_cast<float>(degrees))});
}

Result<> turnToPoint(Game& game, Human& human, lua::Value target, float /*speed*/, std::int32_t /*time*/) {
    const auto point = vectorOf(game.script.lua, target);
    if (!point || !sim::checkPoint(Vec3(*point))) {
        return fail("it needs a position, such as GetPosition returns");
    }
    return giveGoal(
        game, human,
        sim::TurnTo{.heading = sim::headingOf(sim::unitOr(Vec2(*point) - sim::flat(human.position), human.facing))});
}

} // namespace

Result<> sendOut(Game& game, Human& human, Handle exit) {
    constexpr float radius = 2;
    const Handle flag =
        exists(game, exit) ? exit : nearestFlag(game, human.position, [](const sim::Flag& any) { return any.exit; });
    if (flag == Handle::None) {
        return fail("there is no exit; add a flag of kind 8");
    }
    flushGoals(game, human);
    return giveGoal(game, human, sim::MoveTo{flag, {}, radius, Gait::Run, OnArrival::Vanish});
}

Result<> fightHuman(Game& game, Human& human, Handle enemy) {
    if (enemy == human.handle || game.world.find<Human>(enemy) == nullptr) {
        return staleHandle(enemy, "other human");
    }
    return giveGoal(game, human, sim::FindEnemy{.quarry = enemy});
}

lua::Value pathValue(Game& game, Handle path) {
    return game.script.lua.newUserdataOf(plainUserdataTag, path);
}

Result<Handle> pathOfValue(const Game& game, lua::Value value) {
    const Handle handle = value.isNumber()
                              ? Handle{narrowed<std::uint32_t>(value.number())}
                              : game.script.lua.payloadOf<Handle>(value, plainUserdataTag).value_or(Handle::None);
    if (game.world.find<sim::Path>(handle) == nullptr) {
        return fail("it needs a path, from AddPath or Dev.Find");
    }
    return handle;
}

void bindGoals(BindingTable& table) {
    table.bind("GoalMoveToFlag", on<moveToFlag>);
    table.bind("GoalMoveToExitFlag", on<moveToExit>);
    table.bind("HuExitWorld", on<exitWorld>);
    table.bind("GoalMoveToHuman", on<moveToHuman>);
    table.bind("ActMoveTo", on<moveToPoint>);
    table.bind("GoalGetItem", on<fetchItem>);
    table.bind("GoalArrestHuman", on<arrestHuman>);
    table.bind("GoalFollowPlayer", on<followLeader>);
    table.bind("GoalFollowFormation", on<followInFormation>);
    table.bind("GoalFollowObject", on<followObject>);
    table.bind("GoalTrackHuman", on<trackHuman>);
    table.bind("GoalAddressPerson", on<addressPerson>, Status::Partial);
    table.bind("GoalMoveToUseFlag", on<useFlag>, Status::Partial);
    table.bind("GoalTravelPath", on<travelPath>);
    table.bind("GoalCopperPatrol", on<patrolPath>);
    table.bind("GoalLeadChase", on<leadChase>);
    table.bind("GoalRunCarrotRun", on<runAheadOfGang>);
    table.bind("GoalGuardFlag", on<guardFlag>);
    table.bind("GoalHoldPosition", on<holdPosition>);
    table.bind("GoalFight", on<fightAtOnce>);
    table.bind("GoalEngageEnemy", on<fightHuman>);
    table.bind("GangEngageEnemy", on<members<fightHuman>>);
    table.bind("GoalMelee", on<brawl>);
    table.bind("GoalBackoff", on<backOff>);
    table.bind("GoalAvoidEnemies", on<avoidEnemies>, Status::Partial);
    table.bind("GoalStandIdle", on<standIdle>);
    table.bind("GoalAreaWalker", on<walkArea>);
    table.bind("FlagNetTraverse", on<wanderFlags>);
    table.bind("FlagNetTraverse", on<strollFlags>);
    table.bind("GoalThrowObject", on<throwObject>);
    table.bind("GoalTag", on<sprayTag>);
    table.bind("HuTag", on<startTagging>);
    table.bind("GoalPlayAnimation", on<performNumbered>);
    table.bind("GoalPlayDynAnimation", on<performNamed>);
    table.bind("GoalPlayDynIdle", on<idleAtFlag>, Status::Partial);
    table.bind("ActLookAt", on<lookAtObject>);
    table.bind("GangLookAt", on<members<lookOnce>>);
    table.bind("ActTurnToDir", on<turnToHeading>);
    table.bind("ActTurn", on<turnBy>);
    table.bind("ActTurnTo", on<turnToPoint>);
}

} // namespace stillwell::bindings
