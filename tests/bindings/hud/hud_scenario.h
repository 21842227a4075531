#pragma once

#include "sim/entities.h"
#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {

/// A Scenario among tests/support/props.layout's things, each of which is a Lua global.
class HudScenario : public Scenario {
public:
    HudScenario() : Scenario({.level = "sandbox:tests/support/props.layout"}) {
        for (const char* name : {"dummy", "mate", "prisoner", "saloon", "thug", "officer"}) {
            lua(fmt::format("{} = {}", name, static_cast<std::uint32_t>(sim::findNamed(game().world, name))));
        }
    }

    /// For setting a scene that no binding can.
    game::Game& edit() { return const_cast<game::Game&>(game()); }
    sim::Human& hero() { return *edit().world.playerHuman(0); }
    sim::Human& human(std::string_view name) {
        return *edit().world.find<sim::Human>(sim::findNamed(game().world, name));
    }

    std::size_t count(std::string_view part, std::string_view kind = {}) { return items(part, kind).size(); }
    /// Steps `frames` times. Each gives '#' if the part then lists more than `beyond` items of the kind, or else '.'.
    std::string blinks(int frames, std::string_view part, std::string_view kind, std::size_t beyond = 0) {
        std::string pattern;
        while (std::ssize(pattern) < frames) {
            pattern += step().items(part, kind).size() > beyond ? '#' : '.';
        }
        return pattern;
    }
    /// The interface's own sounds since the last call.
    std::vector<std::string> takeCues() {
        std::vector<std::string> sounds = takeSounds();
        std::erase_if(sounds, [](const std::string& name) { return !name.starts_with("interface/"); });
        return sounds;
    }
    /// The warning that the code gives, which must name its place.
    std::string warningOf(std::string_view code) {
        takeLog();
        std::string log = lua(code).takeLog();
        EXPECT_THAT(log, testing::StartsWith("warning: console:1: ")) << code;
        return log;
    }
};

inline Rect guiRect(const ScreenItem& item) {
    return item.rect.movedBy(-ui::guiOrigin).scaledBy(1.0F / ui::pixelsPerGuiUnit);
}

MATCHER_P2(isCentredAt, x, y, fmt::format("is centred at GUI {}, {}", x, y)) {
    const Vec2 centre = guiRect(arg).centre();
    *result_listener << "at " << centre.x << ", " << centre.y;
    return glm::distance(centre, Vec2(x, y)) < 0.002F;
}

} // namespace stillwell::test
