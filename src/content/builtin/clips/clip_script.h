#pragma once

#include "assets/clip.h"
#include "content/builtin/clips/key_pose.h"

#include <map>

namespace stillwell::content::keying {

struct ScriptKey {
    KeyPose pose;
    bool snaps = false;
};

/// A span of updates for which a foot stays where it is on the ground while the root moves on.
struct FootPlant {
    Side side = Side::Left;
    float from = 0;
    float to = 0;
};

/// A clip as its file describes it, before it is sampled.
struct ClipScript {
    Clip header; ///< Everything but the samples.
    std::map<int, ScriptKey> keys;
    bool secondHalfMirrors = false;

    // Root motion is one of these two.
    std::map<int, Vec3> path;  ///< x, y and degrees turned, in the frame that the clip began in.
    std::vector<float> speeds; ///< m/s for each update; the last one lasts.
    float bearing = 0;         ///< Of `speeds`: degrees clockwise from forward.

    std::vector<FootPlant> plants;
    float lift = 0.07F; ///< How high a foot swings between two plants, in metres.
};

/// Samples a script that has a key at 0.
Clip bakeClip(const ClipScript& script);

} // namespace stillwell::content::keying
