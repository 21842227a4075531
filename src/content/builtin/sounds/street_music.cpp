#include "base/text.h"
#include "content/builtin/sounds/recipes.h"

#include <algorithm>
#include <array>
#include <map>

namespace stillwell::content::synth {

namespace {

/// A sixteenth note at 112.5 beats a minute, which is four steps of the game.
constexpr std::size_t sixteenthFrames = 6400;
constexpr std::size_t sixteenthsInBar = 16;
constexpr std::size_t swingFrames = 520;
constexpr std::size_t barCount = 16;
constexpr std::size_t loopFrames = barCount * sixteenthsInBar * sixteenthFrames;

/// Gives the tones of one note, held for so many seconds.
using Instrument = std::vector<Tone> (*)(float hertz, float seconds);

std::vector<Tone> kickDrum(float /*hertz*/, float /*seconds*/) {
    return {{0, 1, {0.001F, 0.02F, 0.22F}, Wave::Sine, {170, 52, 0.018F}},
            {0, 0.4F, {0.0005F, 0, 0.02F}, Wave::Noise, {}, Filter::Band, {2600}}};
}

std::vector<Tone> snareDrum(float /*hertz*/, float /*seconds*/) {
    return {{0, 0.55F, {0.001F, 0, 0.12F}, Wave::Sine, {270, 185, 0.012F}},
            {0, 1.3F, {0.001F, 0.005F, 0.22F}, Wave::Noise, {}, Filter::Band, {2600}, 0.5F}};
}

std::vector<Tone> hiHat(float /*hertz*/, float seconds) {
    return {{0, 1, {0.001F, 0, seconds > 0.2F ? 0.45F : 0.07F}, Wave::Noise, {}, Filter::Band, {9000}, 1.2F}};
}

std::vector<Tone> synthBass(float hertz, float seconds) {
    const Envelope envelope{0.004F, seconds * 0.7F, 0.1F};
    return {{0, 0.8F, envelope, Wave::Saw, {hertz}, Filter::Low, {1900, 320, 0.06F}, 2.4F},
            {0, -0.4F, envelope, Wave::Sine, {hertz}}};
}

std::vector<Tone> wahClavinet(float hertz, float seconds) {
    return {{0, 1, {0.002F, seconds * 0.3F, 0.14F}, Wave::Saw, {hertz}, Filter::Band, {700, 2300, 0.06F}, 2.5F}};
}

std::vector<Tone> stringMachine(float hertz, float seconds) {
    const Envelope envelope{0.35F, seconds - 0.45F, 0.7F};
    return {{0, 0.5F, envelope, Wave::Saw, {hertz * 0.996F}, Filter::Low, {2600}},
            {0, 0.5F, envelope, Wave::Saw, {hertz * 1.004F}, Filter::Low, {2600}}};
}

std::vector<Tone> leadSynth(float hertz, float seconds) {
    const Envelope envelope{0.01F, seconds * 0.8F, 0.3F};
    return {{0, 0.6F, envelope, Wave::Saw, {hertz * 0.96F, hertz, 0.025F}, Filter::Low, {4200, 1700, 0.2F}, 1.8F},
            {0, 0.3F, envelope, Wave::Square, {hertz * 0.502F}, Filter::Low, {1400}}};
}

struct Player {
    Instrument instrument;
    float gain;
    float pan;      ///< -1 is left.
    float echo = 0; ///< A repeat, three sixteenths later on the other side.
};

constexpr Player kickPlayer{kickDrum, 0.8F, 0};
constexpr Player snarePlayer{snareDrum, 0.6F, 0.05F};
constexpr Player ghostPlayer{snareDrum, 0.13F, 0.05F};
constexpr Player hatPlayer{hiHat, 0.26F, 0.35F};
constexpr Player softHatPlayer{hiHat, 0.11F, 0.35F};
constexpr Player bassPlayer{synthBass, 0.4F, 0};
constexpr Player clavinetPlayer{wahClavinet, 0.3F, -0.5F, 0.25F};
constexpr Player stringsPlayer{stringMachine, 0.075F, 0.5F, 0.7F};
constexpr Player leadPlayer{leadSynth, 0.24F, 0.15F, 0.35F};

/// Mixes notes into the loop. Each different note is synthesised once, and what rings past the end wraps to the start.
class Tape {
public:
    /// A word a sixteenth: a number plays that many semitones above `root`, `-` holds it and `.` rests.
    void play(const Player& player, std::size_t bar, int root, std::string_view pattern) {
        const std::vector<std::string_view> words = splitWords(pattern);
        for (auto word = words.begin(); word != words.end(); ++word) {
            if (const std::optional<int> interval = parseNumber<int>(*word)) {
                const auto end = std::find_if(word + 1, words.end(), [](std::string_view next) { return next != "-"; });
                const std::size_t sixteenth = bar * sixteenthsInBar + static_cast<std::size_t>(word - words.begin());
                const std::vector<float>& samples = note(player, root + *interval, end - word);
                record(samples, sixteenth, player.gain, player.pan);
                if (player.echo > 0) {
                    record(samples, sixteenth + 3, player.gain * player.echo, -player.pan);
                }
            }
        }
    }

    Sound finish() && {
        constexpr float musicPeak = 0.5F;
        scaleToPeak(sound_.samples, musicPeak);
        return std::move(sound_);
    }

private:
    const std::vector<float>& note(const Player& player, int pitch, std::ptrdiff_t sixteenths) {
        std::vector<float>& samples = notes_[{&player, pitch, sixteenths}];
        if (samples.empty()) {
            const float seconds = static_cast<float>(sixteenths) * sixteenthFrames / synthRate;
            samples = renderTones(player.instrument(noteHertz(static_cast<float>(pitch)), seconds));
        }
        return samples;
    }

    void record(const std::vector<float>& samples, std::size_t sixteenth, float gain, float pan) {
        const float left = gain * (1 - pan);
        const float right = gain * (1 + pan);
        std::size_t frame = (sixteenth * sixteenthFrames + sixteenth % 2 * swingFrames) % loopFrames;
        for (const float sample : samples) {
            sound_.samples[2 * frame] += sample * left;
            sound_.samples[2 * frame + 1] += sample * right;
            frame = frame + 1 < loopFrames ? frame + 1 : 0;
        }
    }

    Sound sound_{synthRate, 2, std::vector<float>(2 * loopFrames)};
    std::map<std::tuple<const Player*, int, std::ptrdiff_t>, std::vector<float>> notes_;
};

/// MIDI notes.
struct Chord {
    int bass;
    std::array<int, 3> upper;
};

constexpr Chord eMinor7{40, {62, 67, 71}};
constexpr Chord aNinth{33, {61, 67, 71}};
constexpr Chord cMajor7{36, {64, 67, 71}};
constexpr Chord dSixth{38, {62, 66, 71}};
constexpr Chord bSeventh{35, {63, 66, 69}};

constexpr std::array<Chord, barCount> changes{eMinor7, eMinor7, aNinth,  aNinth,  eMinor7, eMinor7, aNinth, bSeventh,
                                              cMajor7, dSixth,  eMinor7, eMinor7, cMajor7, dSixth,  aNinth, bSeventh};

/// The tune of the second eight bars, above the E over middle C.
constexpr std::array<std::string_view, barCount / 2> melody{
    "7 - - - - - 3 - 5 - 7 - - - 10 -",  "5 - - - - - 2 - - - -2 - 2 - 3 -", "0 - - - - - - - . . . . . 7 10 7",
    "12 - - 10 - - 7 - 5 - 3 - 5 - . .", "7 - - - - - 3 - 5 - 7 - - - 12 -", "14 - - - - - 10 - - - 7 - 10 - 12 -",
    "9 - - - - - 7 - 5 - - - 3 - 5 -",   "7 - - - - - - - 2 - - - -1 - - -"};

void playDrums(Tape& tape, std::size_t bar) {
    const bool fill = bar % 8 == 7;
    tape.play(kickPlayer, bar, 0, bar % 2 == 0 ? "0 . . . . . 0 . 0 . . . . . . ." : "0 . . 0 . . . . 0 . 0 . . . . .");
    tape.play(snarePlayer, bar, 0, fill ? ". . . . 0 . . . . . . 0 0 . 0 0" : ". . . . 0 . . . . . . . 0 . . .");
    tape.play(ghostPlayer, bar, 0, ". . . . . . . 0 . 0 . . . . . 0");
    tape.play(hatPlayer, bar, 0, bar % 2 == 0 ? "0 . 0 . 0 . 0 . 0 . 0 . 0 . 0 ." : "0 . 0 . 0 . 0 - 0 . 0 . 0 . 0 -");
    tape.play(softHatPlayer, bar, 0, ". 0 . 0 . 0 . . . 0 . 0 . 0 . .");
}

void playBand(Tape& tape, std::size_t bar) {
    const Chord& chord = changes[bar];
    const bool chorus = bar >= barCount / 2;
    const std::string_view riff =
        bar % 2 == 0 ? "0 - . 0 . . 12 . 10 - 7 . . 5 7 ." : "0 - . 0 . . 7 10 . 12 . . 0 . -2 .";
    tape.play(bassPlayer, bar, chord.bass, chorus ? "0 - 12 . 0 . 12 0 . 0 12 . 7 . 12 ." : riff);
    for (const int pitch : chord.upper) {
        tape.play(clavinetPlayer, bar, pitch,
                  bar % 2 == 0 ? ". . 0 . . 0 . . . . 0 - . 0 . ." : ". . 0 . 0 . . 0 . 0 . . . . 0 -");
        if (bar >= 4) {
            tape.play(stringsPlayer, bar, pitch, "0 - - - - - - - - - - - - - - -");
        }
    }
    if (chorus) {
        constexpr int eAboveMiddleC = 64;
        tape.play(leadPlayer, bar, eAboveMiddleC, melody[bar - barCount / 2]);
    }
}

} // namespace

Sound composeStreetMusic() {
    Tape tape;
    for (std::size_t bar = 0; bar < barCount; ++bar) {
        playDrums(tape, bar);
        playBand(tape, bar);
    }
    return std::move(tape).finish();
}

} // namespace stillwell::content::synth
