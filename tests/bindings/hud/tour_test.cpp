#include "hud_scenario.h"

#include <set>

namespace stillwell::test {
namespace {

TEST(HudTour, ShowsEveryPartThatNeedsNoPadAndThenOpensEveryScreen) {
    Scenario play({.scripts = {"examples/hud_tour.lua"}});
    std::set<std::string> seen;
    for (int second = 0; second < 150 && play.mode() == "gameplay"; ++second) {
        for (const ScreenItem& item : play.step(30).items("")) {
            seen.insert(item.part);
        }
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"panel", "tally", "radar", "blip", "objective", "announcement", "hint",
                                             "counter", "stopwatch", "scoreboard", "bar", "gauge", "chase", "arrow",
                                             "prompt", "letterbox", "fade", "credits", "armies"}));
    EXPECT_EQ(play.mode(), "pause");
    EXPECT_EQ(play.takeLog(), "");

    for (const auto& [stop, mode] : {std::pair{"mission failed", "mission-failed"},
                                     {"mission complete", "mission-complete"},
                                     {"mission select", "mission-select"},
                                     {"statistics", "statistics"},
                                     {"rumble set-up", "rumble-setup"},
                                     {"rumble result", "rumble-result"},
                                     {"game over", "armies-game-over"},
                                     {"profiles", "profile-manager"}}) {
        Scenario jump({.scripts = {"examples/hud_tour.lua"}});
        EXPECT_EQ(jump.lua(fmt::format("Tour.show('{}')", stop)).step(5).mode(), mode);
        EXPECT_EQ(jump.takeLog(), "");
    }
}

} // namespace
} // namespace stillwell::test
