#pragma once

#include "timeline/history/opening.h"
#include "timeline/replay/replay_text.h"

// The head of a replay: how the run started.
namespace stillwell::timeline {

std::string openingText(const Opening& opening);
/// Takes the line that `lines` is on into the opening.
void readOpeningLine(ReplayLines& lines, Opening& opening);

/// `"NAME" "PLACE"`, and the block of its bytes.
std::string contentFileText(const ContentFile& file);
ContentFile readContentFile(ReplayLines& lines);

} // namespace stillwell::timeline
