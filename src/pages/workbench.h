#pragma once

#include "devmenu/pad/pad_menu.h"
#include "output/audio/mixer.h"
#include "pages/profiler.h"
#include "timeline/time_control.h"
#include "viewer/debug_draw.h"
#include "viewer/viewer.h"

namespace stillwell::net {
class Session;
}
namespace stillwell::timeline {
class Rewinder;
class Timeline;
} // namespace stillwell::timeline

namespace stillwell::pages {

using namespace devmenu;
using devmenu::Log;

/// What the pages are given of the program. It must all outlive them.
struct Rig {
    const game::Game& game;
    std::function<Result<lua::Values>(const game::Edit&)> apply;
    const bindings::BindingTable& bindings;
    std::string_view descriptions; ///< Of the bindings, a `Name: text` line each.
    Profiler& profiler;
    viewer::Viewer& viewer;
    timeline::TimeControl& time;
    const timeline::Timeline& history;
    timeline::Rewinder& rewinder;
    std::function<Result<>()> reloadSavedFiles;
    std::function<Result<std::filesystem::path>()> saveReplay;
    net::Session& network;
    audio::Mixer& mixer;
    std::string audioDevice;
    std::filesystem::path overridesFile;
    bool realTime = false; ///< Not in test mode.
};

/// The window's pacing. The program reads the first two and writes the rest.
struct Pacing {
    int fpsCap = 0;
    bool vsync = true;
    double framesPerSecond = 0; ///< Over the last half second.
    double stepsPerSecond = 0;
    Channel frameTime; ///< Milliseconds.
};

/// What is drawn over the game.
struct Extras {
    bool frameStats = false;
    bool fpsCounter = false;
    bool coordinates = false;
    bool safeArea = false;
    bool logicalScreen = false;
    bool pinnedWatches = true;
    float overlayScale = 0;   ///< 0 follows the window.
    float automaticScale = 1; ///< What the window comes to.
};

/// What is sampled all the time, so that a page opens on the last ten seconds of play.
struct Plots {
    Channel steps;
    Channel speed;
    Channel verticalSpeed;
    Channel cameraDistance;
    Channel voices;
    Channel heap;
    Channel ping;
    std::array<Channel, 4> sticks; ///< Left x and y, then right.
};

/// What the configuration scripts of this content will say, once the game runs them.
struct Foreseen {
    std::shared_ptr<const Content> content;
    game::Catalogue catalogue;
};

/// The state that the pages share, and their one way to change the game.
struct Workbench : Rig {
    explicit Workbench(Rig rig) : Rig(std::move(rig)) {}

    Menu menu;
    PadMenu padMenu{menu};
    viewer::DebugDraw debugDraw;
    Pacing pacing;
    Extras extras;
    Plots plots;
    Foreseen foreseen;
    Journal output; ///< The console's, with what scripts print.
    Journal news;   ///< Of replays and the network.
    int quickSlot = 0;
    PadSample port1; ///< Before the gate.
    std::int64_t frames = 0;
    std::string notice;
    std::int64_t noticeEnd = 0; ///< A frame.

    /// Calls a binding or a `Dev.` function between two steps.
    Result<lua::Values> call(std::string function, std::vector<game::PlainValue> arguments = {}) const;
    Result<> edit(std::string function, std::vector<game::PlainValue> arguments = {}) const;
    /// An edit whose first argument is player 1's handle.
    Result<> editPlayer(std::string function, std::vector<game::PlainValue> arguments = {}) const;
    /// Shows a line under the corner lines for three seconds.
    void notify(std::string text);

    [[nodiscard]] const sim::World& world() const { return game.world; }
    [[nodiscard]] const sim::Human* player() const { return game.world.playerHuman(0); }
};

inline double plain(sim::Handle handle) {
    return static_cast<std::uint32_t>(handle);
}
inline double plain(bool on) {
    return on ? 1 : 0;
}

/// "1.00, 2.50, 0.00"
std::string pointText(Vec3 point);
/// "3 fighters"
std::string counted(std::int64_t count, std::string_view noun);

} // namespace stillwell::pages
