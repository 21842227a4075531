#pragma once

#include "support/scenario.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace stillwell::test {

/// The yard, with `P` the player at the origin facing +y, a gang `Foes` at war with his, and some Lua helpers:
/// `Foe(x, y)` and `Pal(x, y)` make an AI, `Dummy(x, y)` a foe who stands and takes it, and `Spot(x, y)` a flag.
/// `Note` is a callback that keeps its last arguments in `Noted`, and counts its calls in `Notes`.
class Stage : public Scenario {
public:
    explicit Stage(std::string_view code = "", app::Options options = yard()) : Scenario(std::move(options)) {
        lua("P = HuGetPlayer(0) Foes = GangCreate(7, 'foes') GangMakeEnemies(0, Foes) Notes = 0 Flat = {0, 0, 0, 1} "
            "function Foe(x, y, type) return HuCreate('foe', type or 11, {x, y, 0}, 180, nil, 0, Foes) end "
            "function Pal(x, y) return HuCreate('pal', 3, {x, y, 0}, 0, nil, 0, 0) end "
            "function Dummy(x, y) local h = Foe(x, y) BrSuspend(h) return h end "
            "function Spot(x, y, heading, kind) return AddFlag('spot', {x, y, 0}, heading, kind) end "
            "function Near(h, x, y, r) local p = GetPosition(h) return (p.x - x)^2 + (p.y - y)^2 < (r or 1)^2 end "
            "function Note(...) Noted = arg Notes = Notes + 1 end");
        run(code);
    }

    Stage& run(std::string_view code, int steps = 0) {
        if (!code.empty()) {
            lua(code);
        }
        return wait(steps);
    }
    Stage& wait(int steps) {
        if (steps > 0) {
            step(steps);
        }
        return *this;
    }
    Stage& input(std::string_view action, int steps) {
        pad(action);
        return wait(steps);
    }

    [[nodiscard]] testing::AssertionResult holds(std::string_view condition) {
        const std::string answer = value(fmt::format("not not ({})", condition));
        return answer == "1" ? testing::AssertionSuccess() : testing::AssertionFailure() << answer << "\n" << takeLog();
    }
    /// Steps until the condition holds.
    [[nodiscard]] testing::AssertionResult comes(std::string_view condition, int most = 300) {
        for (int steps = 0; steps < most && value(fmt::format("not not ({})", condition)) != "1"; steps += 2) {
            step(2);
        }
        return holds(condition);
    }
    [[nodiscard]] double number(std::string_view expression) { return std::stod(value(expression)); }
    [[nodiscard]] sim::Handle handle(std::string_view name) {
        return sim::Handle{static_cast<std::uint32_t>(number(name))};
    }
    [[nodiscard]] const sim::Human& human(std::string_view name) {
        return *game().world.find<sim::Human>(handle(name));
    }
    [[nodiscard]] int lost(std::string_view name) { return human(name).maxHealth - human(name).health; }
    [[nodiscard]] const sim::Player& pockets() const { return game().world.players[0]; }
    [[nodiscard]] sim::CameraView view() const { return pockets().view(); }

    /// Whether he is in that state at any of the next steps.
    template <typename State>
    [[nodiscard]] bool enters(std::string_view name, int steps) {
        const sim::Handle who = handle(name);
        while (steps-- > 0 && !step().game().world.find<sim::Human>(who)->is<State>()) {
        }
        return steps >= 0;
    }
};

} // namespace stillwell::test
