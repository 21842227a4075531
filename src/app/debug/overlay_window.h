#pragma once

#include "devmenu/overlay/overlay.h"
#include "output/render/surface.h"

union SDL_Event;
struct ImGuiContext;

namespace stillwell::app {

/// Hosts the developer overlay: a Dear ImGui context on a surface, made the first time that it is shown.
/// Destroy it before the surface.
class OverlayWindow {
public:
    /// In test mode it reads no clock, and without a window no mouse.
    OverlayWindow(devmenu::Menu& menu, bool realTime) : overlay_(menu), realTime_(realTime) {}
    OverlayWindow(const OverlayWindow&) = delete;
    OverlayWindow& operator=(const OverlayWindow&) = delete;
    ~OverlayWindow();

    [[nodiscard]] bool shown() const { return shown_; }
    void setShown(bool shown);
    [[nodiscard]] devmenu::Overlay& overlay() { return overlay_; }

    /// Whether a text box has the keyboard.
    [[nodiscard]] bool typing() const;
    /// How much of the top of the picture its bar covers.
    [[nodiscard]] float barPixels() const;
    /// True if the event is the overlay's alone.
    bool takeEvent(const SDL_Event& event);
    void draw(render::Surface& surface, glm::ivec2 size);

private:
    void start(render::Surface& surface);
    void runFrames(int count);

    devmenu::Overlay overlay_;
    bool realTime_;
    bool shown_ = false;
    bool onScreen_ = false; ///< The surface is a window that takes events.
    ImGuiContext* context_ = nullptr;
    glm::ivec2 size_{};
};

} // namespace stillwell::app
