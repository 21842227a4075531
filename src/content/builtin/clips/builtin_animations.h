#pragma once

#include "content/builtin/clips/clip_reader.h"

namespace stillwell::content {

/// The files of data/clips, with the shared poses first.
std::vector<ClipFile> builtinClipFiles();

/// Their clips, read on first use and kept for the life of the program.
const std::shared_ptr<const AnimationSet>& builtinAnimations();

} // namespace stillwell::content
