#pragma once

#include "output/audio/mixer.h"

#include <string>

namespace stillwell::audio {

/// Plays a mixer on the system's default output for as long as it lives. With no output it does nothing.
class AudioDevice {
public:
    explicit AudioDevice(Mixer& mixer);
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    [[nodiscard]] bool isOpen() const { return device_ != 0; }
    /// The driver and format, or why there is no sound.
    [[nodiscard]] const std::string& description() const { return description_; }

private:
    bool started_;
    std::uint32_t device_ = 0;
    std::string description_;
};

} // namespace stillwell::audio
