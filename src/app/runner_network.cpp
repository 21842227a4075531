// Where the Runner meets network play.
#include "app/runner.h"

#include "app/display.h"

namespace stillwell::app {

net::Surroundings Runner::surroundings(const Launch& launch) {
    // Under commands alone, time passes only in frames.
    const bool paced = !options_.headless || options_.commands.empty();
    const auto clock = [this, paced]() -> Milliseconds {
        const auto real = std::chrono::steady_clock::now().time_since_epoch();
        return paced ? std::chrono::duration_cast<std::chrono::milliseconds>(real).count() : millisecondsAfter(frame_);
    };
    const auto say = [this](Severity severity, const std::string& text) {
        const bool failedStart =
            severity == Severity::Error && !options_.join.empty() && options_.commands.empty() && !foreign_;
        if (failedStart) {
            outcome_ = fail("{}", text);
        } else {
            tell(severity, "network: " + text);
        }
    };
    const auto keepEvidence = [this] {
        const auto file = saveReplay(network_.isGuest() ? "desync-guest" : "desync-host");
        return file ? "this side's replay is " + file->string() : file.error().message;
    };
    const auto beforeReplacing = [this] {
        if (timeline_.end() > 0) {
            deck_.stopRecording();
        }
    };
    return {.timeline = timeline_,
            .content = launch.content,
            .edition = launch.edition,
            .paced = paced,
            .clock = clock,
            .perform = std::bind_front(&Runner::performShared, this),
            .say = say,
            .beforeReplacing = beforeReplacing,
            .onShared = std::bind_front(&Runner::noteSharing, this),
            .keepEvidence = keepEvidence};
}

Result<> Runner::startNetwork() {
    net::Settings& settings = network_.settings;
    settings.name = options_.playerName.empty() ? settings.name : options_.playerName;
    settings.address = options_.join.empty() ? settings.address : options_.join;
    settings.listen = options_.listen;
    settings.port = options_.hostPort.value_or(settings.port);
    settings.code = options_.joinCode;
    return options_.hostPort ? network_.host() : !options_.join.empty() ? network_.join() : Result<>();
}

void Runner::noteSharing() {
    deck_.handOver();
    std::ignore = rewinder_.setRewinding(false);
    if (network_.isGuest()) {
        foreign_ = true;
        watch_ = {};
        time_ = {};
        rewinder_.clearSlots();
        noteJump();
    }
}

void Runner::performShared(const game::Effect& effect) {
    const auto* vibration = std::get_if<game::Vibrate>(&effect);
    if (vibration == nullptr) {
        perform(effect);
    } else if (vibration->port == (network_.isGuest() ? 1 : 0)) {
        // Each player holds the first pad of his own machine.
        perform(game::Vibrate{0, vibration->strength, vibration->milliseconds});
    }
}

} // namespace stillwell::app
