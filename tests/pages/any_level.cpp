#include "pages/any_level.h"

#include "pages/entities.h"
#include "support/menus.h"
#include "viewer/scene_reader.h"

namespace stillwell::test {
namespace {

void expectLookingChangesNothing(Pages& play) {
    const std::uint64_t before = play.game().hash();
    for (const std::string& page : play.list("")) {
        play.forEachItem(page == "Natives" ? "Natives/hud" : page,
                         [](const devmenu::Node& node) { std::ignore = devmenu::shown(node.item); });
    }
    EXPECT_EQ(play.game().hash(), before);
}

void expectNoclipAndTeleports(Pages& play) {
    const Vec3 start = play.player().position;
    const std::string place = fmt::format("{}, {}", play.get("Player/Position"), play.get("Player/Heading"));
    play.set("Player/Noclip", "on").pad("press r2").step(5).pad("release r2").step(5);
    EXPECT_NEAR(play.player().position.z, start.z + 1, 0.01);
    play.set("Player/Noclip", "off").step(40);
    EXPECT_NEAR(play.player().position.z, start.z, 0.1);
    play.set("Player/Frozen", "on").pad("stick left 0 60").step(10);
    EXPECT_LT(glm::distance(play.player().position, start), 0.1);
    play.set("Player/Frozen", "off").step(20).pad("stick left 0 0");
    EXPECT_GT(glm::distance(play.player().position, start), 0.3);
    play.set("Player/Teleport to", place).run("Camera/Reset behind player").step(10);
    EXPECT_LT(glm::distance(play.player().position, start), 0.1);
    EXPECT_GT(play.number("Camera/Distance"), 0);
}

void expectSpawningAndInspecting(Pages& play) {
    const std::size_t triangles = play.world().collision.added().size();
    play.set("Spawner/Distance", "2").run("Spawner/Crate");
    EXPECT_GT(play.world().collision.added().size(), triangles);
    play.run("Spawner/Clear spawned");
    EXPECT_EQ(play.world().collision.added().size(), triangles);

    const std::size_t people = play.world().humans.size();
    play.set("AI fighters/Distance", "2").run("AI fighters/Spawn fighters");
    ASSERT_EQ(play.world().humans.size(), people + 1);
    const std::string fighter = pages::titleOf(play.world(), play.world().humans.back().handle);
    play.run("Entity inspector/Choose/" + fighter).step(30);
    EXPECT_EQ(play.get("Entity inspector/AI/Target"), "Player 1");
    play.run("Entity inspector/Clear").run("AI fighters/Clear fighters").step(60);
    EXPECT_THAT(play.list("Entity inspector/Choose"), Not(testing::Contains(fighter)));
}

void expectClipsAndCharacters(Pages& play) {
    const std::string category = "Animation player/Player/" + play.list("Animation player/Player").front();
    const std::string clip = play.list(category).front();
    play.run(fmt::format("{}/{}", category, clip));
    EXPECT_EQ(std::stoi(play.get("Animation player/Playing")), std::stoi(clip));
    EXPECT_EQ(play.run("Animation player/Stop").get("Animation player/Playing"), "nothing");

    const sim::Handle handle = play.player().handle;
    const std::uint16_t type = play.player().type;
    for (int tries = 0; tries < 2 && play.player().type == type; ++tries) {
        play.run("Player/Character type").run("Player/Change character");
    }
    EXPECT_NE(play.player().type, type);
    EXPECT_EQ(play.player().handle, handle);
}

void expectDebugLinesAndTheHud(Pages& play) {
    for (const std::string path : {"Debug draw/Collision", "Debug draw/Wall classes", "Debug draw/Shapes"}) {
        EXPECT_GT(debugLineCount(play.set(path, "on")), 0) << path;
        EXPECT_EQ(debugLineCount(play.set(path, "off")), 0) << path;
    }
    play.set("HUD/HUD", "on").set("HUD/Text", "From the page").run("HUD/Fire announcement").step(20);
    EXPECT_THAT(play.textOf("announcement"), HasSubstr("From the page"));
    EXPECT_THAT(play.get("HUD/Visible parts/announcement"), HasSubstr("HUDSetAnnounceMsg("));
}

} // namespace

std::size_t debugLineCount(Pages& play) {
    viewer::Scene scene;
    viewer::readScene(
        play.world(), play.game().level.asset, [&](std::string_view name) { return play.game().content->figure(name); },
        scene);
    play.runner().debug().addToScene(scene);
    return scene.lines.size();
}

void expectPagesWorkIn(Pages& play) {
    const std::string playing = play.get("Levels/Playing");
    SCOPED_TRACE(playing);
    ASSERT_NE(play.bench().player(), nullptr);
    expectLookingChangesNothing(play);
    play.set("Player/God mode", "on");
    expectNoclipAndTeleports(play);
    expectSpawningAndInspecting(play);
    expectClipsAndCharacters(play);
    expectDebugLinesAndTheHud(play);
    play.run("Spawner/Crate").run("Levels/Restart");
    EXPECT_THAT(playing, StartsWith(nextLevel(play) + ","));
    EXPECT_THAT(play.list("Entity inspector/Choose"), Not(testing::Contains(HasSubstr("spawned"))));
}

} // namespace stillwell::test
