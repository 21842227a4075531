#pragma once

#include "base/geometry.h"
#include "base/result.h"

#include <memory>
#include <string>

struct SDL_Window;

namespace stillwell::render {

/// Width and height.
using PixelSize = glm::ivec2;

struct WindowOptions {
    std::string title = "Stillwell";
    PixelSize size{960, 720};
    bool vsync = true;
    bool takesFocus = true;
};

/// Owns SDL's video system and an OpenGL 3.3 core context, current on the thread that made it.
/// Make one at a time, and destroy it after its Renderer. It installs no signal handlers.
class Surface {
public:
    /// A resizable window.
    static Result<std::unique_ptr<Surface>> openWindow(const WindowOptions& options);
    /// Needs no display.
    static Result<std::unique_ptr<Surface>> openOffscreen();

    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    ~Surface();

    /// The window's present size in real pixels.
    [[nodiscard]] PixelSize pixelSize() const;
    void setVsync(bool on);
    /// As last asked for. A driver may have its own way.
    [[nodiscard]] bool vsync() const { return vsync_; }
    /// Shows what `Renderer::present` put into the window.
    void swap();

    [[nodiscard]] SDL_Window* window() const { return window_; }
    [[nodiscard]] void* context() const { return context_; }

private:
    Surface() = default;
    static Result<std::unique_ptr<Surface>> open(const WindowOptions& options, bool shown);

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool vsync_ = false;
};

} // namespace stillwell::render
