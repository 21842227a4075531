#pragma once

#include <deque>
#include <span>

namespace stillwell::audio {

/// Stereo that arrives a little at a time, by another clock than the one that plays it.
class Stream {
public:
    /// Adds sound whose end is meant to be heard `aheadFrames` from now. If the stream has run dry, silence goes before
    /// it, and if too much is waiting, the oldest is dropped: nothing is ever heard twice, or long after its time.
    void feed(std::span<const float> samples, int aheadFrames);
    /// Fades out what is waiting.
    void stop();
    void addTo(std::span<float> samples, float volume);

private:
    std::deque<float> waiting_;
    float gain_ = 0;
};

} // namespace stillwell::audio
