#pragma once

#include "assets/clip.h"
#include "base/result.h"

#include <span>
#include <string_view>

namespace stillwell::content {

struct ClipFile {
    std::string_view name; ///< For error messages.
    std::string_view text;
};

inline constexpr int maxClipLength = 900;
inline constexpr std::size_t maxClipsInFile = 1000;
inline constexpr std::size_t maxClipFileBytes = std::size_t{1} << 20;

/// Reads .clips files (docs/animation.md) in order. Each may use the poses and clips of those before it, and a clip
/// replaces any earlier one with its id.
Result<AnimationSet> readClipFiles(std::span<const ClipFile> files);

} // namespace stillwell::content
