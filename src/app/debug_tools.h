#pragma once

#include "app/commands/commands.h"
#include "app/options.h"
#include "base/log.h"
#include "game/game.h"

#include <glm/vec2.hpp>

union SDL_Event;

namespace stillwell::viewer {
struct Scene;
}
namespace stillwell::render {
class Surface;
}

namespace stillwell::app {

class CommandSource;
class FramePacer;

/// Every place at which the debug menus meet the program. This class does nothing at any of them, and is all that a
/// build without the menus has (no_debug/). The menus are its subclass in debug/.
class DebugTools {
public:
    static std::unique_ptr<DebugTools> make(Log& log);
    virtual ~DebugTools() = default;

    /// For the game, from its beginning.
    virtual game::Probe* probe() { return nullptr; }
    /// Once the game has begun. The runner owns these tools.
    virtual void attach(Runner& /*runner*/) {}

    /// For each step that falls due. It may take buttons out of port 1.
    virtual void beforeStep(PadSample& /*pad*/) {}
    virtual void afterStep(bool /*ran*/) {}
    virtual void note(const game::Effect& /*effect*/) {}
    /// The game has been rewound, or replaced by another.
    virtual void noteJump() {}
    /// News of the program's own, about a replay or the network.
    virtual void notify(const std::string& /*text*/) {}

    /// Once a frame in a window, before its events.
    virtual void beginFrame(FramePacer& /*pacer*/, render::Surface& /*window*/) {}
    /// True if the event is not for the game.
    virtual bool takeEvent(const SDL_Event& /*event*/) { return false; }

    virtual void addToScene(viewer::Scene& /*scene*/) {}
    virtual void addToList(DrawList& /*list*/, glm::ivec2 /*size*/) {}
    /// Last in a frame, with OpenGL.
    virtual void drawOverlay(render::Surface& /*surface*/, glm::ivec2 /*size*/) {}

    /// A line of help for each command that `runCommand` adds.
    [[nodiscard]] virtual std::vector<std::string> commandHelp() const { return {}; }
    /// Sets `answer` and returns true, if the command is one of those.
    virtual bool runCommand(std::string_view /*name*/, std::string_view /*argument*/, Result<Json>& /*answer*/) {
        return false;
    }
    /// A prompt on the terminal, or null. These tools keep it.
    virtual CommandSource* openTerminal() { return nullptr; }

    /// At the end of a run.
    virtual void finish() {}
};

/// What a game starts with: the defaults, and the overrides file of `--tunables` or of the config folder.
Result<sim::Tunables> startingTunables(const Options& options, Log& log);

} // namespace stillwell::app
