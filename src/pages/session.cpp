#include "pages/session.h"

#include "net/session.h"
#include "pages/corner.h"
#include "pages/game_tunables.h"
#include "pages/pages.h"

namespace stillwell::pages {

Session::Session(Rig rig) : bench_(std::move(rig)), seen_{.levelLoads = bench_.game.level.loads} {
    Menu& menu = bench_.menu;
    registrations_.push_back(menu.add("", timePage(bench_)));

    tunables_.emplace(menu, bench_.overridesFile);
    const auto set = [this](std::string_view path, double value) {
        return bench_.edit("Dev.SetTunable", {std::string(path), value});
    };
    std::ranges::move(addGameTunables(*tunables_, bench_.world().tunables, set), std::back_inserter(registrations_));

    for (const auto makePage :
         {nativesPage, consolePage, cheatsPage,   levelsPage,    missionsPage, moviesPage,     playerPage,
          cameraPage,  spawnerPage, fightersPage, animationPage, hudPage,      debugDrawPage,  inspectorPage,
          displayPage, audioPage,   networkPage,  inputPage,     scriptsPage,  performancePage}) {
        registrations_.push_back(menu.add("", makePage(bench_)));
    }
    registrations_.push_back(menu.addItems("", [this](Page& root) { addModPages(bench_, root); }));
}

void Session::beforeStep(PadSample& pad) {
    ++bench_.frames;
    bench_.port1 = pad;
    bench_.menu.step();
    if (bench_.realTime) {
        bench_.padMenu.setStepRate(stepsPerSecond * std::max(bench_.time.speed(), timeline::normalSpeed) /
                                   timeline::normalSpeed);
    }
    pad = bench_.padMenu.step(pad);
    if (const Result<> applied = settle(); !applied) {
        bench_.notify(applied.error().message);
    }
}

void Session::afterStep(bool ran) {
    const PadSample& pad = bench_.port1;
    const auto reading = [](const Stick& stick) { return stick == Stick{} ? Vec2(0) : stick.value(); };
    const Vec4 sticks(reading(pad.left), reading(pad.right));
    for (int axis = 0; axis < Vec4::length(); ++axis) {
        bench_.plots.sticks[axis].push(sticks[axis]);
    }
    bench_.plots.steps.push(ran ? 1 : 0);
    bench_.plots.ping.push(bench_.network.ping());
    bench_.profiler.endFrame();
    if (ran) {
        sampleGame();
    }
}

void Session::sampleGame() {
    const game::Game& game = bench_.game;
    const sim::Human* player = bench_.player();
    const sim::FollowCamera& camera = game.world.players[0].camera;
    Plots& plots = bench_.plots;
    plots.speed.push(player != nullptr ? player->speed() : 0);
    plots.verticalSpeed.push(player != nullptr ? player->velocity.z : 0);
    plots.cameraDistance.push(glm::distance(camera.eye, camera.lookAt));
    plots.voices.push(static_cast<float>(bench_.mixer.voiceCount()));
    plots.heap.push(static_cast<float>(game.script.lua.memoryUsed()) / 1024);

    bench_.profiler.hudSetters.afterStep(game);

    followCircumstances();
}

void Session::followCircumstances() {
    const game::Game& game = bench_.game;
    const sim::Human* player = bench_.player();
    const Circumstances now{game.level.loads, player != nullptr, game.script.modItems.size()};
    if (now != seen_) {
        // Handles start again in each level, so the selection would name something else.
        if (now.levelLoads != seen_.levelLoads) {
            bench_.debugDraw.selection = sim::Handle::None;
        }
        seen_ = now;
        bench_.menu.refresh();
    }
}

void Session::noteJump() {
    bench_.profiler.hudSetters.noteJump(bench_.game);
    followCircumstances();
    bench_.menu.refresh();
}

void Session::notify(const std::string& text) {
    bench_.news.print(text);
    bench_.notify(text);
}

void Session::note(const game::Effect& effect) {
    if (const auto* line = std::get_if<game::LogLine>(&effect)) {
        bench_.output.print(line->text);
    }
}

void Session::draw(DrawList& list, glm::ivec2 size, float coveredTop) {
    Screen screen(size.x, size.y, visibleArea(size.x, size.y));
    screen.coveredTop = coveredTop;
    drawGuides(bench_.extras, list);
    const bool watchesShown = bench_.extras.pinnedWatches && !bench_.padMenu.isOpen();
    view_.drawCorner(cornerLines(bench_), watchesShown ? &bench_.menu : nullptr, list, screen);
    view_.draw(bench_.padMenu, list, screen);
}

} // namespace stillwell::pages
