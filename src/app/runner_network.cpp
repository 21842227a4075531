// Where the Runner meets network play.
#include "app/runner.h"

#include "app/display.h"
#include "app/edition.h"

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
        const auto file = saveNewReplay(options_, network_.isGuest() ? "desync-guest" : "desync-host",
                                        timeline::replayText(timeline_));
        return file ? "this side's replay is " + file->string() : file.error().message;
    };
    const auto beforeReplacing = [this] {
        if (timeline_.end() > 0 && deck_.stopRecording()) {
            tell(Severity::Warning, fmt::format("{} ends here, with your own game; Time/Save replay writes the host's",
                                                options_.record.string()));
        }
    };
    return {.timeline = timeline_,
            .content = launch.content,
            .edition = [this, disc = launch.discHash] { return editionOf(options_, disc); },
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
        savedFiles_.clear();
        time_ = {};
        rewinder_.clearSlots();
        noteJump();
    }
}

void Runner::performShared(const game::Effect& effect) {
    const auto* vibration = std::get_if<game::Vibrate>(&effect);
    if (const auto* save = std::get_if<game::SaveProfile>(&effect);
        save != nullptr && save->text.empty() && !foreign_) {
        // The game's menus answer to the guest's pad too.
        tell(Severity::Warning, fmt::format("profile {} keeps its file, because nothing is deleted while a guest is "
                                            "connected; disconnect, reload the profiles, and delete it then",
                                            save->slot + 1));
    } else if (vibration == nullptr) {
        perform(effect);
    } else if (vibration->port == (network_.isGuest() ? 1 : 0)) {
        // Each player holds the first pad of his own machine.
        perform(game::Vibrate{0, vibration->strength, vibration->milliseconds});
    }
}

} // namespace stillwell::app
