#pragma once

#include "app/options.h"
#include "base/log.h"
#include "timeline/replay/replay_player.h"
#include "timeline/replay/replay_writer.h"

namespace stillwell::app {

/// The replay that a run plays, and the one that it records.
class ReplayDeck {
public:
    using Tell = std::function<void(Severity, const std::string&)>;

    ReplayDeck(timeline::Timeline& timeline, Tell tell) : timeline_(timeline), tell_(std::move(tell)) {}

    /// Does what `--replay`, `--seek` and `--record` ask. The timeline must be at the replay's first step.
    Result<> load(const Options& options, std::optional<timeline::Replay> replay, const timeline::Edition& edition);

    [[nodiscard]] bool playing() const { return player_.has_value(); }
    /// Only while it is playing.
    [[nodiscard]] std::int64_t stepsLeft() const { return player_->replay().end - timeline_.now(); }
    /// Fails at a mismatch, unless those are ignored.
    Result<> playStep() { return judged(player_->step(timeline_)); }
    /// The user has changed the game under the replay, which a mismatch will then mention.
    void noteEdit() { editedAt_ = editedAt_.value_or(timeline_.now()); }
    /// Stops playing, and leaves the pads to the user.
    void handOver();

    /// Brings the recording up to the present. If that fails, it says so and records no more.
    void record();
    /// Ends the recording with what it has, since the timeline is about to become another game's.
    /// False if there was none.
    bool stopRecording();
    Result<> finish();

private:
    Result<> judged(const Result<>& comparison);
    Result<> seek(std::int64_t step);

    timeline::Timeline& timeline_;
    Tell tell_;
    std::optional<timeline::ReplayPlayer> player_;
    std::optional<timeline::ReplayWriter> writer_;
    std::optional<std::int64_t> editedAt_;
    bool ignoresHashes_ = false;
    bool announcesEnd_ = false;
    Result<> recorded_;
};

/// Writes NAME-1.replay, or with the first number that is free, into the user's folder of replays, and gives its path.
/// In test mode that is the present folder.
Result<std::filesystem::path> saveNewReplay(const Options& options, std::string_view name, std::string_view text);

} // namespace stillwell::app
