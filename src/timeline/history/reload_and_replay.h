#pragma once

#include "timeline/history/timeline.h"

namespace stillwell::timeline {

/// Those of the files whose text the present game does not have, because their reload is not in its past.
std::vector<ContentFile> filesNotInPlay(const Timeline& timeline, std::vector<ContentFile> files);
/// Puts `newer` in place of the same file's older text.
void layOver(std::vector<ContentFile>& files, const ContentFile& newer);

/// Moves the last reload of saved files back to where their old text was loaded, and runs the same pads and edits from
/// there to the present step. What scripts log on the way is left in the effects.
/// Gives the step that it went back to, or nothing if no file has been saved since the level loaded.
Result<std::optional<std::int64_t>> reloadAndReplay(Timeline& timeline);

} // namespace stillwell::timeline
