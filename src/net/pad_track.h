#pragma once

#include "net/messages.h"

#include <deque>

namespace stillwell::net {

/// One port's pad at each step, as far as it is known.
class PadTrack {
public:
    PadTrack(std::int64_t firstStep, const PadSample& before) : first_(firstStep), last_(before) {}

    /// The first step that is not known.
    [[nodiscard]] std::int64_t end() const { return first_ + std::ssize(pads_); }
    /// From `end` on it is a prediction: that the pad stays as it was.
    [[nodiscard]] const PadSample& at(std::int64_t step) const { return step < end() ? pads_[step - first_] : last_; }

    void append(const PadSample& pad) { pads_.push_back(last_ = pad); }
    void forgetBefore(std::int64_t step) {
        for (; first_ < step && !pads_.empty(); ++first_) {
            pads_.pop_front();
        }
    }

    /// As many as a pulse can carry.
    [[nodiscard]] std::vector<PadRun> runsFrom(std::int64_t step) const {
        std::vector<PadRun> runs;
        for (; step < end(); ++step) {
            if (!runs.empty() && runs.back().pad == at(step) && runs.back().steps < UINT8_MAX) {
                ++runs.back().steps;
            } else if (runs.size() < Pulse::mostRuns) {
                runs.push_back({at(step)});
            } else {
                break;
            }
        }
        return runs;
    }

private:
    std::int64_t first_;
    std::deque<PadSample> pads_;
    PadSample last_;
};

} // namespace stillwell::net
