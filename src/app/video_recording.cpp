#include "app/video_recording.h"

#include "app/progress_bar.h"
#include "video/video_writer.h"

namespace stillwell::app {

Result<> recordVideo(Runner& runner, const std::function<Result<>()>& play) {
    const Options& options = runner.options();
    const auto writer = video::VideoWriter::open(options.video, options.size.x, options.size.y);
    if (!writer) {
        return fail(writer.error());
    }
    ProgressBar bar("Rendering");
    const std::optional<std::int64_t> planned = runner.plannedFrames();
    std::int64_t written = 0;
    runner.sound().mixOffline();
    runner.onStep = [&] {
        std::vector<float> sound(2 * audio::framesPerStep);
        runner.sound().mixer().render(sound);
        if (planned) {
            bar.show(static_cast<double>(++written) / static_cast<double>(std::max<std::int64_t>(*planned, 1)));
        }
        return runner.capture().and_then(
            [&](Image frame) { return (*writer)->add(std::move(frame), std::move(sound)); });
    };
    const Result<> played = play();
    runner.onStep = nullptr;
    return played.and_then([&] { return runner.outcome(); }).and_then([&] { return (*writer)->finish(); });
}

} // namespace stillwell::app
