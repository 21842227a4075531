#pragma once

#include "timeline/pad_action.h"

namespace stillwell::timeline {

struct InputEvent {
    std::int64_t frame = 0;
    PadAction action;
    int line = 0;
};

/// What the pads do, frame by frame (docs/input.md).
struct InputScript {
    std::string file;
    std::vector<InputEvent> events; ///< In order of frame.
    std::optional<std::uint64_t> aiSeed;
};

Result<InputScript> parseInputScript(std::string_view text, std::string_view file);

} // namespace stillwell::timeline
