#pragma once

#include "content/disc/verify/format_check.h"

namespace stillwell::content::disc {

/// Level files, with their collision and path data, and the lists of objects.
std::unique_ptr<FormatCheck> makeLevelCheck();
/// The streamed worlds and their geometry.
std::unique_ptr<FormatCheck> makeWorldCheck();
/// Models, skins and clips.
std::unique_ptr<FormatCheck> makeCharacterCheck();

} // namespace stillwell::content::disc
