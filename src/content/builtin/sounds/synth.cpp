#include "content/builtin/sounds/synth.h"

#include "base/geometry.h"
#include "base/random.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stillwell::content::synth {

namespace {

/// Sweeps move once in this many samples.
constexpr std::size_t controlBlock = 32;

std::size_t samplesIn(float seconds) {
    return static_cast<std::size_t>(seconds * synthRate);
}

float sweptHertz(const Sweep& sweep, float seconds) {
    return sweep.from == sweep.to ? sweep.to : sweep.to + (sweep.from - sweep.to) * std::exp(-seconds / sweep.seconds);
}

/// A sine of a phase from 0 to 1, within 0.1 %, as two parabolas and a correction.
float quickSine(float phase) {
    const float x = 1 - 2 * phase;
    const float rough = 4 * x * (1 - std::abs(x));
    return rough * (0.775F + 0.225F * std::abs(rough));
}

/// A saw whose edge is rounded over two samples (polyBLEP), which keeps most of its aliases out.
float smoothSaw(float phase, float step) {
    const float plain = 2 * phase - 1;
    if (phase < step) {
        const float after = 1 - phase / step;
        return plain + after * after;
    }
    if (phase > 1 - step) {
        const float before = 1 - (1 - phase) / step;
        return plain - before * before;
    }
    return plain;
}

float waveAt(Wave wave, float phase, float step, Random& noise) {
    switch (wave) {
    case Wave::Sine: return quickSine(phase);
    case Wave::Saw: return smoothSaw(phase, step);
    case Wave::Square: return smoothSaw(phase, step) - smoothSaw(phase < 0.5F ? phase + 0.5F : phase - 0.5F, step);
    case Wave::Noise: break;
    }
    return noise.uniform(-1, 1);
}

/// A state-variable filter with trapezoidal integrators, which stays stable however fast it is swept.
class SweptFilter {
public:
    void tune(float hertz, float resonance) {
        warp_ = std::tan(pi * hertz / synthRate);
        damping_ = 1 / resonance;
        scale_ = 1 / (1 + warp_ * (warp_ + damping_));
    }

    float pass(Filter kind, float input) {
        const float band = scale_ * (bandState_ + warp_ * (input - lowState_));
        const float low = lowState_ + warp_ * band;
        bandState_ = 2 * band - bandState_;
        lowState_ = 2 * low - lowState_;
        return kind == Filter::Low ? low : kind == Filter::Band ? band * damping_ : input - damping_ * band - low;
    }

private:
    float warp_ = 0;
    float damping_ = 0;
    float scale_ = 0;
    float bandState_ = 0;
    float lowState_ = 0;
};

void addTone(const Tone& tone, Random& noise, std::vector<float>& samples) {
    const std::size_t start = samplesIn(tone.at);
    const std::size_t attack = std::max<std::size_t>(samplesIn(tone.envelope.attack), 1);
    const std::size_t release = attack + samplesIn(tone.envelope.hold);
    const std::size_t length = release + samplesIn(tone.envelope.decay);
    samples.resize(std::max(samples.size(), start + length));

    const float rise = tone.gain / static_cast<float>(attack);
    const float fall = std::pow(0.001F, 1 / (tone.envelope.decay * synthRate));
    SweptFilter filter;
    float phase = 0;
    float level = 0;
    for (std::size_t block = 0; block < length; block += controlBlock) {
        const float seconds = static_cast<float>(block) / synthRate;
        const float step = sweptHertz(tone.pitch, seconds) / synthRate;
        if (tone.filter != Filter::None) {
            filter.tune(sweptHertz(tone.cutoff, seconds), tone.resonance);
        }
        for (std::size_t index = block; index < std::min(block + controlBlock, length); ++index) {
            const float raw = waveAt(tone.wave, phase, step, noise);
            samples[start + index] += level * (tone.filter == Filter::None ? raw : filter.pass(tone.filter, raw));
            phase += phase + step < 1 ? step : step - 1;
            level = index < attack ? level + rise : index < release ? level : level * fall;
        }
    }
}

} // namespace

std::vector<float> renderTones(std::span<const Tone> tones) {
    Random noise{tones.size()};
    std::vector<float> samples;
    for (const Tone& tone : tones) {
        addTone(tone, noise, samples);
    }
    return samples;
}

void overdrive(std::vector<float>& samples, float drive) {
    scaleToPeak(samples, drive);
    for (float& sample : samples) {
        sample /= std::sqrt(1 + sample * sample);
    }
}

void addStreetEcho(std::vector<float>& samples, float amount) {
    // Primes, so that the repeats never line up: 23 to 71 ms.
    constexpr std::array<std::size_t, 4> delays{1103, 1699, 2503, 3407};
    constexpr float tailSeconds = 0.15F;
    constexpr float brightness = 0.35F;
    samples.resize(samples.size() + samplesIn(tailSeconds));
    const float feedback = amount / delays.size();
    float dulled = 0;
    for (std::size_t index = delays.front(); index < samples.size(); ++index) {
        float reflected = 0;
        for (const std::size_t delay : delays) {
            reflected -= index >= delay ? samples[index - delay] : 0;
        }
        dulled += (reflected - dulled) * brightness;
        samples[index] += dulled * feedback;
    }
}

void scaleToPeak(std::span<float> samples, float peak) {
    float highest = 1e-6F;
    for (const float sample : samples) {
        highest = std::max(highest, std::abs(sample));
    }
    const float scale = peak / highest;
    for (float& sample : samples) {
        sample *= scale;
    }
}

float noteHertz(float note) {
    return 440 * std::exp2((note - 69) / 12);
}

} // namespace stillwell::content::synth
