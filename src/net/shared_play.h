#pragma once

#include "net/effect_ledger.h"
#include "net/pad_track.h"
#include "timeline/history/timeline.h"

namespace stillwell::net {

/// One side of a game that two machines play. The host has port 1 and the guest port 2. One's own pad acts at once,
/// the other's is predicted, and when that proves wrong the timeline goes back and runs to the present again.
class SharedPlay {
public:
    /// The two timelines must be equal, with no future.
    SharedPlay(timeline::Timeline& timeline, bool isHost, EffectLedger::Perform perform);
    SharedPlay(const SharedPlay&) = delete;
    SharedPlay& operator=(const SharedPlay&) = delete;
    /// What was predicted stands.
    ~SharedPlay() { ledger_.settleBefore(timeline_.now() + 1); }

    // These note what the other side said, and throw Malformed if it cannot be so. `runTo` then acts on it.
    void take(const Pulse& pulse);
    void take(HostEdit edit);
    void take(const HostCheck& check);

    /// Puts right what was predicted wrongly, and runs on or back to this step. Steps that are new have `own`.
    void runTo(std::int64_t step, const PadSample& own);
    /// The host's. It is for the caller to send.
    Result<lua::Values> apply(const game::Edit& edit);

    /// With the steps and the pads filled in.
    [[nodiscard]] Pulse pulse() const;
    /// The host's next checksum that has become final.
    std::optional<HostCheck> nextCheck();
    /// The guest compares those of the host's checksums that it has reached.
    std::optional<Farewell> findDifference();

    /// The first step for which the other's pad has not come.
    [[nodiscard]] std::int64_t heardUntil() const { return other_.end(); }
    /// The first step for which one's own pad is still open.
    [[nodiscard]] std::int64_t playedUntil() const { return own_.end(); }
    [[nodiscard]] std::int64_t lastChecked() const { return checked_; }
    [[nodiscard]] std::int64_t rollbacks() const { return rollbacks_; }

private:
    void noteChangeAt(std::int64_t step);
    void rollBackTo(std::int64_t step);
    void applyDueEdits(std::int64_t destination);
    void settle();

    timeline::Timeline& timeline_;
    bool isHost_;
    EffectLedger ledger_;
    PadTrack own_;
    PadTrack other_;
    std::int64_t deliveredUntil_; ///< The other side has our pad for the steps before this.
    std::deque<HostEdit> edits_;  ///< Those that a rollback may need, and those to come.
    std::size_t appliedEdits_ = 0;
    std::deque<HostCheck> checks_;
    std::int64_t checked_;        ///< The last step whose checksum was sent, or agreed.
    std::int64_t earliestChange_; ///< The host may send no edit for a step before this.
    std::optional<std::int64_t> wrongFrom_;
    std::int64_t rollbacks_ = 0;
};

} // namespace stillwell::net
