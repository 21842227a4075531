#include "arena.h"
#include "base/hasher.h"
#include "stick_play.h"

namespace stillwell::sim {
namespace {

/// Plays something with the given tunables, and gives one number about it. A yes is 1.
using Measure = std::function<double(const StartOptions&)>;

Measure speedAfter(float travel, int steps) {
    return [=](const auto& options) { return Arena("", options).stick({0, travel}).step(steps).player().speed(); };
}

/// The player, some steps after the stick has swung to his left.
Human afterSwerving(Arena play, float travel, std::uint16_t buttons, int steps, Vec2 to = west) {
    return play.press(buttons).aim(north, travel).step(40).aim(to, travel).step(steps).player();
}

Measure turnAfter(float travel, std::uint16_t buttons, int steps, Vec2 to = west) {
    return [=](const auto& options) { return afterSwerving(Arena("", options), travel, buttons, steps, to).heading; };
}

Measure leanAt(float travel) {
    return [=](const auto& options) { return afterSwerving(Arena("", options), travel, 0, 2, {-0.1F, 1}).lean; };
}

double turnWithAHeavyLoad(const StartOptions& options) {
    Arena play("item load kind=cinder_block at=0,0.5,0", options);
    play.tap(Triangle).settle();
    return afterSwerving(play, 1, 0, 2).heading;
}

double turnToATarget(const StartOptions& options) {
    return Arena("target dummy at=-1.5,0,0", options).step(2).player().heading;
}

Measure walkedToward(double stepHeight) {
    return [=](const auto& options) {
        return Arena(fmt::format("box at=0,13,0 size=20,20,{}", stepHeight), options)
            .stick({0, 0.5F})
            .step(100)
            .player()
            .position.y;
    };
}

double jumpHeight(const StartOptions& options) {
    return Arena("box at=0,10.5,0 size=8,0.1,2 material=30", options)
        .stick(north)
        .step(19)
        .tap(Triangle)
        .step(6)
        .player()
        .position.z;
}

double driftFromAWallInAJump(const StartOptions& options) {
    return Arena("box at=1.1,0,0 size=1,60,5", options).aim(north).step(20).tap(Triangle).step(10).player().position.x *
           -1;
}

double turnInAJump(const StartOptions& options) {
    return Arena("", options).aim(north).step(20).tap(Triangle).aim(west).step(10).player().heading;
}

double staminaAfterASprint(const StartOptions& options) {
    return Arena("", options).press(L2).stick(north).step(90).player().stamina.value;
}

/// Whether triangle starts a climb of a box whose face is `distance` ahead, when standing or running.
Measure climbs(std::string_view box, double distance, double depth, bool running = false) {
    return [=](const auto& options) {
        const double ran = running ? 10.34 : 0;
        Arena play(fmt::format("box at=0,{},0 size=6,{},{}", ran + distance + depth / 2, depth, box), options);
        return play.stick({0, running ? 1 : 0.5F}).step(running ? 46 : 0).tap(Triangle).player().is<Climbing>();
    };
}

double climbsAFenceBeforeAKerb(const StartOptions& options) {
    Arena play("box at=0,0.8,0 size=6,0.1,2 material=30\nbox at=0,2,0 size=6,2,0.2", options);
    return play.stick({0, 0.5F}).tap(Triangle).player().is<Climbing>();
}

double eyeDistance(const Arena& play) {
    return glm::distance(play.world.players[0].camera.eye, play.world.players[0].camera.lookAt);
}

Measure eyeDistanceAfter(float travel, std::uint16_t buttons, std::string_view statements = "") {
    return [=](const auto& options) {
        return eyeDistance(Arena(statements, options).press(buttons).stick({0, travel}).step(90));
    };
}

double cameraSwingAtAWalk(const StartOptions& options) {
    const FollowCamera camera = Arena("", options).aim(west, 0.5F).step(45).seat().camera;
    return headingOf(flat(camera.lookAt - camera.eye));
}

double eyeHeight(const StartOptions& options) {
    return Arena("", options).step(10).seat().camera.eye.z;
}

double tacklesWithAShortHold(const StartOptions& options) {
    const Human player = Arena::withDummy("", options).press(Circle).step(4).release(Circle).step().player();
    return player.as<Reaching>()->kind == GrabKind::Tackle;
}

double snapsAtNobody(const StartOptions& options) {
    return Arena::withDummy("", options).aim(east).tap(Square).player().as<Attacking>()->move == Move::SnapRight;
}

double stepsToFirstHit(const StartOptions& options) {
    Arena play("fighter dummy at=0,1.5,0 heading=180", options);
    return play.becalm().tap(Square).stepUntil([&] { return play.damageTo("dummy") > 0; });
}

/// Whether a second press of a button, some updates into S1, has cut it short by a later one.
Measure cutsS1Short(Button button, int pressAt, int lookAt) {
    return [=](const auto& options) {
        const Human player = Arena::withDummy("", options)
                                 .tap(Square)
                                 .step(pressAt - 1)
                                 .press(button)
                                 .step(lookAt - pressAt + 1)
                                 .player();
        return !player.is<Attacking>() || player.as<Attacking>()->move != Move::S1;
    };
}

double stepsOfS1(const StartOptions& options) {
    return Arena::withDummy("", options).tap(Square).settle();
}

double grabsFromFourMetres(const StartOptions& options) {
    return Arena("target dummy at=0,4,0", options).click(Circle).step(10).player().is<Holding>();
}

Measure powerAfter(std::uint16_t buttons) {
    return [=](const auto& options) {
        return Arena::withDummy("", options).grab().aim(north).click(buttons).player().power.value;
    };
}

Measure rageAfter(std::string_view presses, int wait = 0) {
    return [=](const auto& options) {
        return Arena::withDummy("", options).combo(presses).step(wait).seat().rage.meter.value;
    };
}

double rageFromACounter(const StartOptions& options) {
    Arena play("fighter rival at=0,1.5,0 heading=180", options);
    play.becalm().press(R1).step(2);
    play.player().pendingBlow = Blow{.attacker = play.the("rival").handle, .duckable = true};
    return play.step(8).release(R1).tap(Square).step(10).seat().rage.meter.value;
}

double stepsToMash(const StartOptions& options) {
    Arena play(cuffedAlly, options);
    return mash(play.tap(Triangle), 4);
}

/// Steps until the mugging ends, with the stick held this far out and this many degrees off the mark.
Measure stepsToMug(float travel, float degreesOff) {
    return [=](const auto& options) {
        Arena play = Arena::withDummy("", options);
        return followMark(play.grab().tap(Triangle), travel, degreesOff);
    };
}

double jumpsOfTheMark(const StartOptions& options) {
    Arena play = Arena::withDummy("", options);
    followMark(play.grab().tap(Triangle));
    return static_cast<double>(play.heard(EventKind::StickGameStage).size());
}

double stepsToSteal(const StartOptions& options) {
    Arena play(parkedCar, options);
    return twirl(play.tap(Triangle), 0.9F, 40);
}

enum Change : std::uint8_t { Falls, Rises };

struct TunableCase {
    std::string_view path;
    double value;
    Change change;
    Measure measure;
};

const std::vector<TunableCase>& tunableCases() {
    constexpr std::string_view wallBehind = "box at=0,-3,0 size=20,1,6";
    static const std::vector<TunableCase> cases{
        {"Movement/Stick dead zone", 0.6, Falls, speedAfter(0.5F, 30)},
        {"Movement/Run threshold", 0.4, Rises, speedAfter(0.5F, 30)},
        {"Movement/Acceleration", 5, Falls, speedAfter(1, 16)},
        {"Movement/Turn limit walking", 5, Falls, turnAfter(0.5F, 0, 2)},
        {"Movement/Turn limit jogging", 5, Falls, turnWithAHeavyLoad},
        {"Movement/Turn limit running", 5, Falls, turnAfter(1, 0, 2)},
        {"Movement/Turn limit sprinting", 5, Falls, turnAfter(1, L2, 2)},
        {"Movement/Turn limit in a stance", 5, Falls, turnToATarget},
        {"Movement/Turn ease", 3, Falls, turnAfter(1, 0, 1)},
        {"Movement/Turn carry", 0, Falls, turnAfter(1, 0, 3)},
        {"Movement/Lean factor", 0.1, Falls, leanAt(1)},
        {"Movement/Lean factor walking", 0.5, Falls, leanAt(0.5F)},
        {"Body/Radius", 0.6, Falls, walkedToward(3)},
        {"Body/Player factor", 1, Rises, walkedToward(3)},
        {"Body/Foot gap", 0.35, Rises, walkedToward(0.3)},
        {"Body/Step height", 0.4, Rises, walkedToward(0.3)},
        {"Body/Air radius", 1, Rises, driftFromAWallInAJump},
        {"Sprint/Drain", 40, Falls, staminaAfterASprint},
        {"Jump/Minimum speed", 9, Falls, jumpHeight},
        {"Jump/Up speed", 8, Rises, jumpHeight},
        {"Jump/Climbable check", 10, Falls, jumpHeight},
        {"Jump/Air turn", 8, Rises, turnInAJump},
        {"Climb/Low probe", 1.3, Falls, climbs("1.2 flags=0x80", 0.8, 2)},
        {"Climb/High probe", 2.8, Falls, climbs("2.5 flags=0x80", 0.8, 2)},
        {"Climb/Reach", 3, Rises, climbs("2 material=30", 2, 0.1)},
        {"Climb/Running reach", 7, Rises, climbs("2 material=30", 6, 0.1, true)},
        {"Climb/Probe behind", 0.1, Rises, climbs("2.8 flags=0x80", 0.8, 0.2)},
        {"Climb/Fence top limit", 0.1, Falls, climbsAFenceBeforeAKerb},
        {"Climb/Fence ceiling", 3.5, Rises, climbs("3 material=30", 0.8, 0.1)},
        {"Climb/Wall window low", 2.2, Falls, climbs("2 flags=0x80", 0.8, 2)},
        {"Climb/Wall window high", 2.2, Falls, climbs("2.5 flags=0x80", 0.8, 2)},
        {"Climb/Short wall window low", 1.3, Falls, climbs("1.2 flags=0x80", 0.8, 2)},
        {"Climb/Short wall window high", 1, Falls, climbs("1.2 flags=0x80", 0.8, 2)},
        {"Follow camera/Position lag", 0.9, Falls, eyeDistanceAfter(0.5F, 0)},
        {"Follow camera/Collision margin", 1, Falls, eyeDistanceAfter(0, 0, wallBehind)},
        {"Follow camera/Closest after collision", 3, Rises, eyeDistanceAfter(0, 0, wallBehind)},
        {"Follow camera/Auto-centre", 0, Falls, cameraSwingAtAWalk},
        {"Follow camera/One player camera", 0, Rises, eyeDistanceAfter(1, L2)},
        {"Follow camera/Leash near", 3, Falls, eyeDistanceAfter(0, 0)},
        {"Follow camera/Leash far", 4, Falls, eyeDistanceAfter(1, 0)},
        {"Follow camera/Pitch", 30, Rises, eyeHeight},
        {"Follow camera/Look-at height", 0.5, Falls, eyeHeight},
        {"Combat/History hold", 3, Rises, tacklesWithAShortHold},
        {"Combat/Snaps need a target", 0, Rises, snapsAtNobody},
        {"Combat/S1 hit", 8, Rises, stepsToFirstHit},
        {"Combat/S1 window open", 10, Falls, cutsS1Short(Square, 5, 7)},
        {"Combat/S1 window close", 10, Falls, cutsS1Short(Square, 12, 13)},
        {"Combat/S1 recovery", 20, Rises, cutsS1Short(R1, 18, 18)},
        {"Combat/S1 end", 30, Rises, stepsOfS1},
        {"Combat/Grab search scale", 2, Rises, grabsFromFourMetres},
        {"Combat/Power endurance", 0.5, Falls, powerAfter(Circle)},
        {"Combat/Grab strike cost", 0.5, Falls, powerAfter(Square)},
        {"Combat/Power drain", 60, Falls, powerAfter(0)},
        {"Combat/Rage points cap", 2, Falls, rageAfter("X")},
        {"Combat/Rage factor under cap", 3, Rises, rageAfter("X")},
        {"Combat/Rage factor over cap", 0.5, Rises, rageFromACounter},
        {"Combat/Rage hold", 1000, Falls, rageAfter("X", 60)},
        {"Combat/Button mash gain", 500, Falls, stepsToMash},
        {"Combat/Button mash decay", 45, Rises, stepsToMash},
        {"Combat/Button mash target", 2000, Rises, stepsToMash},
        {"Combat/Mugging stick", 0.8, Rises, stepsToMug(0.7F, 0)},
        {"Combat/Mugging tolerance", 20, Rises, stepsToMug(1, 35)},
        {"Combat/Mugging period", 1000, Rises, jumpsOfTheMark},
        {"Combat/Mugging required", 2000, Falls, stepsToMug(1, 0)},
        {"Combat/Mugging fail time", 2000, Falls, stepsToMug(1, 180)},
        {"Combat/Stereo theft stick", 0.95, Rises, stepsToSteal},
        {"Combat/Stereo theft largest step", 30, Rises, stepsToSteal},
        {"Combat/Stereo theft stages", 2, Falls, stepsToSteal},
        {"Combat/Stereo theft turns", 1, Falls, stepsToSteal},
        {"Combat/Stereo theft pause", 1000, Rises, stepsToSteal},
    };
    return cases;
}

TEST(Tunables, EachChangesWhatItsNameSays) {
    for (const TunableCase& row : tunableCases()) {
        const double usual = row.measure({});
        const double changed = row.measure(tuned(row.path, row.value));
        EXPECT_GT((row.change == Rises ? 1 : -1) * (changed - usual), 1e-3 + 0.005 * std::abs(usual))
            << row.path << " = " << row.value << " took the measure from " << usual << " to " << changed;
    }
}

TEST(Tunables, EveryOneThatTheSimulationReadsHasACase) {
    for (const TunableInfo& info : tunableTable()) {
        EXPECT_EQ(std::ranges::count(tunableCases(), info.path, &TunableCase::path),
                  info.path.starts_with("Display/") ? 0 : 1)
            << info.path;
    }
}

TEST(Tunables, TheTableAndTheHashCoverEveryField) {
    EXPECT_EQ(tunableTable().size(), Tunables{}.visitFields([](const auto&... fields) { return sizeof...(fields); }));
    for (const TunableInfo& info : tunableTable()) {
        const double usual = tunableValue({}, info);
        const Tunables changed = tuned(info.path, usual == info.maximum ? info.minimum : info.maximum).tunables;
        EXPECT_NE(hashOf(changed), hashOf(Tunables{})) << info.path;
        EXPECT_EQ(hashOf(tuned(info.path, usual).tunables), hashOf(Tunables{})) << info.path;
    }
}

TEST(Tunables, BadValuesAreRefusedAndChangeNothing) {
    Tunables tunables;
    EXPECT_EQ(setTunable(tunables, "Movement/Run threshold", 2).error().message,
              "Movement/Run threshold must be from 0 to 1, not 2");
    EXPECT_FALSE(setTunable(tunables, "Movement/Run threshold", std::nan("")));
    EXPECT_FALSE(setTunable(tunables, "Movement/Run threshold", 1e300));
    EXPECT_FALSE(setTunable(tunables, "Combat/S1 hit", 2.5));
    EXPECT_FALSE(setTunable(tunables, "Movement/Flight", 1));
    EXPECT_EQ(hashOf(tunables), hashOf(Tunables{}));
    EXPECT_TRUE(setTunable(tunables, "movement/RUN threshold", 0.9));
}

TEST(Tunables, TheLeashAppliesAtTheNextPlacement) {
    Arena play;
    play.world.tunables.leashNear = 3;
    EXPECT_NEAR(eyeDistance(play.step(30)), 4.8, 0.001);
    resetCamera(play.world, 0);
    EXPECT_NEAR(eyeDistance(play.step(30)), 3, 0.001);
}

} // namespace
} // namespace stillwell::sim
