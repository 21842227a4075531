#include "app/debug/overlay_window.h"

#include "base/game_time.h"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

namespace stillwell::app {
namespace {

/// Windows find their size, and the keyboard its text box, over this many frames.
constexpr int framesToSettle = 3;

} // namespace

OverlayWindow::~OverlayWindow() {
    if (context_ != nullptr) {
        ImGui_ImplOpenGL3_Shutdown();
        if (onScreen_) {
            ImGui_ImplSDL2_Shutdown();
        }
        ImGui::DestroyContext(context_);
    }
}

void OverlayWindow::setShown(bool shown) {
    shown_ = shown;
    if (shown && onScreen_) {
        SDL_SetRelativeMouseMode(SDL_FALSE);
    }
}

bool OverlayWindow::typing() const {
    return shown_ && context_ != nullptr && ImGui::GetIO().WantTextInput;
}

float OverlayWindow::barPixels() const {
    // On a dense display ImGui counts in points.
    return shown_ && context_ != nullptr ? std::ceil(overlay_.barHeight() * ImGui::GetIO().DisplayFramebufferScale.y)
                                         : 0;
}

bool OverlayWindow::takeEvent(const SDL_Event& event) {
    // A release goes to both, so that neither is left with a key held.
    if (!onScreen_ || (!shown_ && event.type != SDL_KEYUP)) {
        return false;
    }
    const bool isKey = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    const bool isMouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    const bool escapeOverWindow =
        isKey && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE && ImGui::GetIO().WantCaptureMouse;
    const bool taken = isMouse || (event.type == SDL_KEYDOWN && (typing() || escapeOverWindow));

    ImGui_ImplSDL2_ProcessEvent(&event);
#if IMGUI_VERSION_NUM < 18700
    // These versions queue nothing: they see the modifiers as they are now, and mix all the keys of a slow frame.
    if (isKey) {
        ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
    }
#endif
    // Who gets the next event depends on what this one does, so it is played through at once, undrawn.
    if (shown_ && (isKey || event.type == SDL_TEXTINPUT || event.type == SDL_MOUSEBUTTONDOWN ||
                   event.type == SDL_MOUSEBUTTONUP)) {
        runFrames(framesToSettle);
    }
    return taken;
}

void OverlayWindow::draw(render::Surface& surface, glm::ivec2 size) {
    if (!shown_) {
        return;
    }
    const bool first = context_ == nullptr;
    if (first) {
        start(surface);
    }
    size_ = size;
    runFrames(first || !realTime_ ? framesToSettle : 1);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void OverlayWindow::start(render::Surface& surface) {
    context_ = ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    onScreen_ = (SDL_GetWindowFlags(surface.window()) & SDL_WINDOW_HIDDEN) == 0;
    if (onScreen_) {
        ImGui_ImplSDL2_InitForOpenGL(surface.window(), surface.context());
        SDL_SetRelativeMouseMode(SDL_FALSE);
    }
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

void OverlayWindow::runFrames(int count) {
    ImGuiIO& io = ImGui::GetIO();
    for (int frame = 0; frame < count; ++frame) {
        io.DisplaySize = ImVec2(static_cast<float>(size_.x), static_cast<float>(size_.y));
        if (onScreen_) {
            ImGui_ImplSDL2_NewFrame();
        }
        io.DeltaTime = realTime_ ? io.DeltaTime : stepSeconds;
        if (overlay_.prepare(io.DisplaySize.y)) {
            ImGui_ImplOpenGL3_DestroyDeviceObjects(); // The next call makes them again, with the new fonts.
        }
        ImGui_ImplOpenGL3_NewFrame();
        ImGui::NewFrame();
        overlay_.draw();
        ImGui::Render();
    }
}

} // namespace stillwell::app
