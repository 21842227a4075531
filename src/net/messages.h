#pragma once

#include "base/game_time.h"
#include "base/pad.h"
#include "game/edit.h"
#include "timeline/history/checksum.h"
#include "timeline/history/opening.h"

// All that a host and its guest say to each other, once their link is sealed.
namespace stillwell::net {

constexpr std::size_t longestPlayerName = 24; ///< Bytes.

/// The guest's first message. The host answers with its own, and then, if the editions agree, with a Welcome.
struct Introduction {
    std::string name;
    timeline::Edition edition;
};

/// The host's game so far, from whose last step the two play together.
struct Welcome {
    std::string replay;
};

/// One pad, held for some steps.
struct PadRun {
    PadSample pad;
    std::uint8_t steps = 1;
};

/// Each side sends one every frame, with all of its pad that the other has not yet owned to. Any may be lost.
struct Pulse {
    static constexpr std::size_t mostRuns = 40; ///< So that it always fits one datagram.

    std::int64_t step = 0; ///< The sender's present.
    bool paused = false;
    std::int64_t heardUntil = 0; ///< The sender has the other's pad for all steps before this.
    std::int64_t firstStep = 0;
    std::vector<PadRun> runs;
    std::uint16_t clock = 0;           ///< The sender's milliseconds, as they wrap around.
    std::optional<std::uint16_t> echo; ///< The last `clock` that it heard, plus the time since.
};

struct HostEdit {
    std::int64_t step = 0;
    game::Edit edit;
};

/// The host's checksum of a step that can no longer change. Every edit before that step has been sent.
struct HostCheck {
    std::int64_t step = 0;
    timeline::Checksum checksum;
};

struct Farewell {
    enum class Cause : std::uint8_t { Left, CannotFollow, TooFarBehind, Malformed, Differs };

    Cause cause = Cause::Left;
    std::int64_t step = 0; ///< Where the games differ, and in what.
    timeline::Parts parts;
};

using Message = std::variant<Introduction, Welcome, Pulse, HostEdit, HostCheck, Farewell>;

std::string encode(const Message& message);
/// Throws Malformed, as it does for a guest's message of a kind that only a host may send.
Message decode(std::string_view bytes, bool fromHost);

} // namespace stillwell::net
