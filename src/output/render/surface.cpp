#include "output/render/surface.h"

#include <SDL.h>

namespace stillwell::render {

Result<std::unique_ptr<Surface>> Surface::openWindow(const WindowOptions& options) {
    SDL_SetHint(SDL_HINT_WINDOW_NO_ACTIVATION_WHEN_SHOWN, options.takesFocus ? "0" : "1");
    auto surface = open(options, true);
    if (surface) {
        (*surface)->setVsync(options.vsync);
    }
    return surface;
}

Result<std::unique_ptr<Surface>> Surface::openOffscreen() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    auto surface = open({.size = {16, 16}}, false);
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return surface;
}

Result<std::unique_ptr<Surface>> Surface::open(const WindowOptions& options, bool shown) {
    constexpr std::string_view displayRemedy = "set DISPLAY, or run without a window with --headless";
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return fail("cannot start SDL's video ({}); {}", SDL_GetError(), displayRemedy);
    }
    std::unique_ptr<Surface> surface(new Surface);
    // With no display SDL quietly picks its offscreen driver, whose window nobody could see or close.
    if (shown && SDL_GetCurrentVideoDriver() == std::string_view("offscreen") &&
        SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        return fail("there is no display to open a window on; {}", displayRemedy);
    }

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const Uint32 flags = shown ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
    surface->window_ = SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                        options.size.x, options.size.y, SDL_WINDOW_OPENGL | flags);
    if (surface->window_ != nullptr) {
        surface->context_ = SDL_GL_CreateContext(surface->window_);
    }
    if (surface->context_ == nullptr) {
        return fail("OpenGL 3.3 is not available ({}); install a graphics driver, or Mesa's software renderer "
                    "(libgl1-mesa-dri and libegl1 on Debian)",
                    SDL_GetError());
    }
    return surface;
}

Surface::~Surface() {
    if (context_ != nullptr) {
        SDL_GL_DeleteContext(context_);
    }
    if (window_ != nullptr) {
        SDL_DestroyWindow(window_);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

PixelSize Surface::pixelSize() const {
    PixelSize size{};
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return glm::max(size, 1);
}

void Surface::setVsync(bool on) {
    vsync_ = on;
    SDL_GL_SetSwapInterval(on ? 1 : 0);
}

void Surface::swap() {
    SDL_GL_SwapWindow(window_);
}

} // namespace stillwell::render
