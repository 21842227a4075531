#include "base/files.h"
#include "support/scenario.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace stillwell::test {
namespace {

std::string allGameScripts() {
    std::string text;
    for (const auto& file : std::filesystem::directory_iterator("data/scripts")) {
        text += readFile(file.path()).value();
    }
    return text;
}

TEST(GameScripts, CallOnlyTheOriginalsBindings) {
    EXPECT_EQ(allGameScripts().find("Dev."), std::string::npos);
}

TEST(GameScripts, UseEveryKindOfBarAndCounter) {
    const std::string text = allGameScripts();
    for (const char* kind : {"(Bar.TOP", "(Bar.HEALTH", "(Bar.CHASE_GAUGE", "(Bar.LABELLED", "HUDEnableGenBar(",
                             "(Counter.PERCENT", "(Counter.NUMBER", "(Counter.GOT_OF_NEEDED", "(Counter.BAR"}) {
        EXPECT_NE(text.find(kind), std::string::npos) << kind;
    }
}

// The playthroughs beside this file meet the HUD's other parts.
TEST(GameScripts, ShowTheRadarTheArrowAPromptTheOrdersAndTheCameraIcon) {
    Scenario hub(app::Options{.level = "level95"});
    hub.step(45).lua("TeleportToFlag(Hero, FindFlag('map'))").step(2);
    for (const char* part : {"radar", "blip", "prompt"}) {
        EXPECT_FALSE(hub.items(part).empty()) << part;
    }

    Scenario rescue(app::Options{.level = "level1", .checkpoint = 2});
    EXPECT_FALSE(rescue.step(45).items("arrow").empty());
    EXPECT_FALSE(rescue.pad("press r2").step(15).items("war-commands").empty());

    Scenario victory(app::Options{.level = "level3", .checkpoint = 3});
    victory.lua("Boss.setGuard(0) HuKill(Boss.human)").pad("stick right 100 0");
    EXPECT_FALSE(victory.step(40).items("camera-icon").empty());
}

} // namespace
} // namespace stillwell::test
