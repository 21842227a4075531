#include "output/audio/stream.h"

#include <algorithm>

namespace stillwell::audio {
namespace {

/// 5 ms, which is enough to keep an edge from clicking.
constexpr std::size_t edgeFrames = 240;

} // namespace

void Stream::feed(std::span<const float> samples, int aheadFrames) {
    const std::ptrdiff_t wanted = std::ptrdiff_t{2} * aheadFrames;
    if (waiting_.size() <= 2 * edgeFrames) {
        waiting_.assign(std::max<std::ptrdiff_t>(wanted - std::ssize(samples), 0), 0.0F);
        gain_ = 0;
    }
    waiting_.insert(waiting_.end(), samples.begin(), samples.end());
    if (std::ssize(waiting_) > 2 * wanted) {
        waiting_.erase(waiting_.begin(), waiting_.end() - wanted);
        gain_ = 0;
    }
}

void Stream::stop() {
    waiting_.resize(std::min(waiting_.size(), 2 * edgeFrames));
}

void Stream::addTo(std::span<float> samples, float volume) {
    for (std::size_t out = 0; out + 1 < samples.size() && !waiting_.empty(); out += 2) {
        const float ending = static_cast<float>(waiting_.size()) / (2 * edgeFrames);
        gain_ = std::min({gain_ + 1.0F / edgeFrames, ending, 1.0F});
        for (const std::size_t channel : {0, 1}) {
            samples[out + channel] += waiting_.front() * gain_ * volume;
            waiting_.pop_front();
        }
    }
}

} // namespace stillwell::audio
