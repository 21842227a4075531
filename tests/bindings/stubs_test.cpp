#include "app/script_api.h"
#include "bindings/play/stage.h"

namespace stillwell::test {
namespace {

using bindings::Status;

TEST(Coverage, NothingThatTheBootOrTheFirstMissionCallsIsMissing) {
    int counted = 0;
    for (const bindings::Binding& binding : app::scriptApi().bindings()) {
        const auto& flags = binding.signature.flags;
        if (std::ranges::any_of(flags, [](std::string_view flag) { return flag == "boot" || flag == "m1"; })) {
            ++counted;
            EXPECT_NE(binding.status, Status::Missing) << binding.signature.name;
        }
    }
    EXPECT_EQ(counted, 366);
}

TEST(Coverage, ThreeCategoriesAreWholeAndTwoHundredAreImplementedBeyondTheHud) {
    int beyondTheHud = 0;
    for (const bindings::Binding& binding : app::scriptApi().bindings()) {
        const std::string_view category = binding.signature.category;
        beyondTheHud += binding.status == Status::Implemented && category != "hud" && !binding.ours ? 1 : 0;
        if (category == "script" || category == "input" || category == "util") {
            EXPECT_EQ(binding.status, Status::Implemented) << binding.signature.name;
        }
    }
    EXPECT_GE(beyondTheHud, 200);
}

TEST(Stubs, OneGivesItsEmptyResultAndWritesItsTablesBackWithNoWarning) {
    Stage play("Colour = {1} SetLevelColour(Colour)");
    EXPECT_TRUE(play.holds("GetPTank(1, {}) == NilHandle and SetLight(0, 1) == NilHandle and not HuUseAnim(P)"));
    EXPECT_EQ(play.value("Colour"), "[1,0,0,0]");
    EXPECT_EQ(play.takeLog(), "");
}

TEST(Stubs, ThoseThatWereCalledAreListedAtExitMostCalledFirst) {
    Stage play("EndRain() for i = 1, 3 do CreateDongle() end CfgHat() CfgHat() HideHud()");
    play.takeLog();
    ASSERT_TRUE(play.wait(2).runner().finish());
    EXPECT_THAT(play.takeLog(), testing::EndsWith("stubs or missing:\n       3  CreateDongle (missing)\n       2  "
                                                  "CfgHat (stub)\n       1  EndRain (stub)\n"));
}

TEST(Stubs, ARunThatCalledNoneListsNothing) {
    Scenario play(app::Options{.level = "level1"});
    ASSERT_TRUE(play.step(2).runner().finish());
    EXPECT_EQ(play.takeLog(), "");
}

/// In the manner of the original's helpers.
constexpr std::string_view sceneHelpers =
    "tblScene = {} function Run(t) HideHud() ScreenQueueEffect(1, 0) local id = ScenePreload(t.name, 'Play') "
    "tblScene[id] = t return id end "
    "function Play(id) GoalJoinCinematic(tblScene[id].extra or P, id, 0) ScenePlayCinematic(id, 0, 'Note', 1, 1) end ";

TEST(SceneStubs, ACinematicEndsAtOnceAndGivesBackTheHudTheCameraAndThePad) {
    Stage play(sceneHelpers);
    play.run("Camera = CameraGetActive(0) BrDead(P) ScreenQueueEffect(2, 0) Id = Run{name = 'l99_c1'}");
    EXPECT_TRUE(play.holds("Notes == 0")) << "never before the caller has returned";
    EXPECT_TRUE(play.wait(2).holds("Notes == 1 and Noted[1] == Id and SceneDone(Id) and CameraGetActive(0) == Camera"));
    EXPECT_GT(play.input("stick left 0 100", 30).player().position.y, 2);
    EXPECT_FALSE(play.items("radar").empty());
    EXPECT_TRUE(play.items("fade").empty());
    EXPECT_TRUE(play.items("letterbox").empty());
}

TEST(SceneStubs, ACastMemberMadeUnderTheStreetIsBroughtOn) {
    Stage play(sceneHelpers);
    EXPECT_TRUE(play.run("Ash = Pal(5, 5) Teleport(Ash, {5, 5, -8.5}) Run{name = 'intro', extra = Ash}", 150)
                    .holds("HuIsAlive(Ash) and Near(Ash, 0, 0, 3)"));
}

TEST(SceneStubs, TheEndIsCalledAsOftenAsTheScriptsTableExpects) {
    EXPECT_TRUE(Stage(sceneHelpers).run("Run{name = 'long', NumCallBacks = 2}", 3).holds("Notes == 3"));
}

TEST(SceneStubs, EachNameHasAnIdAndIsLoadedUntilItIsPlayedOrUnloaded) {
    Stage play("A, B = ScenePreload('a'), ScenePreload('b') SceneSetCallback('Note')");
    EXPECT_TRUE(play.holds("A ~= B and ScenePreload('a') == A and not SceneIsPreloaded('a')"));
    EXPECT_TRUE(play.wait(1).holds("SceneIsPreloaded('a') and SceneIsPreloaded('b')"));
    play.run("SceneUnload(A) ScenePlayAnimation(B)", 1);
    EXPECT_TRUE(play.holds("not SceneIsPreloaded('a') and not SceneIsPreloaded('b') and Notes == 1"));
}

TEST(SceneStubs, OneThatLoopsEndsOnlyWhenItIsStopped) {
    for (const char* start : {"ScenePlayCinematic(Id, 0, 'Note', nil, nil, 1)", "ScenePlayFixedScene(Id, 0, 'Note', 1)",
                              "ScenePlay(Id, {}, {}, 0, 'Note', 1)"}) {
        Stage play("Id = ScenePreload('wheel')");
        EXPECT_TRUE(play.wait(1).run(start, 30).holds("Notes == 0 and not SceneDone(Id)")) << start;
        EXPECT_TRUE(play.run("SceneStop(Id)", 2).holds("Notes == 1 and SceneDone(Id)")) << start;
    }
}

TEST(Constants, TheGameIsThePlayStation2sReleaseAndItsEmptyHudCallsShowNothing) {
    Scenario play;
    EXPECT_EQ(play.value("isRelease(), GetPlatform()"), "1,1");
    const std::string before = play.step().command("screen");
    EXPECT_EQ(play.lua("CNSEnableMissionInfo(1) HUDShowMissionSummaryText('Unseen', 1)").command("screen"), before);
    EXPECT_EQ(play.takeLog(), "");
}

} // namespace
} // namespace stillwell::test
