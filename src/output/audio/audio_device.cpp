#include "output/audio/audio_device.h"

#include <SDL.h>
#include <alsa/asoundlib.h>
#include <fmt/core.h>

namespace stillwell::audio {
namespace {

void ignoreAlsaLine(const char* /*file*/, int /*line*/, const char* /*function*/, int /*code*/, const char* /*format*/,
                    ...) {}

bool startAudio() {
    // With no sound card ALSA prints a screenful of its own. SDL's one line gives the cause.
    snd_lib_error_set_handler(ignoreAlsaLine);
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

} // namespace

AudioDevice::AudioDevice(Mixer& mixer) : started_(startAudio()) {
    constexpr int bufferFrames = 512; // 11 ms.
    SDL_AudioSpec wanted{};
    wanted.freq = mixRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = bufferFrames;
    wanted.userdata = &mixer;
    wanted.callback = [](void* source, Uint8* bytes, int size) {
        static_cast<Mixer*>(source)->render(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    device_ = started_ ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (!isOpen()) {
        description_ = fmt::format("silent: {}", SDL_GetError());
        return;
    }
    description_ = fmt::format("{}, {} Hz stereo", SDL_GetCurrentAudioDriver(), mixRate);
    SDL_PauseAudioDevice(device_, 0);
}

AudioDevice::~AudioDevice() {
    if (isOpen()) {
        SDL_CloseAudioDevice(device_);
    }
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

} // namespace stillwell::audio
