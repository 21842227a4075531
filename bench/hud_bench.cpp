// Updating a full HUD and building its draw list. docs/hud.md has the targets and the figures.
#include "allocation_count.h"
#include "app/launch.h"
#include "app/script_api.h"
#include "game/hud/hud_feed.h"
#include "output/render/renderer.h"

#include <benchmark/benchmark.h>

namespace stillwell {
namespace {

/// Every part that a story level can show at once. The stopwatch runs, the arrow bobs and the dial turns.
constexpr std::string_view fullHudScript = R"(
    ForceShowPlayerHud(0, true)
    HUDSetNumIndicator(0, true, 2)
    for i = 1, 8 do
        local spot = AddFlag("spot", {7 * i - 30, 11 * i - 40, 0})
        HUDAddRadarMissionObjective(spot)
        HUDSetRadarItemTexture(spot, 28)
    end
    W_SetStopWatch(2000000000, 0) W_ShowStopWatch(true, "Time") W_StartStopWatch(true)
    for kind = 0, 4 do
        local panel = HUDGetNewPH(mod(kind, 4), "Counter")
        HUDSetPHValue(panel, 2, 6) HUDSetPHValue(panel, 1, 2, true, 0)
    end
    HUDEnableBar(3, true, {"Cleon", "Ajax", "Snow", "Rembrandt"}, 4)
    HUDEnableBar(2, true)
    HUDSetChaseHUDState_CREATE(0, "Catch him") HUDSetChaseHUDState_TIMEOUT(0, 1000000, false, "Catch him")
    HUDEnableTextProgress(true, {"Warriors", "Kestrels", "Furnace", "Night Shift", "Police", "Others"}, 6)
    HUDEnableInstArrow(true, 0.5, 0.5, 1)
    HUDSetAnnounceMsg(5, "<BIGFONT><SIZE 2>The Long Way Home")
    HUDSetTutorialText("Hold <L2> while you run to sprint, and press <T> to jump a gap or climb a <COLOR FFB700FF>fence")
    SetMsgHandlerEx(AddFlag("bell", {0, 0.5, 0}), 0, "Ring", "<T> Ring the bell")
)";

game::Game gameWithFullHud() {
    app::Launch launch = app::prepareLaunch({.level = "sandbox:street", .brawl = 16}).value();
    auto game = game::Game::begin(std::move(launch.start), std::move(launch.content), app::scriptApi()).value();
    game.apply(game::LuaEdit{std::string(fullHudScript)}).value();
    for (const sim::Human& human : game.world.humans) {
        game.apply(game::CallEdit{"HUDAddRadarHuman", {static_cast<double>(human.handle)}}).value();
    }
    game.world.playerHuman(0)->money = 120;
    game.world.players[0].flash = game.world.players[0].spray = 2;
    game.step({PadSample{}, unplugged});
    return game;
}

int drawCallsOf(const DrawList& list) {
    const auto surface = render::Surface::openOffscreen().value();
    render::Renderer renderer(*surface, render::Quality::Automatic);
    if (renderer.beginFrame({640, 480})) {
        renderer.drawList(list);
    }
    return renderer.drawCalls();
}

void fullHud(benchmark::State& state) {
    game::Game game = gameWithFullHud();
    ui::Canvas canvas;
    const auto frame = [&] {
        ++game.playedSteps;
        game::beginHudStep(game);
        game::finishHudStep(game);
        game.draw(canvas);
    };
    for (int warmUp = 0; warmUp < 10 * stepsPerSecond; ++warmUp) {
        frame();
    }
    std::size_t allocations = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const std::size_t before = allocationCount;
        frame();
        allocations += allocationCount - before;
    }
    state.counters["allocations"] = static_cast<double>(allocations);
    state.counters["items"] = static_cast<double>(canvas.list.items().size());
    state.counters["quads"] = static_cast<double>(canvas.list.quads().size() + canvas.list.underlay().size());
    state.counters["draw_calls"] = drawCallsOf(canvas.list);
}
BENCHMARK(fullHud)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace stillwell
