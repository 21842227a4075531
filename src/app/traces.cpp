#include "app/traces.h"

#include <fmt/format.h>

#include <cstring>

namespace stillwell::app {

Result<> Traces::File::state() const {
    return stream ? Result<>() : fail("{}: cannot write it: {}", path.string(), std::strerror(errno));
}

Result<> Traces::open(const Options& options) {
    steps_.path = options.trace;
    script_.path = options.scriptTrace;
    for (File* file : {&steps_, &script_}) {
        if (!file->path.empty()) {
            file->stream.open(file->path);
        }
        if (auto state = file->state(); !state) {
            return state;
        }
    }
    if (steps_.stream.is_open()) {
        steps_.stream << "step,x,y,z,heading,speed,vz,gait,health,eye_x,eye_y,eye_z,target_x,target_y,target_z\n";
    }
    return {};
}

void Traces::addStep(const game::Game& game) {
    const sim::Human* player = game.world.playerHuman(0);
    if (!steps_.stream.is_open() || player == nullptr) {
        return;
    }
    const auto point = [](Vec3 at) { return fmt::format("{:.4f},{:.4f},{:.4f}", at.x, at.y, at.z); };
    const sim::CameraView view = game.world.players[0].view();
    steps_.stream << fmt::format("{},{},{:.3f},{:.4f},{:.4f},{},{},{},{}\n", game.stepCount, point(player->position),
                                 toDegrees(player->heading), player->speed(), player->velocity.z,
                                 static_cast<int>(player->gait), player->health, point(view.eye), point(view.target));
}

void Traces::addScriptLine(std::string_view line) {
    script_.stream << line << '\n';
}

Result<> Traces::close() {
    for (File* file : {&steps_, &script_}) {
        if (file->stream.is_open()) {
            file->stream.close();
        }
        if (auto state = file->state(); !state) {
            return state;
        }
    }
    return {};
}

} // namespace stillwell::app
