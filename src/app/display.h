#pragma once

#include "app/debug_tools.h"
#include "output/movie/movie_player.h"
#include "output/render/renderer.h"
#include "viewer/viewer.h"

namespace stillwell::app {

/// Draws a game, into a window or off screen. A run that draws nothing never makes one.
class Display {
public:
    static Result<std::unique_ptr<Display>> openWindow(const render::WindowOptions& options);
    static Result<std::unique_ptr<Display>> openOffscreen(render::PixelSize size);

    /// Gives movies their pictures. The player must outlive the display.
    void showMovies(movie::Player& player, MoviePictures::Wait wait);
    /// After each step, so that a frame can blend the last two.
    void noteStep(const game::Game& game, const viewer::Viewer& viewer);
    /// Shows the game in the window, `share` of the way from the step before the last to the last.
    Result<> present(const game::Game& game, const viewer::Viewer& viewer, DebugTools& debug, float share,
                     const ui::KeyLabels* keys);
    /// The present state, unblended.
    Result<Image> capture(const game::Game& game, const viewer::Viewer& viewer, DebugTools& debug);

    [[nodiscard]] render::PixelSize size() const { return fixedSize_.value_or(surface_->pixelSize()); }
    render::Surface& surface() { return *surface_; }

private:
    Display(std::unique_ptr<render::Surface> surface, std::optional<render::PixelSize> fixedSize,
            render::Quality quality);
    /// Draws `blended_`, and the game's 2D picture over it.
    Result<> draw(const game::Game& game, const viewer::Viewer& viewer, DebugTools& debug);

    std::unique_ptr<render::Surface> surface_;
    std::optional<render::PixelSize> fixedSize_;
    render::Renderer renderer_;
    viewer::Scene before_;
    viewer::Scene after_;
    viewer::Scene blended_;
    ui::Canvas canvas_;
    movie::Player* movies_ = nullptr;
    MoviePictures::Wait movieWait_ = MoviePictures::Wait::ForIt;
};

} // namespace stillwell::app
