#pragma once

#include "app/commands/commands.h"
#include "app/runner.h"

#include <string>
#include <vector>

namespace stillwell::test {

/// An item of the `screen` command.
struct ScreenItem {
    std::string part;
    std::string kind;
    Rect rect;
    Color color;
    std::string text;
};

/// A headless game, driven through the program's own Runner and commands.
///
///     Scenario play;
///     play.lua("HUDSetTutorialText('now')").step();
///     EXPECT_EQ(play.textOf("hint"), "now");
///
/// A command that fails, or a script error that nobody took with `takeLog`, fails the test.
class Scenario {
public:
    /// Flat, open ground.
    static app::Options yard();

    explicit Scenario(app::Options options = yard());
    Scenario(const Scenario&) = delete;
    Scenario& operator=(const Scenario&) = delete;
    ~Scenario();

    Scenario& lua(std::string_view code);
    Scenario& step(int frames = 1);
    Scenario& pad(std::string_view action);
    /// The answer's value as JSON text, or "error: ...".
    std::string command(std::string_view line);
    /// The results of a Lua expression, as JSON text without the array's brackets.
    std::string value(std::string_view expression);

    [[nodiscard]] std::vector<ScreenItem> items(std::string_view part, std::string_view kind = {});
    /// The part's texts, joined by " | ".
    [[nodiscard]] std::string textOf(std::string_view part);
    [[nodiscard]] std::string mode() const { return std::string(game().modeName()); }
    /// What was logged or printed since the last call, a line each.
    std::string takeLog();
    /// The sounds asked for since the last call.
    std::vector<std::string> takeSounds();

    [[nodiscard]] const game::Game& game() const { return runner_->game(); }
    [[nodiscard]] const sim::Human& player() const { return *game().world.playerHuman(0); }
    app::Runner& runner() { return *runner_; }

private:
    Scenario& require(const std::string& line);

    std::string logged_;
    std::vector<std::string> sounds_;
    Log log_;
    std::unique_ptr<app::Runner> runner_;
};

} // namespace stillwell::test
