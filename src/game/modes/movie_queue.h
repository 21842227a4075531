#pragma once

#include "base/pad.h"

#include <memory>
#include <string>
#include <vector>

namespace stillwell {
struct Movie;
}

namespace stillwell::game {

/// A movie that is playing, or waiting its turn.
struct Showing {
    enum class Occasion : std::uint8_t {
        Story,      ///< The game's own: its sounds stop first.
        LevelIntro, ///< The same, and the level's start callback waits for its end.
        Preview,    ///< Chosen by hand: the game's sounds are held, and given back.
    };

    std::string name; ///< In capitals.
    Occasion occasion = Occasion::Story;
    bool skippable = true;
    bool captionsAlways = false;
    int step = 0;
    int steps = 0;
    std::shared_ptr<const Movie> asset;
    STILLWELL_FIELDS(name, occasion, skippable, captionsAlways, step, steps)
};

/// The movie mode. It lies over the whole mode stack and not on it, because the original's movies block their caller:
/// whatever a script opens or closes after asking for one must wait beneath it.
struct MovieQueue {
    std::vector<Showing> showings; ///< The first is playing.
    /// By port: buttons that were down in a movie, which the game sees no more of until they are released.
    std::array<std::uint16_t, portCount> spentButtons{};
    int darkSteps = 0; ///< Left until a screen that `PlayMovie` blacked out, and no script faded in, comes back.
    STILLWELL_FIELDS(showings, spentButtons, darkSteps)

    /// Null if none is.
    [[nodiscard]] const Showing* playing() const { return showings.empty() ? nullptr : &showings.front(); }
    PadSample withoutSpentButtons(int port, PadSample sample) {
        spentButtons[port] &= sample.buttons;
        if (spentButtons[port] != 0) {
            sample.set(spentButtons[port], false);
        }
        return sample;
    }
};

} // namespace stillwell::game
