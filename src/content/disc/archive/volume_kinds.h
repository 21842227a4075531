#pragma once

#include "content/disc/archive/volume.h"

namespace stillwell::content::disc {

/// A mounted disc, or its files copied out.
Result<std::shared_ptr<const Volume>> openFolderVolume(const std::filesystem::path& folder);

/// An ISO, or a BIN with sectors of any framing.
Result<std::shared_ptr<const Volume>> openImageVolume(const std::filesystem::path& image);

/// The image that holds a cue sheet's first track.
Result<std::filesystem::path> imageOfCueSheet(const std::filesystem::path& sheet);

} // namespace stillwell::content::disc
