// Random play for three minutes of game time, or for STILLWELL_SOAK_MINUTES.
#include "sim/random_pad.h"
#include "support/program.h"
#include "support/scenario.h"

#include <gmock/gmock.h>

#include <fstream>

namespace stillwell::test {
namespace {

constexpr std::int64_t stepsPerMinute = 60 * stepsPerSecond;

double residentMegabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * 4096 / (1 << 20);
}

std::string randomEdit(Random& random, const std::vector<std::string>& levels) {
    const std::string& level = levels[random.between(0, std::ssize(levels) - 1)];
    const int number = random.between(1, 3);
    const auto edits = std::to_array<std::string>({
        fmt::format("Dev.LoadLevel('{}', {})", level, number),
        fmt::format("for i = 1, {} do Dev.SpawnFighter('fighter', 3 + i) end", 2 * number),
        "Dev.SpawnObject('crate') Dev.SpawnObject('bat', 1)",
        "Dev.ClearFighters() Dev.ClearSpawned()",
        fmt::format("Dev.SetTunable('Follow camera/Leash far', {})", 5 + number),
        fmt::format("Kept = {{}} for i = 1, {}000 do Kept[i] = {{i .. 'x'}} end", number),
        fmt::format("HUDSetTutorialText('hint {0}') HUDSetObjective(0, 'goal {0}')", number),
    });
    return edits[random.between(0, std::ssize(edits) - 1)];
}

TEST(Soak, RandomPadsEditsLevelsAndRewindsLeaveAReplayThatVerifies) {
    const char* asked = std::getenv("STILLWELL_SOAK_MINUTES");
    const std::int64_t minutes = asked != nullptr ? std::stoi(asked) : 3;
    const ScratchFolder folder;
    Scenario play({.level = "sandbox:combat", .record = folder.path() / "soak.replay"});
    app::Runner& runner = play.runner();
    const std::vector<std::string> levels = play.game().content->levelNames();
    Random random;
    PadSamples pads;
    runner.readDevices = [&] {
        sim::fidget(pads[0], random);
        sim::fidget(pads[1], random);
        // START brings in the menus. L3 stays out, since with R3 it would hand the pad to the debug menu.
        pads[0].set(StartButton, random.between(1, 900) == 1);
        return pads;
    };

    for (std::int64_t minute = 1; minute <= minutes; ++minute) {
        while (play.game().stepCount < minute * stepsPerMinute) {
            play.step(random.between(1, 300)).takeSounds();
            const int choice = random.between(1, 20);
            if (choice <= 12) {
                play.command("lua " + randomEdit(random, levels)); // Some find no player, or no room.
            } else if (choice <= 15) {
                EXPECT_TRUE(
                    runner.rewinder().goBack(std::min<std::int64_t>(random.between(0, 400), play.game().stepCount)));
            }
            EXPECT_THAT(play.takeLog(), testing::Not(testing::HasSubstr("error: "))) << play.game().level.name;
        }
        if (minute % 10 == 0) {
            fmt::print("minute {}: {:.1f} MB resident, {:.1f} MB of it history\n", minute, residentMegabytes(),
                       static_cast<double>(runner.history().bytes()) / (1 << 20));
        }
    }
    ASSERT_TRUE(runner.finish());
    Scenario again({.replay = folder.path() / "soak.replay"});
    EXPECT_EQ(again.step(play.game().stepCount).command("hash"), play.command("hash"));
}

} // namespace
} // namespace stillwell::test
