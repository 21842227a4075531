#include "support/scenario.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace stillwell::test {

app::Options Scenario::yard() {
    return {.level = "sandbox:tests/support/yard.layout"};
}

Scenario::Scenario(app::Options options)
    : log_([this](std::string_view line) { logged_.append(line).push_back('\n'); }) {
    options.headless = true;
    options.commands = "-";
    auto opened = app::Runner::open(options, log_);
    if (!opened) {
        throw std::runtime_error(opened.error().message);
    }
    runner_ = std::move(*opened);
    runner_->onEffect = [this](const game::Effect& effect) {
        if (const auto* sound = std::get_if<game::PlaySound>(&effect)) {
            sounds_.push_back(sound->name);
        }
    };
}

Scenario::~Scenario() {
    EXPECT_EQ(logged_.find("error: "), std::string::npos) << logged_;
}

Scenario& Scenario::lua(std::string_view code) {
    return require(fmt::format("lua {}", code));
}

Scenario& Scenario::step(int frames) {
    return require(fmt::format("step {}", frames));
}

Scenario& Scenario::pad(std::string_view action) {
    return require(fmt::format("pad {}", action));
}

Scenario& Scenario::require(const std::string& line) {
    const auto answer = app::runCommand(*runner_, line);
    EXPECT_TRUE(answer) << line << "\n" << answer.error().message;
    return *this;
}

std::string Scenario::command(std::string_view line) {
    const auto answer = app::Json::parse(app::answerLine(app::runCommand(*runner_, line)));
    return answer["ok"] ? answer["value"].dump() : "error: " + answer["error"].get<std::string>();
}

std::string Scenario::value(std::string_view expression) {
    const std::string answer = command(fmt::format("lua ={}", expression));
    return answer.starts_with('[') ? answer.substr(1, answer.size() - 2) : answer;
}

std::vector<ScreenItem> Scenario::items(std::string_view part, std::string_view kind) {
    std::vector<ScreenItem> found;
    const app::Json screen = app::runCommand(*runner_, "screen").value();
    for (const app::Json& item : screen["items"]) {
        if ((part.empty() || item["part"] == part) && (kind.empty() || item["kind"] == kind)) {
            const app::Json& rect = item["rect"];
            const app::Json& color = item["color"];
            found.push_back({item["part"],
                             item["kind"],
                             {rect[0], rect[1], rect[2], rect[3]},
                             {color[0], color[1], color[2], color[3]},
                             item["text"]});
        }
    }
    return found;
}

std::string Scenario::textOf(std::string_view part) {
    std::string joined;
    for (const ScreenItem& item : items(part, "text")) {
        joined += (joined.empty() ? "" : " | ") + item.text;
    }
    return joined;
}

std::string Scenario::takeLog() {
    return std::exchange(logged_, {});
}

std::vector<std::string> Scenario::takeSounds() {
    return std::exchange(sounds_, {});
}

} // namespace stillwell::test
