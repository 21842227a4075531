#include "base/image.h"
#include "support/program.h"
#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view flatGround = "box at=0,0,-1 size=60,60,1\n";

/// A script that takes something of every kind that could leak.
std::string greedyScript(int version) {
    return fmt::format(R"(Version = {0}
        Panel = HUDGetNewPH(1, "v{0}") HUDSetPHValue(Panel, 1, 5)
        HUDEnableBar(0, true)
        HUDAddRadarObject(AddFlag("f", {{3, 3, 0}}), {{255, 0, 0}})
        Ticks = 0 function Tick() Ticks = Ticks + 1 end ScheduleFunc("Tick", 100))",
                       version);
}

class Modding : public testing::Test {
protected:
    /// Each save gets a later time than the last, however coarse the file system's clock is.
    void save(const std::string& name, std::string_view bytes) {
        std::filesystem::last_write_time(folder.write(name, bytes), savedAt += std::chrono::seconds(1));
    }

    app::Options withScript(std::string_view source) {
        save("a.lua", source);
        app::Options options = Scenario::yard();
        options.scripts = {folder.path() / "a.lua"};
        return options;
    }

    app::Options withMod(std::string_view manifest) {
        save("mod/mod.txt", manifest);
        save("mod/layouts/Lot.layout", flatGround);
        return {.contentFolders = {folder.path() / "mod"}};
    }

    static std::string startError(const app::Options& options) {
        const auto launch = app::prepareLaunch(options);
        return launch ? "" : launch.error().message;
    }

    ScratchFolder folder;
    std::filesystem::file_time_type savedAt = std::filesystem::file_time_type::clock::now();
};

TEST_F(Modding, TenReloadsKeepThePlayerAndLeakNothing) {
    Scenario play(withScript(greedyScript(0)));
    play.pad("stick left 60 80").step(40).pad("stick left 0 0").step(30);
    const sim::Human before = play.player();
    const std::size_t bars = play.items("bar").size();
    for (int version = 1; version <= 10; ++version) {
        save("a.lua", greedyScript(version));
        EXPECT_EQ(play.value("Version, Panel"), fmt::format("{},0", version));
    }
    play.step(30);
    EXPECT_GT(glm::length(before.position), 2);
    EXPECT_NEAR(glm::distance(play.player().position, before.position), 0, 1e-4);
    EXPECT_NEAR(play.player().heading, before.heading, 1e-4);
    EXPECT_EQ(play.value("Ticks"), "1");
    EXPECT_EQ(play.items("bar").size(), bars);
    EXPECT_EQ(play.items("blip").size(), 1);
    EXPECT_THAT(play.textOf("counter"), HasSubstr("v10"));
}

TEST_F(Modding, ABadSaveChangesNothingAndIsShownUntilAGoodOne) {
    Scenario play(withScript(greedyScript(1)));
    const std::string hash = play.step(5).command("hash");
    const auto expectRefusal = [&](std::string_view cause) {
        EXPECT_EQ(play.command("hash"), hash);
        EXPECT_THAT(play.textOf("error"), HasSubstr(cause));
        EXPECT_THAT(play.takeLog(), HasSubstr(cause));
    };
    save("a.lua", "Version = 2\nif Version then");
    expectRefusal("a.lua:2: expected 'end'");
    save("a.lua", "HideHud()\n\nerror('<CR> boom')");
    expectRefusal("a.lua:3: <CR> boom");
    save("a.lua", "function Start() Nothing() end SetStartGameCallback('Start')");
    expectRefusal("a.lua:1:");
    save("a.lua", "");
    expectRefusal("is empty");
    std::filesystem::remove(folder.path() / "a.lua");
    expectRefusal("deleted");

    save("a.lua", greedyScript(3));
    EXPECT_EQ(play.value("Version"), "3");
    EXPECT_EQ(play.textOf("error"), "");
}

TEST_F(Modding, AReloadIsAnEditThatNeedsNoFile) {
    Scenario play(withScript(greedyScript(1)));
    game::Game replayed = play.step(3).game();
    save("a.lua", greedyScript(2));
    play.step(0);
    std::filesystem::remove(folder.path() / "a.lua");
    ASSERT_TRUE(replayed.apply(game::ReloadEdit{{{"", (folder.path() / "a.lua").string(), greedyScript(2)}}}));
    EXPECT_EQ(replayed.hash(), play.game().hash());
}

TEST_F(Modding, ReloadsFromUnderAMenu) {
    Scenario play(withScript("Version = 1"));
    ASSERT_EQ(play.pad("tap start").step(20).mode(), "pause");
    save("a.lua", "Version = 2");
    EXPECT_EQ(play.step(2).value("Version"), "2");
    EXPECT_EQ(play.mode(), "gameplay");
}

TEST_F(Modding, ReloadsALayoutNamedByItsPath) {
    save("My.layout", flatGround);
    Scenario play({.level = "sandbox:" + (folder.path() / "My.layout").string()});
    play.lua("Dev.Teleport(5, 6, 0)");
    save("My.layout", fmt::format("{}box at=1", flatGround));
    EXPECT_THAT(play.textOf("error"), HasSubstr("My.layout:2: "));
    play.takeLog();
    save("My.layout", fmt::format("{}target dummy at=0,3,0", flatGround));
    play.step();
    EXPECT_EQ(play.game().world.humans.size(), 2);
    EXPECT_NEAR(glm::distance(play.player().position, Vec3(5, 6, 0)), 0, 1e-3);
}

TEST_F(Modding, AModsScriptsReloadTogetherOnceAllAreGood) {
    save("mod/scripts/main.lua", "doFile('lib') Main = 1");
    save("mod/scripts/lib.lua", "Lib = 1");
    Scenario play(withMod("\xEF\xBB\xBFLevel = sandbox:lot\r\nscript=\"Main.lua\" # ours"));
    EXPECT_EQ(play.value("Main, Lib, Dev.LevelName()"), "1,1,\"sandbox:lot\"");

    save("mod/scripts/lib.lua", "Lib = ");
    EXPECT_EQ(play.lua("doFile('lib')").value("Lib"), "1");
    save("mod/scripts/main.lua", "doFile('lib') doFile('new') Main = 2");
    save("mod/scripts/new.lua", "New = 2");
    EXPECT_EQ(play.value("Main"), "1");
    EXPECT_THAT(play.takeLog(), HasSubstr("lib.lua:1:"));
    save("mod/scripts/lib.lua", "Lib = 2");
    EXPECT_EQ(play.value("Main, Lib, New"), "2,2,2");
}

TEST_F(Modding, ReloadsAScriptedLevelAndTheFrontEnd) {
    for (const std::string level : {"level7", "level100"}) {
        save("mod/levels/" + level + ".layout", flatGround);
        save("mod/scripts/" + level + ".lua", "Version = 1");
        Scenario play(withMod("level = " + level));
        EXPECT_EQ(play.step(3).value("Version"), "1");
        save("mod/scripts/" + level + ".lua", "Version = 2");
        EXPECT_EQ(play.value("Version"), "2");
        EXPECT_EQ(play.step(3).game().level.name, level);
    }
}

TEST_F(Modding, APictureIsASpriteByName) {
    save("mod/pictures/Boss.PNG", encodePng(Image(8, 4, white)));
    Scenario play(withMod("level = sandbox:lot"));
    play.lua("F = AddFlag('f', {3, 3, 0}) HUDAddRadarObject(F, {255, 255, 255})");
    const auto blipAspect = [&] {
        const Rect blip = play.step(10).items("blip").at(0).rect;
        return blip.width / blip.height;
    };
    const float round = blipAspect();
    play.lua("HUDSetRadarItemTexture(F, Dev.Picture('boss'))");
    EXPECT_NEAR(blipAspect(), 2 * round, 0.01);
    EXPECT_THAT(play.command("lua Dev.Picture('thug')"), HasSubstr("it needs pictures/thug.png"));

    save("mod/pictures/thug.png", encodePng(Image(4, 4, white)));
    EXPECT_EQ(play.value("Dev.Picture('Thug.png') - Dev.Picture('boss')"), "1");
}

TEST_F(Modding, APictureCanEndTheChaseGauge) {
    save("mod/pictures/van.png", encodePng(Image(30, 10, white)));
    Scenario play(withMod("level = sandbox:lot"));
    play.lua("HUDEnableBar(2, true, {}, 1, false, Dev.Picture('van'))").step(10);
    constexpr float pixelAspect = ui::pixelsPerSpriteUnit.x / ui::pixelsPerSpriteUnit.y;
    EXPECT_TRUE(std::ranges::any_of(play.items("gauge", "sprite"), [&](const ScreenItem& item) {
        return std::abs(item.rect.width / item.rect.height - 3 * pixelAspect) < 0.01F;
    }));
}

TEST_F(Modding, ABadModIsRefusedWithItsPlace) {
    EXPECT_THAT(startError(withMod("\nlevle = sandbox")), HasSubstr("mod.txt:2: expected 'level = NAME'"));
    EXPECT_THAT(startError(withMod("script = absent")), HasSubstr("mod.txt: there is no script called 'absent'"));
    EXPECT_THAT(startError(withMod("level = sandbox:tests/support/yard.layout")), HasSubstr("there is no level"));
    save("mod/pictures/a.png", "not a picture");
    EXPECT_THAT(startError(withMod("")), HasSubstr("a.png: "));
}

TEST_F(Modding, TheCommandLinesLevelComesBeforeAMods) {
    app::Options options = withMod("level = sandbox:lot");
    options.level = "sandbox:parkour";
    EXPECT_EQ(Scenario(options).game().level.name, "sandbox:parkour");
}

} // namespace
} // namespace stillwell::test
