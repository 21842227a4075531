#pragma once

#include "game/start.h"

namespace stillwell::timeline {

/// One of the things that the content is made of: "built-in", "disc" or "mod NAME".
struct ContentSource {
    std::string name;
    std::uint64_t hash = 0;
};

/// What two programs must have in common to make the same game of the same input.
struct Edition {
    std::string version;
    std::vector<ContentSource> sources; ///< The lowest first.
};

/// What `ours` has or lacks beside `theirs`, by name, or nothing. `them` says who that is, as in "the host".
std::string editionDifference(const Edition& ours, const Edition& theirs, std::string_view them);

/// How a run started.
struct Opening {
    game::Start start;
    std::vector<ContentFile> files; ///< Laid over the content: a layout that was named by its path, for one.
    Edition edition;
};

} // namespace stillwell::timeline
