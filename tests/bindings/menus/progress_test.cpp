#include "sim/gangs.h"
#include "support/menus.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(Unlocks, OneCallOpensEveryMatchingRecordAndMarksItAsNewOnce) {
    Scenario play(smallGame("level2"));
    EXPECT_EQ(play.value("UM_IsDataUnlocked(1, 2), UM_IsDataUnlocked(9, 9), UM_IsUnlocked(0)"), "null,null,null");
    play.lua("UM_Unlock(99, 0, 0)");
    EXPECT_EQ(play.value("UM_IsDataUnlocked(1, 2), UM_IsUnlocked(0), UM_IsLevelComplete(99)"), "1,1,1");
    EXPECT_EQ(play.value("UM_IsDataDirty(1, 2, nil), UM_IsDataDirty(1, 2), UM_IsDataDirty(1, 2)"), "1,1,null");
    EXPECT_EQ(play.value("UM_IsTypeDirty(0), UM_IsTypeDirty(0)"), "1,null");
    EXPECT_EQ(play.lua("UM_Unlock(99, 0, 0)").value("UM_IsTypeDirty(0)"), "null");
    EXPECT_EQ(play.lua("UM_UnlockAll(1)").value("UM_IsLevelComplete(3)"), "1");
    EXPECT_EQ(play.lua("UM_UnlockAll(nil)").value("UM_IsLevelComplete(99)"), "null");
}

TEST(Unlocks, RecordsCanBeListedAndRead) {
    Scenario play(smallGame("level2"));
    play.lua("a = {} b = {} UM_GetUnlockables(99, 1, a) UM_GetUnlockablesByType(1, b)");
    EXPECT_EQ(play.value("a[1], a[2], a[3], b[1], b[2], b[32]"), "3,4,-1,5,6,-1");
    EXPECT_EQ(
        play.value("UM_GetRecordData(3, 0), UM_GetRecordData(3, 5), UM_GetRecordData(3, 6), UM_GetRecordData(99, 0)"),
        "99,22,0,0");
}

TEST(Score, IsCountsTimesPointsLessHarmonyAndNeverNegative) {
    Scenario play;
    play.lua("CfgSetStatValue(2, 15, 7) StatAdd(Player1, 2, 15, 100) StatAdd(Player1, 5, 4)");
    EXPECT_EQ(play.value("StatGetScore(Player1), StatGetTotal(Player1, 2)"), "650,700");
    EXPECT_EQ(play.lua("CfgSetStatTypeMax(0, 0, 9, 1000, 0, 0)").value("StatGetRank(Player1)"), "3");
    EXPECT_EQ(play.lua("StatAdd(Player1, 5, 4, 99)").value("StatGetScore(Player1)"), "0");
    play.lua("StatResetPlayer(Player1) CfgSetStatValue(0, 0, 2^32) StatAdd(Player1, 0, 0, 2^32)");
    EXPECT_EQ(play.value("StatGetScore(Player1)"), "9999999");
    EXPECT_EQ(play.lua("StatReset()").value("StatGetScore(Player1)"), "0");
}

TEST(ScriptData, OutlastsTheLevel) {
    Scenario play(smallGame("level2"));
    nextLevel(
        play.lua("SetLUASaveDataFloat(8, 1.5) SetLUASaveDataBool(5, 1) SetDifficulty(4) MenuLoadLevel('level3')"));
    EXPECT_EQ(play.value("GetLUASaveDataFloat(8), GetLUASaveDataBool(5), GetLUASaveDataBool(6), GetDifficulty()"),
              "1.5,1,null,4");
}

TEST(HuCreate, MakesPlayersAndOthersInTheirGangs) {
    Scenario play;
    play.lua("g = GangCreate(0, 'Crew') HuCreate('Boss', 22, {3, 4, 1}, 90, nil, 0, -1) "
             "HuCreate('Me', 3, {1, 1, 0}, 0, nil, 1, g)");
    const sim::World& world = play.game().world;
    const sim::Human& boss = world.humans[1];
    EXPECT_EQ(world.typeOf(boss).name, "kestrel_boss");
    EXPECT_EQ(world.gangs[boss.gang].name, "kestrel");
    EXPECT_NEAR(boss.position.z, 0, 0.05F);
    EXPECT_FLOAT_EQ(boss.heading, pi / 2);
    EXPECT_EQ(play.player().name, "Me");
    EXPECT_EQ(world.gangs[play.player().gang].name, "Crew");
    EXPECT_TRUE(sim::hostileTo(world, play.player().gang, sim::targetsGang));
}

TEST(MenuBindings, ACallThatCanDoNothingSaysWhy) {
    Scenario play;
    for (const auto& [code, complaint] : std::initializer_list<std::pair<const char*, const char*>>{
             {"HuCreate('x', 999, {0, 0, 0})", "no character type 999"},
             {"HuCreate('x', 1, {0, 0, 0}, 0, nil, 0, 300)", "no gang 300"},
             {"for i = 1, 70 do g = GangCreate() end assert(g == -1)", "already 64 gangs"},
             {"CfgLevelName(128)", "no row 128"},
             {"GetLevelId(0)", "no row 0"},
             {"CfgRumbleGame('Solo', 1)", "nobody could play 'Solo'"},
             {"CfgRumbleArena(5)", "level 5 is no arena"},
             {"UM_SetUnlockable(640)", "no unlockable 640"},
             {"StatAdd(Player1, 6, 0)", "no statistic 6, 0"},
             {"StatGetScore(12345)", "names no player"},
             {"SetLUASaveDataFloat(9, 1)", "no slot 9"},
             {"SetLUASaveDataBool(0, 1)", "no flag 0"},
             {"HUDLaunchMissionFailed('a') HUDLaunchMissionFailed('b')", "failed already"}}) {
        EXPECT_THAT(play.lua(code).takeLog(), testing::AllOf(HasSubstr(complaint), HasSubstr(":1:"))) << code;
    }
}

} // namespace
} // namespace stillwell::test
