#pragma once

#include "base/result.h"
#include "content/builtin/clips/key_pose.h"

#include <map>
#include <string_view>

namespace stillwell::content::keying {

using NamedPoses = std::map<std::string, std::vector<PoseEdit>, std::less<>>;

/// No length, angle or speed in a clip file is larger.
inline constexpr float maxClipNumber = 1000;

/// Exactly `count` (1 to 3) numbers with commas between them. `what` names them in an error.
Result<Vec3> readClipNumbers(std::string_view text, int count, std::string_view what);

/// Appends what one word of a key or pose says: `stance`, `~stance`, `chest=10,0,0`, `at+=0,0,-0.1`, `rhand=@0,1,1`.
Result<> readPoseWord(std::string_view word, const NamedPoses& poses, std::vector<PoseEdit>& edits);

} // namespace stillwell::content::keying
