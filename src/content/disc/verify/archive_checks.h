#pragma once

#include "content/disc/verify/format_check.h"

namespace stillwell::content::disc {

std::unique_ptr<FormatCheck> makeVolumeCheck();
std::unique_ptr<FormatCheck> makeArchiveCheck();
std::unique_ptr<FormatCheck> makeContainerCheck();
std::unique_ptr<FormatCheck> makeTextureCheck();
std::unique_ptr<FormatCheck> makeSheetCheck();
std::unique_ptr<FormatCheck> makeSoundCheck();

} // namespace stillwell::content::disc
