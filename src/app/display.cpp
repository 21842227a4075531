#include "app/display.h"

#include "ui/error_banner.h"
#include "viewer/prop_reader.h"
#include "viewer/ring_reader.h"
#include "viewer/scene_reader.h"

namespace stillwell::app {
namespace {

void applyViewOptions(const game::Game& game, viewer::Scene& scene) {
    if (game.level.run.viewsMerged && scene.views.size() > 1) {
        scene.views.resize(1);
    }
    if (game.options().wide) {
        for (viewer::SceneView& view : scene.views) {
            view.fieldOfView = 2 * toDegrees(std::atan(std::tan(toRadians(view.fieldOfView / 2)) * 4 / 3));
        }
    }
}

void readGameScene(const game::Game& game, const viewer::Viewer& viewer, viewer::Scene& scene) {
    viewer::readScene(
        game.world, game.level.asset, [&](std::string_view name) { return game.content->figure(name); }, scene);
    viewer::readProps(game, scene);
    viewer::readHealthRings(game, scene);
    applyViewOptions(game, scene);
    if (viewer.freeCamera()) {
        const sim::CameraView view = viewer.mainView(game);
        scene.views = {{.eye = view.eye, .target = view.target}};
    }
}

} // namespace

Result<std::unique_ptr<Display>> Display::openWindow(const render::WindowOptions& options) {
    return render::Surface::openWindow(options).map([](std::unique_ptr<render::Surface> surface) {
        return std::unique_ptr<Display>(new Display(std::move(surface), std::nullopt, render::Quality::Automatic));
    });
}

Result<std::unique_ptr<Display>> Display::openOffscreen(render::PixelSize size) {
    return render::Surface::openOffscreen().map([size](std::unique_ptr<render::Surface> surface) {
        return std::unique_ptr<Display>(new Display(std::move(surface), size, render::Quality::Fine));
    });
}

Display::Display(std::unique_ptr<render::Surface> surface, std::optional<render::PixelSize> fixedSize,
                 render::Quality quality)
    : surface_(std::move(surface)), fixedSize_(fixedSize), renderer_(*surface_, quality) {}

void Display::showMovies(movie::Player& player, MoviePictures::Wait wait) {
    movies_ = &player;
    movieWait_ = wait;
}

void Display::noteStep(const game::Game& game, const viewer::Viewer& viewer) {
    std::swap(before_, after_);
    readGameScene(game, viewer, after_);
}

Result<> Display::present(const game::Game& game, const viewer::Viewer& viewer, DebugTools& debug, float share,
                          const ui::KeyLabels* keys) {
    if (share < 1 && before_.level == game.level.asset) {
        viewer::blendScenes(before_, after_, share, blended_);
    } else {
        readGameScene(game, viewer, blended_);
    }
    canvas_.setting.keys = keys;
    return draw(game, viewer, debug).map([this] { renderer_.present(); });
}

Result<Image> Display::capture(const game::Game& game, const viewer::Viewer& viewer, DebugTools& debug) {
    readGameScene(game, viewer, blended_);
    return draw(game, viewer, debug).map([this] { return renderer_.readFrame(); });
}

Result<> Display::draw(const game::Game& game, const viewer::Viewer& viewer, DebugTools& debug) {
    const render::PixelSize size = this->size();
    return renderer_.beginFrame(size).map([&] {
        if (const game::Showing* showing = game.movies.playing(); showing != nullptr && movies_ != nullptr) {
            const game::Timed timed(game.probe, "Draw movie");
            renderer_.drawList(movies_->picture(*showing, visibleArea(size.x, size.y), movieWait_));
        } else {
            const game::Timed timed(game.probe, "Draw scene");
            debug.addToScene(blended_);
            renderer_.drawScene(blended_);
            renderer_.expose(game.options().exposure());
        }
        {
            const game::Timed timed(game.probe, "Draw 2D");
            canvas_.area = visibleArea(size.x, size.y);
            canvas_.within16By9 = viewer.hudWithin16By9;
            canvas_.hiddenParts = viewer.hiddenHudParts;
            game.draw(canvas_);
            ui::drawErrorBanner(canvas_, viewer.reloadError);
            debug.addToList(canvas_.list, size);
            renderer_.drawList(canvas_.list);
        }
        debug.drawOverlay(*surface_, size);
    });
}

} // namespace stillwell::app
