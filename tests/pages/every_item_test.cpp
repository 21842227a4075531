// After a whole run, fails for each item that no test changed or, if it is a watch or a log, read through `Pages`.
#include "pages/page_test.h"

#include <fmt/format.h>

namespace stillwell::test {
namespace {

/// Paths that begin like these are tested, but not one by one under these very names.
constexpr auto testedOtherwise = std::to_array<std::string_view>({
    "Natives/",                  // Every binding is called, and each kind of editor is used.
    "Animation player/Generic/", // The same clips as Player's, which are all played.
    "Entity inspector/Choose/",  // Named after the things in the level.
    "Player/Teleport to a place/",
    "Performance/Draw ", // These need a window: live_window_test.cpp.
});

class EveryItemIsDriven final : public testing::Environment {
    void TearDown() override {
        const testing::UnitTest& run = *testing::UnitTest::GetInstance();
        if (run.test_to_run_count() < run.total_test_count()) {
            return;
        }
        Pages play(Pages::in("sandbox:combat"));
        play.menu().activate("AI fighters/Spawn fighters").value();
        play.bench().debugDraw.selection = play.world().humans.back().handle;
        play.menu().refresh();
        devmenu::Lines missed;
        play.forEachItem("", [&](const devmenu::Node& node) {
            const auto covers = [&](std::string_view start) { return node.path.starts_with(start); };
            if (node.submenu() == nullptr && !Pages::driven().contains(node.path) &&
                std::ranges::none_of(testedOtherwise, covers)) {
                missed.push_back(node.path);
            }
        });
        EXPECT_TRUE(missed.empty()) << fmt::format("No test in tests/pages drives:\n{}", fmt::join(missed, "\n"));
    }
};

[[maybe_unused]] const auto* const everyItemIsDriven = testing::AddGlobalTestEnvironment(new EveryItemIsDriven);

} // namespace
} // namespace stillwell::test
