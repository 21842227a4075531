#pragma once

#include "timeline/history/record.h"
#include "timeline/replay/replay.h"
#include "timeline/replay/replay_text.h"

// The body of a replay: a line for each thing that happened, beginning with its step.
namespace stillwell::timeline {

std::string padsText(std::int64_t step, const PadSamples& before, const PadSamples& after);
std::string editText(std::int64_t step, const game::Edit& edit, bool failed = false);
std::string checksumText(std::int64_t step, const Checksum& checksum);

/// Takes the rest of the line that `lines` is on, after its step.
void readEvent(ReplayLines& lines, std::int64_t step, std::vector<ReplayEvent>& events);

} // namespace stillwell::timeline
