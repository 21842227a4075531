#include "host.h"

#include <base/files.h>

#include <backends/imgui_impl_opengl2.h>
#include <epoxy/gl.h>
#include <imgui.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <cstdlib>

using namespace stillwell;

Host::Host(int argc, char** argv) : framesLeft_(argc > 1 ? std::atol(argv[1]) : -1), picture_(argc > 2 ? argv[2] : "") {
    SDL_Init(SDL_INIT_VIDEO);
    window_ = SDL_CreateWindow("Bouncing ball", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width_, height_,
                               SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    context_ = SDL_GL_CreateContext(window_);
    if (context_ == nullptr) {
        fmt::print(stderr, "cannot open a window: {}\n", SDL_GetError());
        std::exit(1);
    }
    SDL_GL_SetSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window_, context_);
    ImGui_ImplOpenGL2_Init();
}

Host::~Host() {
    ImGui_ImplOpenGL2_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    SDL_GL_DeleteContext(context_);
    SDL_Quit();
}

bool Host::beginFrame(bool fontsChanged) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        ImGui_ImplSDL2_ProcessEvent(&event);
        framesLeft_ = event.type == SDL_QUIT ? 0 : framesLeft_;
    }
    if (framesLeft_-- == 0) {
        return false;
    }
    if (fontsChanged) {
        ImGui_ImplOpenGL2_DestroyDeviceObjects(); // The next frame makes them again.
    }
    SDL_GL_GetDrawableSize(window_, &width_, &height_);
    ImGui_ImplOpenGL2_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    quads.clear();
    return true;
}

void Host::endFrame() {
    glViewport(0, 0, width_, height_);
    glClearColor(0.16F, 0.22F, 0.3F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    drawQuads();
    ImGui::Render();
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    if (framesLeft_ == 0 && !picture_.empty()) {
        savePicture();
    }
    SDL_GL_SwapWindow(window_);
}

int Host::stepsDue(int stepsPerSecond) {
    constexpr Uint64 mostInAFrame = 8;
    const Uint64 due = SDL_GetTicks64() * stepsPerSecond / 1000;
    return static_cast<int>(std::min(due - std::exchange(stepsRun_, due), mostInAFrame));
}

PadSample Host::pad() const {
    constexpr std::pair<SDL_Scancode, std::uint16_t> keys[]{
        {SDL_SCANCODE_UP, DpadUp},       {SDL_SCANCODE_DOWN, DpadDown}, {SDL_SCANCODE_LEFT, DpadLeft},
        {SDL_SCANCODE_RIGHT, DpadRight}, {SDL_SCANCODE_RETURN, Cross},  {SDL_SCANCODE_BACKSPACE, Circle},
        {SDL_SCANCODE_P, Square},        {SDL_SCANCODE_R, Triangle},    {SDL_SCANCODE_TAB, L3 | R3}};
    PadSample sample;
    for (const auto& [key, buttons] : keys) {
        sample.set(buttons, SDL_GetKeyboardState(nullptr)[key] != 0 && !ImGui::GetIO().WantTextInput);
    }
    return sample;
}

void Host::drawBall(float metresUp) {
    const Vec2 screen(width_, height_);
    const float metre = screen.y / 6;
    const float ground = screen.y - metre / 2;
    quads.addRect({0, ground, screen.x, metre}, {60, 70, 60});
    ImGui::GetBackgroundDrawList()->AddCircleFilled({screen.x * 0.55F, ground - metre * (metresUp + 0.2F)},
                                                    metre * 0.2F, IM_COL32(240, 110, 80, 255));
}

void Host::bind(const DrawTexture* texture) {
    if (texture == nullptr) {
        glDisable(GL_TEXTURE_2D);
        return;
    }
    glEnable(GL_TEXTURE_2D);
    const auto [entry, isNew] = textures_.try_emplace(texture->id);
    if (isNew) {
        glGenTextures(1, &entry->second);
    }
    glBindTexture(GL_TEXTURE_2D, entry->second);
    if (const Image& image = texture->image; isNew) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels.data());
    }
}

/// All that the pad menu asks of a renderer: blended quads, with a texture or without.
void Host::drawQuads() {
    glLoadIdentity();
    glOrtho(0, width_, height_, 0, -1, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (const DrawQuad& quad : quads.quads()) {
        bind(quad.texture);
        glBegin(GL_QUADS);
        for (const auto& [position, uv, color] : quad.corners) {
            glColor4ub(color.r, color.g, color.b, color.a);
            glTexCoord2f(uv.x, uv.y);
            glVertex2f(position.x, position.y);
        }
        glEnd();
    }
}

void Host::savePicture() {
    Image image(width_, height_);
    for (int row = 0; row < height_; ++row) {
        glReadPixels(0, height_ - 1 - row, width_, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, row));
    }
    for (Color& pixel : image.pixels) {
        pixel.a = 255;
    }
    if (const auto written = writeFile(picture_, encodePng(image)); !written) {
        fmt::print(stderr, "{}\n", written.error().message);
        failed_ = true;
    }
}
