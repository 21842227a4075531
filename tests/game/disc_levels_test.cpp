#include "sim/humans.h"
#include "support/disc/characters.h"
#include "support/disc/levels.h"
#include "support/program.h"
#include "support/scenario.h"
#include "viewer/prop_reader.h"
#include "viewer/scene_reader.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

class PlayOnDisc : public testing::Test {
protected:
    /// The sample's levels and people, with this as level99's script.
    app::Options withScript(const std::string& script, const std::string& level = "level99") {
        static const TestDisc base = [] {
            TestDisc made;
            addSampleLevels(made);
            addSampleCharacters(made);
            made.entry("config_preload2.lua") =
                "CfgChar(32, 3, 14, 2, 8, 1800, {}, {}, 1, 'warr_re_cv', 'none', 7, 0, {}, 'none', 0, 'none')\n"
                "CfgChar(66, 2, 12, 1, 5, 600, {}, {}, 1, 'riff_lt', 'none', 39, 0, {}, 'none', 0, 'none')";
            return made;
        }();
        TestDisc disc = base;
        disc.entry("level99.lua") = script;
        return {.level = level, .checkpoint = 2, .disc = disc.writeFolder(folder_.path()), .headless = true};
    }

    static float distanceFrom(const Scenario& play, Vec3 point) { return glm::distance(play.player().position, point); }

    const std::string makesPlayer = "HuCreate('Hero', 32, {46, 34.2, 0.3}, 180, nil, 1, -1)\n";

private:
    ScratchFolder folder_;
};

TEST_F(PlayOnDisc, ALevelWhoseScriptFailsOpensAtItsCheckpointForAWalk) {
    for (const char* script : {"error('no')", "function Start() error('no') end SetStartGameCallback('Start')"}) {
        Scenario play(withScript(script));
        EXPECT_THAT(play.takeLog(), HasSubstr("level99 made no player, so it is open for a walk"));
        EXPECT_LT(distanceFrom(play, {46, 34.2F, 0.3F}), 0.01F);
        play.pad("stick left 0 100").step(150);
        EXPECT_GT(distanceFrom(play, {46, 34.2F, 0.3F}), 8);
        EXPECT_GT(play.player().position.x, 37) << "the wall holds him";
        EXPECT_NEAR(play.player().position.z, 0.3, 0.01);
    }
}

TEST_F(PlayOnDisc, ALevelWithNoScriptOpensForAWalkWithOnlyAWarning) {
    TestDisc disc;
    addSampleLevels(disc);
    const ScratchFolder folder;
    disc.writeFolder(folder.path() / "disc");
    const ShellResult walk = runShell(folder, "stillwell --disc disc --play-level level99 --headless --frames 2");
    EXPECT_EQ(walk.status, 0);
    EXPECT_THAT(walk.err, HasSubstr("warning: there is no script called 'level99'"));
    EXPECT_THAT(walk.out, HasSubstr("open for a walk"));
}

TEST_F(PlayOnDisc, AScriptThatFailsAfterMakingItsPlayerKeepsHim) {
    Scenario play(withScript(makesPlayer + "error('no')"));
    EXPECT_THAT(play.takeLog(), testing::Not(HasSubstr("open for a walk")));
    EXPECT_EQ(play.player().name, "Hero");
}

TEST_F(PlayOnDisc, ALevelWithNoCollisionOpensInNoclipWithoutAnError) {
    Scenario play(withScript("", "level70"));
    const Vec3 start = play.player().position;
    EXPECT_TRUE(play.step(60).player().is<sim::Flying>());
    EXPECT_LT(distanceFrom(play, start), 0.01F);
    EXPECT_LT(distanceFrom(play, {46, 30, 4.8F}), 0.01F) << "within its first piece";
}

TEST_F(PlayOnDisc, AScriptsTypeHasItsModelAndIsListedOnce) {
    Scenario play(withScript(makesPlayer));
    const sim::World& world = play.game().world;
    EXPECT_EQ(play.game().content->figure(world.typeOf(play.player()).figure)->texture.width, 256);
    EXPECT_EQ(std::ranges::count(world.types, "riff_lt", &CharacterType::name), 1);
    EXPECT_EQ(world.types[sim::findType(world, "riff_lt").value()].id, 66);
}

TEST_F(PlayOnDisc, AFighterOfTheDiscsFindsHisWayRoundTheFence) {
    Scenario play(withScript("Hero = HuCreate('Hero', 32, {42, 23, 0.3}, 180, nil, 1, -1)"));
    play.lua("GoalFight(Dev.SpawnFighter('riff_lt', 7), Hero)").step(400);
    EXPECT_LT(play.player().health, play.player().maxHealth);
}

TEST_F(PlayOnDisc, HeMovesAndStrikesTheSameWhicheverClipsAreDrawn) {
    const auto endOfAFight = [](const app::Options& options, const std::string& type) {
        Scenario play(options);
        play.lua("Dev.ChangeCharacter(Player1, '" + type + "')").pad("stick left 0 100").step(25).pad("stick left 0 0");
        std::vector<std::tuple<ClipId, float, float>> trace;
        for (int step = 0; step < 60; ++step) {
            play.pad(step % 9 == 0 ? "press square" : "release square").step();
            trace.emplace_back(play.player().animation.clip, play.player().animation.time, play.player().position.y);
        }
        return trace;
    };
    app::Options withDisc = Scenario::yard();
    withDisc.disc = withScript("").disc;
    EXPECT_EQ(endOfAFight(withDisc, "warr_re_cv"), endOfAFight(Scenario::yard(), "cleon"));
}

TEST_F(PlayOnDisc, AModelsOwnClipPlaysToItsOwnLengthAndTravel) {
    Scenario play(withScript("Hero = " + makesPlayer));
    const Clip& walk = (*play.game().content->ownAnimations("warr_re"))[ClipId::Walk];
    const std::size_t listed = play.game().world.animations->all().size();
    play.step(2).lua("Dev.PlayClip(Hero, 408, nil, nil, 1, 'warr_re')").step(walk.length - 1);
    EXPECT_EQ(play.game().world.clip(play.player().animation.clip).name, "warr_re_walk");
    EXPECT_FALSE(play.step(2).player().is<sim::Posing>());
    EXPECT_NEAR(distanceFrom(play, {46, 34.2F, 0.3F}), rootAfter(walk, walk.length).position.y, 0.1);
    EXPECT_EQ(play.game().world.animations->all().size(), listed);
    EXPECT_FALSE(play.game().world.clip(ClipId::Walk).imported);
    EXPECT_THAT(play.command("lua Dev.PlayClip(Hero, 12, nil, nil, 1, 'warr_re')"),
                HasSubstr("'warr_re' has no clip 12 of its own"));
}

TEST_F(PlayOnDisc, AnObjectThatAScriptMakesIsDrawnWithItsModelWhileItIsShown) {
    Scenario play(withScript(makesPlayer + R"(
        CfgObj('dyn_crate', 'simple_object', 0, 0, 0, 0, {0, 0, 0}, {1.2, 0.8, 0.9}, 1)
        CfgObj('dyn_unlisted', 'simple_object', 0, 0, 0, 0, {0, 0, 0}, {1, 1, 1}, 1)
        Crate = ObjSpawn('dyn_crate', {44, 30, 0.3}, {0, 0, 1, 0})
        ObjSpawn('dyn_unlisted', {48, 30, 0.3}, {0, 0, 0, 1}))"));
    const auto sceneNow = [&] {
        viewer::Scene scene;
        viewer::readScene(play.game().world, {}, [](std::string_view /*name*/) { return nullptr; }, scene);
        viewer::readProps(play.game(), scene);
        return scene;
    };
    const viewer::Scene scene = sceneNow();
    ASSERT_EQ(scene.props.size(), 1);
    EXPECT_LT(glm::distance(scene.props[0].placement.apply({1, 0, 0}), Vec3{43, 30, 0.3F}), 0.01F);
    EXPECT_EQ(scene.solids.size(), 12) << "the other keeps its plain box";
    play.lua("ObjHide(Crate)");
    EXPECT_TRUE(sceneNow().props.empty());
}

TEST_F(PlayOnDisc, InASandboxTheDiscsModelsFight) {
    Scenario play(withScript("", "sandbox"));
    play.lua("Dev.ChangeCharacter(Player1, 'warr_re_cv') Dev.SpawnFighter('riff_lt', 2)").step(200);
    EXPECT_LT(play.player().health, play.player().maxHealth);
}

TEST_F(PlayOnDisc, AFighterGoesForAPlayerWhomTheScriptPutInAGangOfItsOwn) {
    Scenario play(withScript("HuCreate('Hero', 32, {46, 34.2, 0.3}, 180, nil, 1, GangCreate(0, 'Heroes'))"));
    play.lua("Dev.SpawnFighter('riff_lt', 3)").step(200);
    EXPECT_LT(play.player().health, play.player().maxHealth);
}

} // namespace
} // namespace stillwell::test
