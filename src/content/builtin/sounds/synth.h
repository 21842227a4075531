#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace stillwell::content::synth {

inline constexpr int synthRate = 48000;

enum class Wave : std::uint8_t { Sine, Saw, Square, Noise };
enum class Filter : std::uint8_t { None, Low, Band, High };

/// A frequency in hertz that starts at `from` and closes on `to`, by two thirds of the gap every `seconds`.
struct Sweep {
    float from = 0;
    float to = from;
    float seconds = 1;
};

/// In seconds: a straight rise, a level part, and a fall of 60 dB.
struct Envelope {
    float attack = 0.001F;
    float hold = 0;
    float decay = 0.1F;
};

/// One oscillator, through one filter, under one envelope. Every built-in sound is a sum of these.
struct Tone {
    float at = 0; ///< Seconds.
    float gain = 1;
    Envelope envelope;
    Wave wave = Wave::Sine;
    Sweep pitch;
    Filter filter = Filter::None;
    Sweep cutoff;
    float resonance = 0.7F; ///< The filter's Q.
};

/// Mono samples, as long as the tones last.
std::vector<float> renderTones(std::span<const Tone> tones);

/// Rounds off the peaks, which makes a blow denser and brighter. 1 is mild and 4 harsh.
void overdrive(std::vector<float>& samples, float drive);

/// Adds the slap of the walls of a street, and lengthens the sound to let it die.
void addStreetEcho(std::vector<float>& samples, float amount);

void scaleToPeak(std::span<float> samples, float peak);

/// The frequency of a MIDI note: 69 is the A at 440 Hz.
float noteHertz(float note);

} // namespace stillwell::content::synth
