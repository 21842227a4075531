#include "base/hasher.h"
#include "devmenu/path.h"
#include "pages/any_level.h"
#include "sim/humans.h"
#include "support/menus.h"

namespace stillwell::test {
namespace {

using testing::Contains;

TEST(AnyLevel, ThePagesWorkInASandboxAndInAScriptedLevel) {
    for (const char* level : {"sandbox:combat", "level95"}) {
        Pages play(Pages::in(level));
        play.step(150);
        expectPagesWorkIn(play);
    }
}

TEST(PlayerPage, WatchesFreezesAndTeleportsHim) {
    Pages play;
    play.set("Player/Teleport to", "3, 4, 0.5, 90");
    EXPECT_EQ(play.get("Player/Position"), "3.00, 4.00, 0.00");
    EXPECT_NEAR(play.number("Player/Heading"), 90, 0.01);
    EXPECT_THAT(play.command("set Player/Teleport to = 1, nan, 0"), HasSubstr("finite"));
    EXPECT_THAT(play.command("set Player/Teleport to = 1e9, 0, 0"), StartsWith("error"));
    EXPECT_EQ(play.run("Player/Teleport to a place/corner").get("Player/Position"), "20.00, 20.00, 0.00");
    play.run("Player/Teleport to start").set("Player/Frozen", "on").pad("stick left 0 100").step(10);
    EXPECT_EQ(play.get("Player/Position"), "0.00, 0.00, 0.00");
    play.set("Player/Frozen", "off").step(30);
    EXPECT_NEAR(play.number("Player/Speed"), 7.8, 0.01);
    EXPECT_EQ(play.get("Player/State"), "on foot");
}

TEST(PlayerPage, GodModeAndTirelessKeepHisMeters) {
    Pages play;
    play.set("Player/Health", "500")
        .set("Player/God mode", "on")
        .set("AI fighters/Amount", "3")
        .run("AI fighters/Spawn fighters")
        .step(300);
    EXPECT_EQ(play.player().health, 500);
    play.set("Player/God mode", "off").step(300);
    EXPECT_LT(play.player().health, 500);
    play.run("AI fighters/Clear fighters").must("reset Player/Health").set("Player/Tireless", "on").step(100);
    const int stamina = play.player().stamina.value;
    EXPECT_EQ(play.pad("stick left 0 100").pad("press l2").step(60).game().world.playerHuman(0)->stamina.value,
              stamina);
}

TEST(PlayerPage, NoclipFliesAndItsHotkeyIsHiddenFromTheGame) {
    Pages play;
    play.pad("tap r3 left").step();
    EXPECT_EQ(play.game().pads[0].history[0], 0);
    EXPECT_EQ(play.textOf("debug"), "Noclip on");
    play.pad("press r2").step(30);
    EXPECT_EQ(play.get("Player/Vertical speed"), "6");
    play.pad("release r2").step(59);
    EXPECT_NEAR(play.player().position.z, 6, 0.01);
    EXPECT_EQ(play.textOf("debug"), "Noclip on");
    EXPECT_EQ(play.step().textOf("debug"), "");
    play.set("Player/Noclip", "off")
        .set("Player/Noclip hotkey (R3 + D-pad left)", "off")
        .step(60)
        .pad("tap r3 left")
        .step();
    EXPECT_EQ(play.game().pads[0].history[0], R3 | DpadLeft);
    EXPECT_EQ(play.player().position.z, 0);
}

TEST(PlayerPage, ChangesHisCharacterInPlace) {
    Pages play;
    const sim::Handle handle = play.player().handle;
    play.set("Player/Character type", "kestrel_boss").run("Player/Change character");
    EXPECT_EQ(play.player().handle, handle);
    EXPECT_EQ(play.player().health, play.world().types[*sim::findType(play.world(), "kestrel_boss")].health);
    EXPECT_THAT(play.get("Player/Character"), StartsWith("kestrel_boss: ordinary class"));
}

TEST(CameraPage, AResetAppliesTheTunablesAndTheFreeCameraLeavesHimStanding) {
    Pages play;
    play.set("Camera/Values/Leash near", "2").set("Camera/Values/Leash far", "3").run("Camera/Reset behind player");
    EXPECT_LT(play.number("Camera/Distance"), 3.01);
    EXPECT_THAT(play.get("Camera/Target"), StartsWith("0.00, 0.00, 1."));
    const std::string eye = play.get("Camera/Eye");
    EXPECT_THAT(play.set("Camera/Free camera", "on").get("Camera/Free camera at"), StartsWith(eye));
    play.pad("stick left 0 100").step(30);
    EXPECT_GT(play.runner().viewer().mainView(play.game()).eye.y, 1);
    EXPECT_EQ(play.player().position, Vec3(0));
}

TEST(CameraPage, ItsValuesAreTheTunables) {
    Pages play;
    for (const std::string& label : play.list("Camera/Values")) {
        const std::string before = play.get("Tunables/Follow camera/" + label);
        play.set("Camera/Values/" + label, before == "on" ? "off" : before == "1" ? "0.5" : "1");
        EXPECT_NE(play.get("Tunables/Follow camera/" + label), before) << label;
    }
}

TEST(SpawnerPage, ObstaclesStopAWalkAndClearingOpensTheWay) {
    for (const char* solid : {"Crate", "Fence", "Wall", "Pillar", "Ball"}) {
        Pages play;
        play.set("Spawner/Distance", "2").run(fmt::format("Spawner/{}", solid)).pad("stick left 0 60").step(40);
        EXPECT_LT(play.player().position.y, 2) << solid;
        play.run("Spawner/Clear spawned").step(60);
        EXPECT_GT(glm::length(play.player().position), 3) << solid;
        EXPECT_TRUE(play.world().collision.added().empty());
    }
}

TEST(SpawnerPage, TheRampAndStairsAreWalkedUpAndTheOthersClimbed) {
    for (const char* solid : {"Ramp", "Stairs", "Crate", "Wall", "Fence"}) {
        Pages play;
        play.set("Spawner/Distance", "1")
            .run(fmt::format("Spawner/{}", solid))
            .pad("stick left 0 60")
            .step(15)
            .pad("tap triangle");
        float highest = 0;
        for (int step = 0; step < 90; ++step) {
            highest = std::max(highest, sim::drawnFeet(*play.step().game().world.playerHuman(0)).z);
        }
        EXPECT_GT(highest, std::string_view(solid) == "Fence" ? 0.1 : 1.1) << solid;
        EXPECT_GT(play.player().position.y, 1.1) << solid;
    }
}

TEST(SpawnerPage, SpawnsItemsAndCharacters) {
    Pages play;
    for (const std::string& item : play.list("Spawner/Items")) {
        play.run("Spawner/Items/" + item);
    }
    play.set("Spawner/Characters/Type", "police");
    for (const char* role : {"enemy", "ally", "target"}) {
        play.run(fmt::format("Spawner/Characters/Spawn {}", role));
    }
    EXPECT_EQ(play.world().humans[2].gang, play.player().gang);
    EXPECT_EQ(play.world().humans[3].role, sim::Role::Target);
    EXPECT_THAT(play.get("Entity inspector/Entities"), StartsWith("4 humans"));
    EXPECT_EQ(play.command("do Spawner/Clear spawned"), R"("Removed 11 things")");
}

TEST(FightersPage, SpawnsRowsOfFiveFacingHimWithoutTheGamesRandomNumbers) {
    Pages play;
    const std::uint64_t random = hashOf(play.game().random);
    play.set("AI fighters/Engaging", "off")
        .set("AI fighters/Amount", "7")
        .set("AI fighters/Distance", "3")
        .run("AI fighters/Spawn fighters");
    const auto& humans = play.world().humans;
    ASSERT_EQ(play.get("AI fighters/Fighters"), "7");
    EXPECT_EQ(pages::pointText(humans[1].position), "-2.40, 3.00, 0.00");
    EXPECT_EQ(pages::pointText(humans[7].position), "0.60, 4.20, 0.00");
    EXPECT_NEAR(humans[3].facing.y, -1, 1e-3);
    EXPECT_NE(std::ranges::count(humans, humans[1].type, &sim::Human::type), 7);
    EXPECT_EQ(hashOf(play.game().random), random);
    EXPECT_THAT(play.step(60).game().world.humans[3].target, sim::Handle::None);
    play.set("AI fighters/Engaging", "on").step(60);
    EXPECT_THAT(play.get("AI fighters/State"), HasSubstr("Fight"));
    play.run("AI fighters/Clear fighters").set("AI fighters/Model", "furnace_boss").run("AI fighters/Spawn fighters");
    EXPECT_EQ(std::ranges::count(humans, *sim::findType(play.world(), "furnace_boss"), &sim::Human::type), 7);
}

TEST(AnimationPage, EveryClipPlaysFromItsFirstFrame) {
    Pages play;
    std::size_t clips = 0;
    play.forEachItem("Animation player/Player", [&](const devmenu::Node& node) {
        if (const auto* action = std::get_if<devmenu::Action>(&node.item)) {
            play.run(node.path);
            EXPECT_EQ(static_cast<int>(play.player().animation.clip), std::stoi(action->label));
            EXPECT_EQ(play.player().animation.time, 0);
            ++clips;
        }
    });
    EXPECT_EQ(clips, play.world().animations->all().size());
}

TEST(AnimationPage, AModelWithoutClipsSaysSo) {
    Pages play;
    for (const CharacterType& type : play.world().types) {
        EXPECT_THAT(play.get(fmt::format("Animation player/{}/No clips of its own", type.figure)),
                    HasSubstr("generic"));
    }
}

TEST(AnimationPage, LoopsAtASpeedInPlaceUntilStopped) {
    Pages play;
    const Clip& dive = play.world().clip(ClipId::Dive);
    const std::string path =
        fmt::format("Animation player/Player/{}/1 {} {:.2f} s", dive.category, dive.name, dive.length / 30.0);
    play.set("Animation player/Loop", "on")
        .set("Animation player/In place", "on")
        .set("Animation player/Speed", "2")
        .run(path)
        .step(3);
    EXPECT_EQ(play.player().animation.time, 6);
    play.step(100);
    EXPECT_THAT(play.get("Animation player/Playing"), testing::EndsWith("loop"));
    EXPECT_EQ(play.player().position, Vec3(0));
    EXPECT_EQ(play.run("Animation player/Stop").get("Animation player/Playing"), "nothing");
    play.set("Animation player/Loop", "off").set("Animation player/In place", "off").run(path).step(dive.length);
    EXPECT_EQ(play.get("Animation player/Playing"), "nothing");
    EXPECT_GT(play.player().position.y, 0.5);
}

TEST(InspectorPage, PicksByEveryMeans) {
    Pages play;
    play.set("Spawner/Distance", "6").run("Spawner/Characters/Spawn target").set("Player/Teleport to", "0 0 0 90");
    play.set("Spawner/Distance", "2").run("Spawner/Crate").run("Player/Teleport to start");
    const auto after = [&](const char* action) {
        return play.run(fmt::format("Entity inspector/{}", action)).get("Entity inspector/Selected");
    };
    EXPECT_EQ(after("Nearest to player"), "Obstacle 2 spawned crate (2.0 m)");
    EXPECT_EQ(after("Next"), "Player 1 (0.0 m)");
    EXPECT_THAT(after("Previous"), StartsWith("Obstacle"));
    EXPECT_THAT(play.command("set Entity inspector/Freeze selection = on"), HasSubstr("an object cannot be frozen"));
    EXPECT_EQ(after("Looked at"), "Target 1 spawned target (6.0 m)");
    EXPECT_EQ(play.textOf("debug"), "Inspecting: Target 1 spawned target (6.0 m)");
    EXPECT_EQ(after("Teleport player to it"), "Target 1 spawned target (1.5 m)");
    EXPECT_THAT(play.list("Entity inspector"), Not(Contains("Physics")));
    EXPECT_EQ(play.set("Entity inspector/Highlight", "off").textOf("debug"), "");
    EXPECT_THAT(after("Choose/Player 1"), StartsWith("Player 1"));
    EXPECT_EQ(after("Clear"), "none");
}

TEST(InspectorPage, FreezesAnAiAndLogsEveryKindOfEntity) {
    Pages play(Pages::in("sandbox:combat"));
    play.run("AI fighters/Spawn fighters");
    const std::string fighter =
        fmt::format("AI {} fighter", sim::HandleTable::slotOf(play.world().humans.back().handle));
    const std::string feet = play.run("Entity inspector/Choose/" + fighter)
                                 .set("Entity inspector/Freeze selection", "on")
                                 .get("Entity inspector/Transform/Feet");
    play.step(60);
    EXPECT_EQ(play.get("Entity inspector/Transform/Feet"), feet);
    EXPECT_EQ(play.get("Entity inspector/Locomotion/Frozen"), "on");
    for (const std::string& entity : play.list("Entity inspector/Choose")) {
        play.run("Entity inspector/Choose/" + entity).run("Entity inspector/Log everything");
        EXPECT_THAT(play.get("Entity inspector/Log"),
                    HasSubstr("Identity / Handle: " + play.get("Entity inspector/Identity/Handle")));
    }
}

TEST(InspectorPage, EachWatchOfAFighterShowsWhatTheLogDoes) {
    Pages play;
    play.run("AI fighters/Spawn fighters").run("Entity inspector/Nearest to player").step(45);
    const std::string log = play.run("Entity inspector/Log everything").get("Entity inspector/Log");
    play.forEachItem("Entity inspector", [&](const devmenu::Node& node) {
        const devmenu::Lines labels = devmenu::splitPath(node.path);
        if (labels.size() == 3 && std::holds_alternative<devmenu::Watch>(node.item)) {
            EXPECT_NE(play.get(node.path), "") << node.path;
            EXPECT_THAT(log, HasSubstr(fmt::format("{} / {}: {}", labels[1], labels[2], devmenu::shown(node.item))));
        }
    });
    EXPECT_EQ(play.get("Entity inspector/Identity/Role"), "AI");
    EXPECT_EQ(play.get("Entity inspector/AI/Enemies"), "Player 1");
}

TEST(DebugDrawPage, EachSwitchAddsLinesToTheScene) {
    Pages play(Pages::in("sandbox:combat"));
    const auto lines = [&] { return debugLineCount(play); };
    play.lua("AddFlag('here', {1, 1, 0}) AddVolumeBox('box', 0, {0, 0, 0}, {1, 1, 1})");
    play.set("Spawner/Distance", "1")
        .run("Spawner/Wall")
        .set("AI fighters/Distance", "4")
        .run("AI fighters/Spawn fighters")
        .pad("stick left 20 60")
        .step(20);
    EXPECT_EQ(lines(), 0);
    for (const std::string& label : play.list("Debug draw")) {
        if (label != "Radius" && label != "Shapes on all humans") {
            play.run("Debug draw/" + label);
            EXPECT_GT(lines(), 0) << label;
            play.run("Debug draw/" + label);
        }
    }
    play.set("Debug draw/Shapes", "on").set("Debug draw/Collision", "on");
    const std::size_t all = lines();
    const std::size_t own = (play.set("Debug draw/Shapes on all humans", "off"), lines());
    play.set("Debug draw/Radius", "1");
    EXPECT_LT(own, all);
    EXPECT_LT(lines(), own);
}

TEST(LevelsPage, StartsLayoutsWithNothingSpawned) {
    Pages play(Pages::in("sandbox"));
    for (const std::string& layout : play.list("Levels/Sandbox layouts")) {
        play.run("Spawner/Crate").run("Levels/Sandbox layouts/" + layout).step(3);
        EXPECT_EQ(play.get("Levels/Playing"), fmt::format("sandbox:{}, checkpoint 1", layout));
        EXPECT_TRUE(play.world().obstacles.empty());
    }
    play.set("Levels/Level name", "sandbox:parkour").step(3).lua("mark = 1");
    EXPECT_EQ(play.game().level.name, "sandbox:parkour");
    EXPECT_EQ(play.run("Levels/Restart").step(3).value("mark"), "null");
    EXPECT_THAT(play.command("set Levels/Level name = nowhere"), HasSubstr("nowhere"));
}

TEST(MissionsPage, StartsAMissionAtACheckpointFromTheFrontEndAndLevelsListsTheTable) {
    Pages play(smallGame());
    stepsUntil(play, "profile-manager");
    const game::LevelRecord first = *play.game().catalogue.missions().at(0);
    EXPECT_EQ(play.list("Missions", "tag").at(0), fmt::format("{}, {} cp", first.name, first.checkpoints));
    play.run(fmt::format("Missions/1. {}/Checkpoint {}", first.title, first.checkpoints));
    EXPECT_EQ(nextLevel(play), first.name);
    EXPECT_EQ(play.game().level.checkpoint, first.checkpoints);
    play.step(5);
    play.run("Levels/" + first.name);
    EXPECT_EQ(nextLevel(play), first.name);
    EXPECT_EQ(play.game().level.checkpoint, 1);
    play.takeLog();
}

TEST(MissionsPage, ASandboxListsTheBuiltInGameAndJumpsToEveryCheckpointAndLevel) {
    Pages play(Pages::in("sandbox"));
    const std::uint64_t hash = play.game().hash();
    const devmenu::Lines missions = play.list("Missions");
    EXPECT_THAT(missions, Contains("1. Low Tide"));
    EXPECT_EQ(play.game().hash(), hash);
    for (const std::string& mission : missions) {
        for (int checkpoint = 0; const std::string& label : play.list("Missions/" + mission)) {
            EXPECT_NE(nextLevel(play.run(fmt::format("Missions/{}/{}", mission, label))), "none");
            EXPECT_EQ(play.step(2).game().level.checkpoint, ++checkpoint) << mission;
            EXPECT_NE(play.bench().player(), nullptr) << mission;
        }
    }
    for (const std::string& level : play.list("Levels")) {
        if (level.starts_with("level")) {
            EXPECT_EQ(nextLevel(play.run("Levels/" + level)), level);
            play.step(2);
        }
    }
}

TEST(MissionsPage, AJumpClosesWhateverIsOnTop) {
    Pages play(app::Options{});
    EXPECT_EQ(nextLevel(play.step().run("Levels/level95")), "level95");
    press(play.step(200), "start");
    ASSERT_EQ(play.mode(), "pause");
    EXPECT_EQ(nextLevel(play.run("Missions/2. Wet Paint/Checkpoint 2")), "level2");
    EXPECT_EQ(play.step().mode(), "gameplay");
}

TEST(HudPage, SwitchesPartsAndNamesWhoSetThem) {
    Pages play;
    play.set("HUD/Keep panel up", "on").set("HUD/Radar", "on").step(300);
    for (const auto& [item, part] : {std::pair("HUD", "panel"),
                                     {"Player panels", "panel"},
                                     {"Radar", "radar"},
                                     {"Instruction arrow", "arrow"},
                                     {"Letterbox", "letterbox"}}) {
        const bool before = play.items(part).empty();
        EXPECT_NE(play.run(fmt::format("HUD/{}", item)).step(2).items(part).empty(), before) << item;
        EXPECT_EQ(play.run(fmt::format("HUD/{}", item)).step(2).items(part).empty(), before) << item;
    }
    play.set("HUD/Text", "Go on");
    for (const std::string part : {"hint", "objective", "announcement"}) {
        EXPECT_THAT(play.run("HUD/Fire " + part).step(20).textOf(part), HasSubstr("Go on"));
    }
    play.lua("HUDEnableInstArrow(1, 0.25, 0.5)").step();
    EXPECT_EQ(play.get("HUD/Visible parts/arrow"), "console:1: HUDEnableInstArrow(1, 0.25, 0.5)");
}

TEST(HudPage, ValuesShowUntilMinusOneGivesHisOwnBack) {
    Pages play;
    const auto picture = [&] { return play.step(400).command("screen"); };
    play.set("HUD/Keep panel up", "on");
    const std::string own = picture();
    for (const std::string_view name : game::hudValueNames) {
        play.set(fmt::format("HUD/{}", name), "7");
        EXPECT_NE(picture(), own) << name;
        play.set(fmt::format("HUD/{}", name), "-1");
        EXPECT_EQ(picture(), own) << name;
    }
    EXPECT_EQ(play.player().money, 0);
}

} // namespace
} // namespace stillwell::test
