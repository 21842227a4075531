#pragma once

#include "app/debug/debug_menus.h"
#include "support/scenario.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace stillwell::test {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// A game with its debug menus, driven by path as a user's commands would.
class Pages : public Scenario {
public:
    using Scenario::Scenario;

    static app::Options in(std::string level) { return {.level = std::move(level), .headless = true}; }

    Pages& step(int frames = 1) { return static_cast<Pages&>(Scenario::step(frames)); }
    Pages& run(std::string_view path) { return must(fmt::format("do {}", path)); }
    Pages& set(std::string_view path, std::string_view to) { return must(fmt::format("set {} = {}", path, to)); }
    Pages& must(const std::string& line) {
        EXPECT_THAT(command(line), Not(StartsWith("error"))) << line;
        return *this;
    }
    std::string command(std::string_view line);
    /// A log's lines are joined.
    std::string get(std::string_view path);
    double number(std::string_view path) { return std::stod(get(path)); }
    devmenu::Lines list(std::string_view path, const char* field = "label");
    /// The paths of the items that this run has changed, and of the watches and logs that it has read.
    static std::set<std::string>& driven();

    /// Presses and releases each in turn.
    Pages& tap(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view button : buttons) {
            pad(fmt::format("tap {}", button)).step(2);
        }
        return *this;
    }

    pages::Workbench& bench() { return static_cast<app::DebugMenus&>(runner().debug()).bench(); }
    devmenu::Menu& menu() { return bench().menu; }
    [[nodiscard]] const sim::World& world() const { return game().world; }

    /// Calls `visit` with the path of every item under `path`, sealed or not.
    void forEachItem(const std::string& path, const std::function<void(const devmenu::Node&)>& visit);
};

} // namespace stillwell::test
