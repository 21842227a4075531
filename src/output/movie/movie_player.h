#pragma once

#include "assets/movie.h"
#include "base/log.h"
#include "game/modes/movie_queue.h"
#include "output/audio/mixer.h"

namespace stillwell::movie {

/// Makes the picture and the sound of whichever movie a game is showing, at whichever step. The game's count is the
/// only clock, so pause, time scale and rewind need nothing of it. Each is opened when it is first wanted.
class Player {
public:
    /// A movie's first fault goes to the log, which must outlive the player.
    explicit Player(Log& log) : log_(log) {}

    /// The picture in the middle of `area`, and black around it. It is good until the next call.
    const DrawList& picture(const game::Showing& showing, const Rect& area, MoviePictures::Wait wait);
    /// After each step. With no showing it closes its files, and with no mixer it decodes no sound.
    void follow(const game::Showing* showing, audio::Mixer* mixer);

private:
    struct Reel {
        std::shared_ptr<const Movie> movie;
        std::optional<std::unique_ptr<MoviePictures>> pictures; ///< Holds null once opening has failed.
        std::optional<std::unique_ptr<MovieSound>> sound;
        std::optional<int> heardStep;
        std::int64_t fedFrames = 0;
        bool faulted = false;
    };

    void load(const game::Showing& showing);
    void feed(const game::Showing& showing, audio::Mixer& mixer);
    void report(const Error& error);
    /// Null if there is none, or it cannot be opened.
    template <typename Track, typename Open>
    Track* opened(std::optional<std::unique_ptr<Track>>& track, const Open& open);

    Log& log_;
    Reel reel_;
    DrawList list_;
    std::vector<float> samples_;
};

} // namespace stillwell::movie
