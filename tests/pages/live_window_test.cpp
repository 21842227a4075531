// SDL's virtual pad exists only inside its process, so this program runs the game's window itself, under Xvfb.
#include "app/window_loop.h"
#include "pages/page_test.h"
#include "support/program.h"
#include "support/virtual_controller.h"

#include <imgui.h>

#include <deque>

namespace stillwell::test {
namespace {

/// The real window loop, with a list of things to do and to wait for between its frames.
class LiveWindow final : app::CommandSource {
public:
    LiveWindow() {
        const app::Options options{.level = Scenario::yard().level, .size = {640, 480}, .fpsCap = 30, .noAudio = true};
        runner_ = app::Runner::open(options, log_).value();
    }

    void then(std::function<void()> act) {
        until("", [act = std::move(act)] {
            act();
            return true;
        });
    }
    void until(std::string what, std::function<bool()> done) { stages_.emplace_back(std::move(what), std::move(done)); }
    void frames(int count) {
        until("frames", [count]() mutable { return --count < 0; });
    }
    void xdotool(const std::string& arguments) {
        then([arguments] { EXPECT_EQ(std::system(("xdotool " + arguments).c_str()), 0); });
        frames(3);
    }
    void tap(const std::vector<SDL_GameControllerButton>& buttons) {
        for (const Uint8 down : {1, 0}) {
            then([this, buttons, down] { pad->hold(buttons, down); });
            frames(2);
        }
    }
    void play() {
        auto display = app::Display::openWindow({.size = runner_->options().size}).value();
        EXPECT_TRUE(app::runInWindow(*runner_, std::move(display), this, log_));
    }

    app::Runner& runner() { return *runner_; }
    pages::Workbench& bench() { return static_cast<app::DebugMenus&>(runner_->debug()).bench(); }
    double number(std::string_view path) { return std::get<double>(bench().menu.get(path).value()); }

    std::optional<VirtualController> pad;

private:
    void answerAll(app::Runner& /*runner*/) override {}
    void answerWaiting(app::Runner& runner) override {
        constexpr int patience = 300; // Frames.
        for (; !stages_.empty() && stages_.front().second(); waited_ = 0) {
            stages_.pop_front();
        }
        if (stages_.empty() || ++waited_ > patience) {
            EXPECT_TRUE(stages_.empty()) << "never saw: " << stages_.front().first;
            pad.reset();
            runner.quit();
        }
    }

    Log log_;
    std::unique_ptr<app::Runner> runner_;
    std::deque<std::pair<std::string, std::function<bool()>>> stages_;
    int waited_ = 0;
};

void driveThePadMenuUnderTheOverlay(LiveWindow& window) {
    pages::Workbench& bench = window.bench();
    window.xdotool("key F1 mousemove --window $(xdotool search --name Stillwell) 40 15");
    window.xdotool("click 1");
    window.until("the search box takes the keyboard", [] { return ImGui::GetIO().WantTextInput; });
    window.then([&] { SDL_JoystickSetVirtualAxis(window.pad->joystick, SDL_CONTROLLER_AXIS_LEFTY, SDL_MIN_SINT16); });
    window.until("the pad moves the player meanwhile", [&] { return bench.player()->speed() > 7; });
    window.then([&] { SDL_JoystickSetVirtualAxis(window.pad->joystick, SDL_CONTROLLER_AXIS_LEFTY, 0); });
    window.tap({SDL_CONTROLLER_BUTTON_LEFTSTICK, SDL_CONTROLLER_BUTTON_RIGHTSTICK});
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X}) {
        window.tap({button});
    }
    window.until("the pad pauses and pins", [&] { return bench.time.paused() && bench.menu.pins().size() == 1; });
    window.then([&] {
        DrawList list;
        window.runner().debug().addToList(list, {640, 480});
        EXPECT_GT(list.items().front().rect.y, 60) << "the bar, which has three rows here, covers the title";
    });
    window.xdotool("key Escape");
    window.xdotool("key F1");
    window.tap({SDL_CONTROLLER_BUTTON_A});
    window.tap({SDL_CONTROLLER_BUTTON_B});
    window.tap({SDL_CONTROLLER_BUTTON_B});
    window.until("the pad resumes and closes", [&] { return !bench.time.paused() && !bench.padMenu.isOpen(); });
}

void driveThePacing(LiveWindow& window) {
    devmenu::Menu& menu = window.bench().menu;
    for (const bool on : {false, true}) {
        window.then([&menu, on] { EXPECT_TRUE(menu.set("Display/Vsync", on)); });
        window.until("vsync", [&window, on] { return window.runner().display()->surface().vsync() == on; });
    }
    window.then([&] { EXPECT_TRUE(menu.set("Display/FPS cap", 5.0)); });
    window.frames(3);
    window.until("a frame at the cap", [&] { return window.number("Time/Frame time") > 190; });
    window.then([&] {
        EXPECT_TRUE(menu.reset("Display/FPS cap"));
        EXPECT_EQ(devmenu::shown(menu.find("Display/FPS cap").value()->item), "uncapped");
    });
    for (const std::string zone : {"Draw scene", "Draw 2D", "Draw overlay"}) {
        window.until(zone, [&window, zone] { return window.number("Performance/" + zone) > 0; });
    }
}

TEST(LiveWindowTest, AVirtualPadDrivesThePadMenuUnderTheOverlayAndPacingIsLive) {
    if (std::getenv("STILLWELL_TEST_DISPLAY") == nullptr) {
        const ScratchFolder folder;
        const auto run = runShell(
            folder, "STILLWELL_TEST_DISPLAY=1 xvfb-run --auto-servernum pages_tests --gtest_filter=LiveWindowTest.*");
        EXPECT_NE(run.out.find("[  PASSED  ] 1 test"), std::string::npos) << run.out << run.err;
        EXPECT_EQ(run.status, 0);
        return;
    }
    LiveWindow window;
    window.xdotool("search --sync --name Stillwell windowfocus --sync");
    window.then([&] { window.pad.emplace(1); });
    window.frames(2);
    driveThePadMenuUnderTheOverlay(window);
    driveThePacing(window);
    window.play();
}

} // namespace
} // namespace stillwell::test
