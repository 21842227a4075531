#include "assets/clip_state.h"

#include <algorithm>
#include <cmath>

namespace stillwell {

namespace {

float timeAfter(const Clip& clip, float time, float elapsed) {
    const auto length = static_cast<float>(clip.length);
    const float later = time + elapsed;
    if (!clip.loops) {
        // Going one step past the end lets a frame that looks back a step see that the clip was already over.
        return std::min(later, length + elapsed);
    }
    return later < length ? later : later - length * std::floor(later / length);
}

} // namespace

void AnimationState::play(ClipId next, int fade) {
    // Only two clips are kept, so a fade that is cut short goes on from whichever shows more.
    if (weight() >= 0.5F) {
        previous = clip;
        previousTime = time;
    }
    clip = next;
    time = 0;
    speed = 1;
    fadeAge = 1;
    fadeLength = static_cast<float>(fade);
}

void AnimationState::keepPlaying(ClipId next, int fade) {
    if (next != clip) {
        play(next, fade);
    }
}

void AnimationState::playInStep(const AnimationSet& set, ClipId next, int fade) {
    if (next == clip) {
        return;
    }
    const Clip& from = set[clip];
    const Clip& to = set[next];
    const float phase = from.loops && to.loops ? time / static_cast<float>(from.length) : 0;
    play(next, fade);
    time = phase * static_cast<float>(to.length);
}

void AnimationState::advance(const AnimationSet& set) {
    time = timeAfter(set[clip], time, speed);
    if (fadeAge <= fadeLength) {
        fadeAge += 1;
        previousTime = timeAfter(set[previous], previousTime, 1);
    }
}

bool AnimationState::finished(const AnimationSet& set) const {
    return time >= static_cast<float>(set[clip].length);
}

bool AnimationState::reached(const AnimationSet& set, ClipEvent::Kind kind) const {
    const Clip& current = set[clip];
    const auto length = static_cast<float>(current.length);
    return std::ranges::any_of(current.events, [&](const ClipEvent& event) {
        const float since = time - static_cast<float>(event.update);
        const float wrapped = since < 0 && current.loops ? since + length : since;
        return event.kind == kind && wrapped >= 0 && wrapped < speed;
    });
}

float AnimationState::weight(float ahead) const {
    if (fadeAge + ahead >= fadeLength) {
        return 1;
    }
    const float linear = std::max(fadeAge + ahead, 0.0F) / std::max(fadeLength, 1.0F);
    return linear * linear * (3 - 2 * linear);
}

} // namespace stillwell
