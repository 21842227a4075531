#pragma once

#include "game/edit.h"
#include "timeline/history/checksum.h"
#include "timeline/history/opening.h"
#include "timeline/pad_action.h"

namespace stillwell::timeline {

/// The number on a replay's first line. Every later release reads every earlier format.
constexpr int replayFormat = 1;
constexpr std::size_t maxReplayBytes = std::size_t{256} << 20;
constexpr std::size_t maxReplayLines = 4'000'000;

struct ReplayEvent {
    std::int64_t step = 0;
    std::variant<PadAction, game::Edit, Checksum> what;
    int line = 0;
    bool failed = false; ///< An edit that failed when it was recorded, and so is expected to again.
};

/// A replay file, read (docs/replays.md). Nothing in it names anything outside the game.
struct Replay {
    std::string file;
    Opening opening;
    std::vector<ReplayEvent> events; ///< In order of step.
    std::int64_t end = 0;
    std::string warning;
};

Result<Replay> parseReplay(std::string_view text, std::string_view file);
/// Lines as they follow a replay's head.
Result<std::vector<ReplayEvent>> parseReplayEvents(std::string_view text, std::string_view file);

} // namespace stillwell::timeline
