#pragma once

#include "timeline/history/timeline.h"
#include "timeline/replay/replay.h"
#include "timeline/scripted_pads.h"

#include <functional>

namespace stillwell::timeline {

/// The content that a replay's timeline begins with: `base`, with the replay's files laid over it.
Result<std::shared_ptr<const Content>> contentFor(const Opening& opening, std::shared_ptr<const Content> base);

/// A timeline at the replay's first step. `edition` is this program's, with which a failure is explained.
Result<Timeline> beginReplay(const Replay& replay, std::shared_ptr<const Content> base, const Edition& edition,
                             const game::ScriptApi& api, bool tracesScripts = false, game::Probe* probe = nullptr);

/// Plays a replay into a timeline that began with its opening, and compares the hashes as it goes.
/// A mismatch is returned as an error. Playing can go on after one, and checks nothing more.
class ReplayPlayer {
public:
    /// `edition` is this program's, with which a mismatch is explained. `stopping` is asked between edits, of which
    /// one step may have any number.
    ReplayPlayer(Replay replay, const Edition& edition, std::function<bool()> stopping);

    /// Before the first step.
    Result<> begin(Timeline& timeline) { return playAfterStep(timeline); }
    /// Runs one step. After a rewind, that is the timeline's own next one.
    Result<> step(Timeline& timeline);

    [[nodiscard]] bool ended(const Timeline& timeline) const { return timeline.now() >= replay_.end; }
    [[nodiscard]] const Replay& replay() const { return replay_; }

private:
    /// The present step's events; with `checksOnly`, up to its first edit or pad.
    Result<> playEvents(Timeline& timeline, bool checksOnly);
    Result<> playAfterStep(Timeline& timeline) { return playEvents(timeline, !ended(timeline)); }
    Result<> compare(const Timeline& timeline, const Checksum& recorded, int line);

    Replay replay_;
    std::string editionRemark_;
    std::function<bool()> stopping_;
    std::size_t next_ = 0;
    ScriptedPads pads_;
    std::optional<std::int64_t> lastAgreed_;
    bool differed_ = false;
};

} // namespace stillwell::timeline
