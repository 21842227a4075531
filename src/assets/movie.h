#pragma once

#include "base/draw_list.h"
#include "base/game_time.h"
#include "base/result.h"

#include <functional>
#include <map>
#include <memory>
#include <span>

namespace stillwell {

constexpr int movieSoundRate = 48000;
constexpr int longestMovieSteps = 6 * 60 * 60 * stepsPerSecond;

struct MovieCaption {
    int from = 0; ///< The first step that shows it.
    int to = 0;   ///< The first that does not.
    std::string text;

    bool operator==(const MovieCaption&) const = default;
};

/// One viewer's place in a movie's pictures. Steps may be asked for in any order; the next one is the quickest.
class MoviePictures {
public:
    enum class Wait : std::uint8_t {
        Briefly, ///< A picture that is slow to reach may give way to an earlier one, until a later call.
        ForIt,
    };

    virtual ~MoviePictures() = default;

    /// Adds quads that fill `frame`, and may spill over it. They are good until the next call.
    /// After a failure it has still added the best picture that it has.
    virtual Result<> draw(int step, const Rect& frame, DrawList& list, Wait wait) = 0;
};

/// One listener's place in a movie's sound, which may also be read in any order.
class MovieSound {
public:
    virtual ~MovieSound() = default;

    /// Fills `samples` with stereo at `movieSoundRate` from frame `first` on: silence, where there is no sound.
    virtual Result<> read(std::int64_t first, std::span<float> samples) = 0;
};

/// A game needs only a movie's length and captions. Its pictures and sound are opened by whoever shows them.
struct Movie {
    int steps = 0;
    float aspect = 4.0F / 3; ///< Width over height, as shown.
    /// By language: "en", "es", "fr", "it" or "de". Those under "" serve a language that has none.
    std::map<std::string, std::vector<MovieCaption>, std::less<>> captions;
    std::vector<std::string> warnings; ///< Faults that it plays in spite of.
    std::function<Result<std::unique_ptr<MoviePictures>>()> openPictures;
    std::function<Result<std::unique_ptr<MovieSound>>()> openSound; ///< Empty for a silent movie.

    /// Captions that overlap take a line each.
    [[nodiscard]] std::string captionAt(int step, std::string_view language) const;
    /// The largest rectangle of its shape in the middle of part of the logical plane.
    [[nodiscard]] Rect frameWithin(const Rect& area) const;
};

} // namespace stillwell
