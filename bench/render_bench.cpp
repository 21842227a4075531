// Drawing a brawl in the street. docs/rendering.md has the targets and the figures.
#include "content/builtin/characters.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/embedded.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/builtin/layout/bake/bake_memory.h"
#include "content/builtin/layout/layout.h"
#include "output/render/renderer.h"
#include "output/render/view_plan.h"
#include "sim/start.h"
#include "viewer/scene_reader.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iterator>

namespace stillwell {
namespace {

constexpr render::PixelSize frameSize{1280, 720};

/// Two steps in a row of a fight that is under way, seen from its edge so that everyone is in view.
struct Brawl {
    std::shared_ptr<const Level> level = content::loadLayout("street").value();
    sim::World world;
    viewer::Scene before;
    viewer::Scene after;
    viewer::Scene blended;

    explicit Brawl(int fighters)
        : world(sim::makeWorld(*level, content::builtinAnimations(), content::builtinCharacters(),
                               {.pose = sim::StartPose{{0, 14, 0}}, .brawl = fighters})
                    .value()) {
        for (int step = 0; step < 90; ++step) {
            sim::step(world, {});
        }
        read(before);
        sim::step(world, {});
    }

    void read(viewer::Scene& scene) const {
        viewer::readScene(world, level, content::builtinFigure, scene);
        scene.views = {{.eye = {0, -4.7F, 2.5F}, .target = {0, 0, 1.4F}}};
    }

    const viewer::Scene& scene() {
        read(after);
        viewer::blendScenes(before, after, 0.5F, blended);
        return blended;
    }
};

/// All of a frame's work that comes before the driver.
void planFrame(benchmark::State& state) {
    Brawl brawl(static_cast<int>(state.range(0)));
    const Scenery scenery = brawl.level->makeScenery();
    render::ViewPlan plan;
    for ([[maybe_unused]] auto iteration : state) {
        const viewer::Scene& scene = brawl.scene();
        plan.make(scene, scenery, scene.views.front(), render::viewArea(frameSize, 0, 1));
    }
    for (const render::FigureBatch& batch : plan.figures) {
        state.counters["figures_in_view"] += static_cast<double>(batch.instances.size());
    }
}
BENCHMARK(planFrame)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

/// A whole frame. The CPU column adds up the driver's threads, so it is the time on one core.
void drawFrame(benchmark::State& state, render::Quality quality) {
    Brawl brawl(static_cast<int>(state.range(0)));
    const auto surface = render::Surface::openOffscreen().value();
    render::Renderer renderer(*surface, quality);
    const auto draw = [&] {
        if (const auto begun = renderer.beginFrame(frameSize); !begun) {
            throw std::runtime_error(begun.error().message);
        }
        renderer.drawScene(brawl.scene());
        renderer.finish();
    };
    draw();
    for ([[maybe_unused]] auto iteration : state) {
        draw();
    }
    state.counters["draw_calls"] = renderer.drawCalls();
}
BENCHMARK_CAPTURE(drawFrame, fast, render::Quality::Fast)
    ->Arg(0)
    ->Arg(100)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawFrame, fine, render::Quality::Fine)
    ->Arg(100)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

void loadStreet(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(content::loadLayout("street"));
    }
}
BENCHMARK(loadStreet)->Unit(benchmark::kMillisecond);

/// Paid once, by the first frame that shows the level.
void makeStreetScenery(benchmark::State& state) {
    const auto level = content::loadLayout("street").value();
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(level->makeScenery());
    }
}
BENCHMARK(makeStreetScenery)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();

/// A save that changes the # in `edit`, from the text to the scenery. Target: 200 ms.
void remakeStreetSceneryAfterASave(benchmark::State& state, std::string_view edit) {
    const auto memory = std::make_shared<content::BakeMemory>();
    const auto save = [&](char digit) {
        std::string text = fmt::format("{}\n", content::embeddedFile("layouts/street.layout").value());
        std::ranges::replace_copy(edit, std::back_inserter(text), '#', digit);
        return content::parseLayout(text, "street.layout", {}, memory).value()->makeScenery();
    };
    save('0');
    for (int saves = 0; [[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(save(++saves % 2 == 0 ? '0' : '1'));
    }
}
BENCHMARK_CAPTURE(remakeStreetSceneryAfterASave, crateAndLamp, "box at=#,4,0 size=2,2,2\nlight at=#,8,3 range=8")
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(remakeStreetSceneryAfterASave, colours, "sun colour=0.#,0.1,0.2\nambient sky=0.#,0.3,0.4")
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(remakeStreetSceneryAfterASave, sunDirection, "sun direction=0.#,-0.3,-0.85")
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime();

} // namespace
} // namespace stillwell
