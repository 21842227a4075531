#pragma once

#include "assets/clip.h"
#include "base/fields.h"

namespace stillwell {

/// What a body is playing: one clip, and the last one fading out beneath it. Times are in updates.
struct AnimationState {
    static constexpr int defaultFade = 4;

    ClipId clip = ClipId::Idle;
    ClipId previous = ClipId::Idle;
    float time = 0; ///< Stops one step past the end of a clip that plays once; wraps in one that loops.
    float previousTime = 0;
    float speed = 1;   ///< Clip time gained in one update.
    float fadeAge = 1; ///< Updates that the fade has shown for; it is over at `fadeLength`.
    float fadeLength = 0;

    STILLWELL_FIELDS(clip, previous, time, previousTime, speed, fadeAge, fadeLength)

    /// Starts a clip at time 0 and speed 1, fading in over `fade` updates. With 0 it cuts.
    void play(ClipId next, int fade = defaultFade);
    /// Like `play`, but leaves the clip running if it is already the current one.
    void keepPlaying(ClipId next, int fade = defaultFade);
    /// Like `keepPlaying`, but goes from one loop to another at the same point of the cycle, so that feet keep step.
    void playInStep(const AnimationSet& set, ClipId next, int fade = defaultFade);
    void advance(const AnimationSet& set);

    /// Whole updates since the clip began, or last wrapped.
    [[nodiscard]] int update() const { return static_cast<int>(time); }
    [[nodiscard]] bool finished(const AnimationSet& set) const;
    /// Whether the latest `advance` reached or passed an event of the current clip.
    [[nodiscard]] bool reached(const AnimationSet& set, ClipEvent::Kind kind) const;
    /// The current clip's share of the pose, 0 to 1, `ahead` updates from now.
    [[nodiscard]] float weight(float ahead = 0) const;
};

} // namespace stillwell
