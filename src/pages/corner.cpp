#include "pages/corner.h"

#include "net/session.h"
#include "pages/entities.h"
#include "timeline/history/rewinder.h"
#include "ui/gui_space.h"

namespace stillwell::pages {
namespace {

std::string frameStats(const Workbench& bench) {
    const int speed = bench.time.speed();
    return fmt::format("Frame {}, step {}{}{}", bench.frames, bench.game.stepCount,
                       speed == timeline::normalSpeed ? "" : fmt::format(", {}x", speed / 100.0),
                       bench.time.paused() ? ", paused" : "");
}

std::string fpsCounter(const Workbench& bench) {
    const Pacing& pacing = bench.pacing;
    if (!bench.realTime) {
        return "FPS: no real clock in test mode";
    }
    return fmt::format("{:.0f} fps, {:.1f} ms, {:.0f} steps/s", pacing.framesPerSecond,
                       pacing.framesPerSecond > 0 ? 1000 / pacing.framesPerSecond : 0, pacing.stepsPerSecond);
}

std::string coordinates(const sim::Human* player) {
    return player == nullptr
               ? "Coordinates: no player"
               : fmt::format("{}, heading {:.0f}°", pointText(player->position), toDegrees(player->heading));
}

void outline(DrawList& list, const Rect& rect, Color color) {
    for (const Rect& edge : {Rect{rect.x, rect.y, rect.width, 1}, Rect{rect.x, rect.bottom() - 1, rect.width, 1},
                             Rect{rect.x, rect.y, 1, rect.height}, Rect{rect.right() - 1, rect.y, 1, rect.height}}) {
        list.addRect(edge, color);
        list.addItem("debug", DrawItem::Kind::Quad, edge, color);
    }
}

} // namespace

Lines cornerLines(const Workbench& bench) {
    Lines lines;
    if (bench.extras.frameStats) {
        lines.push_back(frameStats(bench));
    }
    if (bench.extras.fpsCounter) {
        lines.push_back(fpsCounter(bench));
    }
    if (bench.extras.coordinates) {
        lines.push_back(coordinates(bench.player()));
    }
    if (const auto selection = bench.debugDraw.selection;
        bench.debugDraw.highlight && exists(bench.world(), selection)) {
        lines.push_back("Inspecting: " + titleWithDistance(bench.world(), selection));
    }
    if (bench.rewinder.rewinding()) {
        lines.push_back(fmt::format("Rewinding: step {}", bench.game.stepCount));
    }
    if (const net::Session& network = bench.network; network.state() == net::Session::State::Waiting) {
        lines.push_back(fmt::format("Hosting on port {}, join code {}", network.settings.port, network.settings.code));
    } else if (network.holdsStep() && network.state() != net::Session::State::Joined) {
        lines.push_back("Network: " + network.status());
    } else if (network.hostHasPaused()) {
        lines.emplace_back("The host has paused");
    }
    if (bench.frames < bench.noticeEnd) {
        lines.push_back(bench.notice);
    }
    return lines;
}

void drawGuides(const Extras& extras, DrawList& list) {
    if (extras.safeArea) {
        outline(list, {ui::guiOrigin.x, ui::guiOrigin.y, ui::pixelsPerGuiUnit.x, ui::pixelsPerGuiUnit.y},
                {80, 230, 100});
    }
    if (extras.logicalScreen) {
        outline(list, logicalScreen, {255, 80, 255});
    }
}

} // namespace stillwell::pages
