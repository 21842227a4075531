#include "viewer/viewer.h"

namespace stillwell::viewer {

void Viewer::startFreeCamera(const Level& level) {
    goToViewpoint(level, 0);
}

void Viewer::setFreeCamera(bool on, const game::Game& game) {
    freeCamera_ = on ? std::optional(sim::FreeCamera::from(mainView(game))) : std::nullopt;
}

void Viewer::takePads(PadSamples& samples, const Level& level) {
    if (!freeCamera_) {
        return;
    }
    pad_.update(std::exchange(samples[0], {}));
    freeCamera_->fly(pad_);
    if (pad_.pressed(Cross)) {
        goToViewpoint(level, viewpoint_ + 1);
    }
}

sim::CameraView Viewer::mainView(const game::Game& game) const {
    return freeCamera_ ? freeCamera_->view() : game.world.players[0].view();
}

void Viewer::goToViewpoint(const Level& level, std::size_t index) {
    viewpoint_ = index % level.views.size();
    const Viewpoint& view = level.views[viewpoint_];
    freeCamera_ = {view.position, toRadians(view.yaw), toRadians(view.pitch)};
}

} // namespace stillwell::viewer
