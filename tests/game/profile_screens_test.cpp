#include "game/profile/profile_text.h"
#include "support/menus.h"
#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

app::Options frontEndWith(const ScratchFolder& folder) {
    app::Options options = smallGame("menu");
    options.profiles = folder.path();
    return options;
}

Scenario& toProfileMenu(Scenario& play) {
    stepsUntil(play, "profile-manager");
    return press(play, "start cross");
}

std::string fileOf(std::string_view name, std::string_view more = "") {
    return fmt::format("format = 1\nname = \"{}\"\n{}end\n", name, more);
}

game::Profile savedIn(const ScratchFolder& folder, int number) {
    return game::parseProfile(folder.read(fmt::format("profile-{}.sav", number)), "saved").value().profile;
}

TEST(ProfileScreens, TheMainMenuWrapsAndCallsTheFrontEndsFunctions) {
    Scenario play(smallGame("menu"));
    stepsUntil(play, "profile-manager");
    play.takeLog();
    EXPECT_EQ(play.step(2101).takeLog(), "movie\t2\n");
    press(play, "start");
    EXPECT_EQ(itemSaying(play, "Story").color, (Color{178, 178, 178}));
    EXPECT_EQ(itemSaying(play, "Extras").color, (Color{170, 43, 43}));
    EXPECT_EQ(press(play, "right cross cross").takeLog(), "movie\t1\n");
    EXPECT_EQ(press(play, "triangle left cross").mode(), "rumble-setup");
    stepsUntil(press(play, "triangle"), "profile-manager");
    EXPECT_TRUE(shows(play, "Quick Rumble"));
}

TEST(ProfileScreens, ANewProfileKeepsWhatWasChosenAndIsSavedBeforeTheCallback) {
    const ScratchFolder folder;
    Scenario play(frontEndWith(folder));
    press(toProfileMenu(play), "cross right cross");
    press(play, "triangle cross cross left left cross down cross right cross left cross");
    EXPECT_LE(stepsUntil(play, "mission-complete"), 30);
    const game::Profile saved = savedIn(folder, 1);
    EXPECT_EQ(saved.name, "A");
    EXPECT_EQ(saved.difficulty, 2);
    EXPECT_EQ(saved.options, (ui::PlayerOptions{.brightness = 45, .subtitles = true}));
    EXPECT_EQ(play.value("GetProfileDifficulty(), GetDifficulty()"), "2,2");
}

TEST(ProfileScreens, BlankAndTakenNamesAreRefusedAndTheEighthLetterJumpsToOk) {
    const ScratchFolder folder;
    folder.write("profile-1.sav", fileOf("A"));
    Scenario play(frontEndWith(folder));
    press(toProfileMenu(play), "down cross up cross down left left cross");
    EXPECT_TRUE(shows(play, "A profile needs a name."));
    press(play, "right cross right cross left left cross");
    EXPECT_TRUE(shows(play, "Another profile has that name."));
    press(play, "right right cross cross cross cross cross cross cross");
    EXPECT_TRUE(shows(play, "AAAAAAAA"));
    EXPECT_TRUE(shows(press(play, "cross"), "Difficulty"));
    EXPECT_FALSE(shows(play, "Fury"));
}

TEST(ProfileScreens, AProfileFinishedOnHardOpensAFourthDifficulty) {
    const ScratchFolder folder;
    folder.write("profile-1.sav", fileOf("OLD", "difficulty = 2\nunlocked = 0 1\n"));
    {
        Scenario play(frontEndWith(folder));
        EXPECT_EQ(nextLevel(press(toProfileMenu(play), "cross cross")), "level3");
        EXPECT_EQ(nextLevel(play.lua("StatAdd(Hero, 0, 2) AddMoneyToBank(7) HUDLaunchMissionComplete()")), "level95");
    }
    EXPECT_EQ(savedIn(folder, 1).resultOf(3).bestScore, 500U);
    EXPECT_EQ(savedIn(folder, 1).bank, 7U);
    Scenario play(frontEndWith(folder));
    spellNameAndFinish(press(toProfileMenu(play), "down cross"));
    EXPECT_EQ(nextLevel(play), "level99");
    EXPECT_EQ(savedIn(folder, 2).difficulty, 3);
}

TEST(ProfileScreens, TwoPadsAreAskedHowManyAndPlayer2ThenJoins) {
    Scenario play(smallGame("menu"));
    EXPECT_TRUE(shows(toProfileMenu(play.pad("p2 connect")), "2 Players"));
    EXPECT_FALSE(shows(press(play, "down cross start cross"), "Create Profile"));
    spellNameAndFinish(press(play.pad("p2 tap start").step(5), "cross"));
    EXPECT_EQ(nextLevel(play), "level99");
    EXPECT_NE(play.game().world.playerHuman(1), nullptr);
}

TEST(ProfileScreens, ANameIsDrawnAsTextAndSixProfilesLeaveNoRoom) {
    const ScratchFolder folder;
    for (int number = 1; number <= 6; ++number) {
        folder.write(fmt::format("profile-{}.sav", number), fileOf(fmt::format("<X><CR>{}", number)));
    }
    Scenario play(frontEndWith(folder));
    EXPECT_FALSE(shows(toProfileMenu(play), "Create Profile"));
    EXPECT_TRUE(shows(press(play, "cross"), "<X><CR>6"));
}

TEST(ProfileFiles, DeletingAsksFirstAndReloadingSeesNewFiles) {
    const ScratchFolder folder;
    folder.write("profile-2.sav", fileOf("GONE"));
    Scenario play(frontEndWith(folder));
    press(toProfileMenu(play), "down down cross cross cross");
    EXPECT_NE(folder.read("profile-2.sav"), "");
    EXPECT_FALSE(shows(press(play, "cross left cross"), "Use Existing Profile"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "profile-2.sav"));

    folder.write("profile-5.sav", fileOf("NEW"));
    EXPECT_TRUE(shows(press(play, "down cross cross"), "NEW"));
}

TEST(ProfileFiles, ADamagedOneIsReportedNeverOverwrittenAndOnlyMovedAside) {
    const ScratchFolder folder;
    const std::string cut = "format = 1\nname = \"CUT\"\nunlocked = 1 2";
    folder.write("profile-1.sav", cut);
    app::Options options = frontEndWith(folder);
    options.level = "";
    Scenario play(options);
    EXPECT_THAT(play.takeLog(), HasSubstr("profile-1.sav:3: the line 'end' is missing"));
    stepsUntil(play, "memory-card");
    EXPECT_TRUE(shows(play.step(), "A profile cannot be read"));
    spellNameAndFinish(press(toProfileMenu(play), "down cross"));
    nextLevel(play);
    EXPECT_EQ(folder.read("profile-1.sav"), cut);
    EXPECT_EQ(savedIn(folder, 2).name, "A");

    press(toProfileMenu(play.lua("Quit()")), "cross cross left cross");
    EXPECT_EQ(folder.read("profile-1.sav.damaged"), cut);
    EXPECT_FALSE(shows(play, "Story"));
}

TEST(ProfileFiles, TwoCopiesThatCreateInOneSlotBothKeepTheirs) {
    const ScratchFolder folder;
    Scenario first(frontEndWith(folder));
    Scenario second(frontEndWith(folder));
    spellNameAndFinish(press(toProfileMenu(first), "cross"), 1);
    spellNameAndFinish(press(toProfileMenu(second), "cross"), 2);
    nextLevel(first);
    nextLevel(second);
    second.lua("SetLUASaveDataBool(9, 1) SSMC_StartSaveSequence()");
    EXPECT_THAT(second.takeLog(), HasSubstr("AA is saved as"));
    EXPECT_EQ(savedIn(folder, 1).name, "A");
    EXPECT_EQ(savedIn(folder, 2).flags, std::set{9});
}

TEST(ProfileFiles, TwoCopiesOnOneProfileMergeAndKeepUnknownKeys) {
    const ScratchFolder folder;
    folder.write("profile-1.sav", fileOf("BOTH", "bank = 10\nflags = 1\nhat = fedora\n"));
    Scenario first(frontEndWith(folder));
    Scenario second(frontEndWith(folder));
    nextLevel(press(toProfileMenu(first), "cross cross"));
    nextLevel(press(toProfileMenu(second), "cross cross"));
    first.lua("SetLUASaveDataBool(1, nil) SetLUASaveDataBool(2, 1) AddMoneyToBank(5) SSMC_StartSaveSequence()");
    second.lua("SetLUASaveDataBool(3, 1) SetLUASaveDataBool(200, 1) AddMoneyToBank(7) SSMC_StartSaveSequence()");
    first.lua("SSMC_StartLoadSequence()").lua("AddMoneyToBank(1) SSMC_StartSaveSequence()");
    EXPECT_EQ(savedIn(folder, 1).flags, (std::set{2, 3}));
    EXPECT_EQ(savedIn(folder, 1).bank, 23U);
    EXPECT_THAT(folder.read("profile-1.sav"), HasSubstr("hat = fedora\n"));
    EXPECT_EQ(second.value("GetLUASaveDataBool(200)"), "1");
}

TEST(ProfileFiles, AFailedWriteIsReported) {
    const ScratchFolder folder;
    app::Options options = smallGame("menu");
    options.profiles = folder.write("a file", "") / "profiles";
    Scenario play(options);
    spellNameAndFinish(press(toProfileMenu(play), "cross"));
    EXPECT_EQ(nextLevel(play), "level99");
    EXPECT_THAT(play.takeLog(), HasSubstr("profile-1.sav: cannot write it"));
}

TEST(ProfileText, ComesBackAsItWasWrittenAndEveryCutIsNoticed) {
    const game::Profile profile{.name = " A.B ",
                                .difficulty = 3,
                                .bank = 4'000'000'000,
                                .unlocked = {0, 639},
                                .flags = {128},
                                .levels = {{99, {1, 2, 3}}},
                                .options = {.inverted = {false, true}, .musicVolume = 0}};
    const std::string text = game::profileText({profile});
    EXPECT_EQ(game::parseProfile(text, "p").value().profile, profile);
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
        EXPECT_FALSE(game::parseProfile(text.substr(0, length), "p")) << length;
    }
}

TEST(ProfileText, ReadsAsUsersSaveItAndNamesWhatIsWrong) {
    const auto typed = game::parseProfile("\xEF\xBB\xBFName=Ace\r\n\tMusic  Volume\t= 15\r\nWIDE = On\r\nEnd", "p");
    EXPECT_EQ(typed.value().profile, (game::Profile{.name = "Ace", .options = {.musicVolume = 15, .wide = true}}));
    for (const auto& [line, complaint] :
         {std::pair{"brightness = 101\n", "p:3: '101' is not a whole number from 0 to 100"},
          {"wide = maybe\n", "p:3: 'maybe' is neither"},
          {"format = 2\n", "p:3: this is format 2"},
          {"level 2 = 1\n", "p:3: a level needs"},
          {"garbage\n", "p:3: expected key = value"}}) {
        EXPECT_THAT(game::parseProfile(fileOf("A", line), "p").error().message, HasSubstr(complaint));
    }
}

} // namespace
} // namespace stillwell::test
