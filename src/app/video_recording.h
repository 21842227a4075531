#pragma once

#include "app/runner.h"

namespace stillwell::app {

/// Calls `play`, and writes a frame and its sound to the file of `--video` after each step that it runs.
/// A run that is stopped early leaves a shorter video, and one that fails leaves the file as it was.
Result<> recordVideo(Runner& runner, const std::function<Result<>()>& play);

} // namespace stillwell::app
