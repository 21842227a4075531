#pragma once

#include "game/game.h"
#include "sim/camera/free_camera.h"
#include "viewer/key_map.h"

namespace stillwell::viewer {

/// How the user is looking at the game.
class Viewer {
public:
    /// Flies a free camera from the level's first viewpoint.
    void startFreeCamera(const Level& level);
    /// Turns the free camera on where the view is now, or off.
    void setFreeCamera(bool on, const game::Game& game);
    /// While the free camera is on it takes pad 1, and the game gets a pad at rest. Cross goes to the next viewpoint.
    void takePads(PadSamples& samples, const Level& level);

    [[nodiscard]] const std::optional<sim::FreeCamera>& freeCamera() const { return freeCamera_; }
    /// The free camera's view, or else player 1's.
    [[nodiscard]] sim::CameraView mainView(const game::Game& game) const;

    bool hudWithin16By9 = false;                  ///< In a wider window, the HUD keeps to a 16:9 frame in its middle.
    std::string reloadError;                      ///< Why the last save was not taken, if it was not.
    std::vector<std::string_view> hiddenHudParts; ///< Literals, as the `screen` command names parts.
    KeyMap keys;

private:
    void goToViewpoint(const Level& level, std::size_t index);

    std::optional<sim::FreeCamera> freeCamera_;
    std::size_t viewpoint_ = 0;
    Pad pad_;
};

} // namespace stillwell::viewer
