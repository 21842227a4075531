#pragma once

#include "timeline/history/timeline.h"

#include <functional>

namespace stillwell::timeline {

/// The user's ways to move along a timeline. Each either lands, or fails and changes nothing.
class Rewinder {
public:
    static constexpr int slotCount = 4;

    explicit Rewinder(Timeline& timeline) : timeline_(timeline) {}

    /// Lands before that step's edits.
    Result<> goBack(std::int64_t steps);
    /// Any step from 0 to the end of the future. Coming forward to that end, it is as it was left.
    Result<> goTo(std::int64_t step);

    /// While this is on, each frame goes a step back instead of forward.
    Result<> setRewinding(bool on);
    [[nodiscard]] bool rewinding() const { return rewinding_; }
    void runFrame();

    void saveSlot(int slot) { slots_[slot] = std::make_unique<Branch>(timeline_.branch()); }
    Result<> loadSlot(int slot);
    [[nodiscard]] std::optional<std::int64_t> stepInSlot(int slot) const;
    void clearSlots() { slots_ = {}; }

    /// See reload_and_replay.h. Says what it did.
    Result<std::string> reloadAndReplay();
    bool replaysOnSave = false;

    /// Why the timeline may not be moved just now, or nothing.
    std::function<std::string()> refusal = [] { return std::string(); };
    /// After each move. `branched` says that the past is another one, and not only shorter or longer.
    std::function<void(bool branched)> onMoved = [](bool /*branched*/) {};

private:
    [[nodiscard]] Result<> permitted() const;

    Timeline& timeline_;
    std::array<std::unique_ptr<Branch>, slotCount> slots_;
    bool rewinding_ = false;
};

} // namespace stillwell::timeline
