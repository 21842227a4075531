#pragma once

#include <base/draw_list.h>
#include <base/pad.h>

#include <SDL.h>

#include <map>
#include <string>

/// Stands for your engine: a window, a clock, a pad, a renderer of quads, and a Dear ImGui context.
class Host {
public:
    Host(int argc, char** argv);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    /// False when it is time to quit.
    bool beginFrame(bool fontsChanged);
    void endFrame();

    int stepsDue(int stepsPerSecond);
    [[nodiscard]] stillwell::PadSample pad() const;
    void drawBall(float metresUp);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int exitStatus() const { return failed_ ? 1 : 0; }

    stillwell::DrawList quads;

private:
    void bind(const stillwell::DrawTexture* texture);
    void drawQuads();
    void savePicture();

    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    int width_ = 1280;
    int height_ = 720;
    long framesLeft_ = -1;
    std::string picture_;
    bool failed_ = false;
    Uint64 stepsRun_ = 0;
    std::map<std::uint64_t, unsigned> textures_;
};
