#include "support/program.h"
#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(LuaCommand, EveryValueBecomesValidJson) {
    const std::vector<std::pair<std::string, std::string>> values{
        {"1, -0.5, 1e300, 'a\\n', nil", R"(1,-0.5,1e+300,"a\n",null)"},
        {"0/0, 1/0, print", R"(null,null,"<function>")"},
        {"{}, {1, {2}}, {[2] = 'b', [1] = 'a'}", R"([],[1,[2]],["a","b"])"},
        {"{1; x = 2}, {[2] = 1}, {[1] = 1, ['1'] = 2}", R"({"1":1,"x":2},{"2":1},{"1":2,"[1]":1})"},
        {"loop, {shared, shared}", R"({"self":"<cycle>"},[[1],[1]])"},
        {"'caf\\233'", "\"caf\xEF\xBF\xBD\""},
        {"GetPosition(Player1)", R"({"x":0.0,"y":0.0,"z":0.0,"w":1.0})"},
    };
    Scenario play;
    play.lua("loop = {} loop.self = loop shared = {1}");
    for (const auto& [expression, json] : values) {
        EXPECT_EQ(play.value(expression), json);
    }
}

TEST(LuaCommand, AnAnswerThatUnfoldsWithoutEndIsRefused) {
    Scenario play;
    play.lua("t = {strrep('x', 100000)} for i = 1, 60 do t = {t, t} end");
    EXPECT_THAT(play.value("t"), HasSubstr("over 64 MB"));
}

TEST(Commands, WorldGivesMetresDegreesAndPlayerOneFirst) {
    app::Options options = Scenario::yard();
    options.spawn = "corner";
    EXPECT_THAT(Scenario(options).step(2).command("world"),
                testing::ContainsRegex(
                    R"(^\{"step":2,"humans":\[\{"handle":[0-9]+,"role":"player","position":\[20.0,20.0,0.0\],)"
                    R"("heading":90.0,"speed":0.0,"health":900\}\],"camera":\{"eye":\[24\.)"));
}

TEST(Commands, EachLineGetsOneAnswerAndAFailureGivesStatusOne) {
    const ScratchFolder folder;
    folder.write("run.txt",
                 "\xEF\xBB\xBF# note\r\n\r\n  STEP 2\r\nhop\r\nlua print('said') return 1\r\nstep -1\r\nstep");
    const auto run = runShell(folder, "stillwell --headless --play-level sandbox --commands run.txt");
    EXPECT_EQ(run.out, R"({"ok":true,"value":2}
{"ok":false,"error":"there is no command 'hop'; help lists them"}
{"ok":true,"value":[1]}
{"ok":false,"error":"'-1' is not a number of frames; try: step 30"}
{"ok":true,"value":3}
)");
    EXPECT_THAT(run.err, HasSubstr("run.txt:4: there is no command"));
    EXPECT_THAT(run.err, HasSubstr("said\n"));
    EXPECT_EQ(run.status, 1);
}

TEST(Commands, AnAnswerComesBeforeTheNextLineIsRead) {
    const auto run = runShell(ScratchFolder(), R"(
        coproc stillwell --headless --play-level sandbox --commands -
        pid=$COPROC_PID
        echo step 5 >&"${COPROC[1]}"; read -r answer <&"${COPROC[0]}"; echo "$answer"
        kill -TERM $pid; wait $pid)");
    EXPECT_EQ(run.out, "{\"ok\":true,\"value\":5}\n");
    EXPECT_EQ(run.status, 0);
}

TEST(Commands, AClosedStandardOutputEndsTheRunCleanly) {
    const auto run =
        runShell(ScratchFolder(),
                 "yes step | stillwell --headless --play-level sandbox --commands - | head -1; exit ${PIPESTATUS[1]}");
    EXPECT_EQ(run.status, 0) << run.err;
}

TEST(Commands, ScreenListsNothingThatIsOutOfSight) {
    Scenario play;
    play.lua("HUDEnableInstArrow(true, 5, 5, 0) HUDSetAnnounceMsg(5, '<SIZE 0>ghost')").step();
    EXPECT_EQ(play.items("arrow").size() + play.items("announcement").size(), 0U);
}

TEST(Commands, DroppingAnAiWhereThereIsNoneOnlyWarns) {
    Scenario play;
    EXPECT_THAT(play.pad("drop-ai").takeLog(), HasSubstr("no AI human of another gang"));
}

} // namespace
} // namespace stillwell::test
