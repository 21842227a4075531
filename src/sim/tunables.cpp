#include "sim/tunables.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>

namespace stillwell::sim {
namespace {

constexpr auto tunableRows = std::to_array<TunableInfo>({
    {"Movement/Stick dead zone", &Tunables::stickDeadZone, 0, 0.9, 0.01, "",
     "Stick travel that does not move the player"},
    {"Movement/Run threshold", &Tunables::runThreshold, 0, 1, 0.01, "",
     "Stick travel above which a walk becomes a run"},
    {"Movement/Acceleration", &Tunables::acceleration, 1, 200, 1, "m/s²", "How fast the player gains speed"},
    {"Movement/Turn limit walking", &Tunables::turnWalking, 0, 180, 1, "°/step", "Fastest turn at a walk"},
    {"Movement/Turn limit jogging", &Tunables::turnJogging, 0, 180, 1, "°/step", "Fastest turn at a jog"},
    {"Movement/Turn limit running", &Tunables::turnRunning, 0, 180, 1, "°/step", "Fastest turn at a run"},
    {"Movement/Turn limit sprinting", &Tunables::turnSprinting, 0, 180, 1, "°/step", "Fastest turn in a sprint"},
    {"Movement/Turn limit in a stance", &Tunables::turnInStance, 0, 180, 1, "°/step",
     "Fastest turn toward a locked target"},
    {"Movement/Turn ease", &Tunables::turnEase, 0.1, 3.2, 0.1, "rad",
     "Heading error at which a turn reaches its limit"},
    {"Movement/Turn carry", &Tunables::turnCarry, 0, 1, 0.05, "", "Share of the last turn added to the next"},
    {"Movement/Lean factor", &Tunables::leanFactor, 0, 4, 0.05, "", "Lean into turns above a walk"},
    {"Movement/Lean factor walking", &Tunables::leanFactorWalking, 0, 20, 0.5, "", "Lean into turns at a walk"},
    {"Body/Radius", &Tunables::bodyRadius, 0.1, 1, 0.01, "m", "Walking sphere and capsule, before body scale"},
    {"Body/Player factor", &Tunables::playerFactor, 0.5, 3, 0.01, "", "How much wider the player's walking sphere is"},
    {"Body/Foot gap", &Tunables::footGap, 0, 0.5, 0.01, "m", "Space under the walking sphere"},
    {"Body/Step height", &Tunables::stepHeight, 0, 1, 0.01, "m", "Lower faces do not stop a walk"},
    {"Body/Air radius", &Tunables::airRadius, 0.1, 1.5, 0.01, "m", "Sphere pushed out of walls in the air"},
    {"Sprint/Drain", &Tunables::sprintDrain, 0, 200, 1, "/s", "Stamina lost while sprinting"},
    {"Jump/Minimum speed", &Tunables::jumpMinimumSpeed, 0, 12, 0.1, "m/s", "Slowest run that can jump"},
    {"Jump/Up speed", &Tunables::jumpUpSpeed, 0, 20, 0.1, "m/s", "Vertical speed at take-off"},
    {"Jump/Climbable check", &Tunables::jumpClimbableCheck, 0, 20, 0.1, "m",
     "A climbable face this near refuses a jump"},
    {"Jump/Air turn", &Tunables::airTurn, 0, 45, 0.5, "°/step", "Fastest turn in a jump"},
    {"Climb/Low probe", &Tunables::lowProbe, 0.05, 2, 0.01, "m", "Height of the ray that finds an obstacle"},
    {"Climb/High probe", &Tunables::highProbe, 0.5, 3, 0.01, "m", "Height of the ray that tells tall from short"},
    {"Climb/Reach", &Tunables::climbReach, 0.1, 5, 0.1, "m", "Length of the probes when standing or walking"},
    {"Climb/Running reach", &Tunables::climbRunningReach, 0.1, 10, 0.1, "m", "Length of the probes at a run"},
    {"Climb/Probe behind", &Tunables::probeBehind, 0.05, 2, 0.05, "m", "How far past the face the top is measured"},
    {"Climb/Fence top limit", &Tunables::fenceTopLimit, 0, 2, 0.05, "m",
     "Ground behind a fence must be lower than this"},
    {"Climb/Fence ceiling", &Tunables::fenceCeiling, 1, 6, 0.1, "m", "A fence must be lower than this"},
    {"Climb/Wall window low", &Tunables::wallWindowLow, 0, 3, 0.01, "m", "Lowest top of a tall wall climb"},
    {"Climb/Wall window high", &Tunables::wallWindowHigh, 0, 3, 0.01, "m", "Highest top of a tall wall climb"},
    {"Climb/Short wall window low", &Tunables::shortWallWindowLow, 0, 1.8, 0.01, "m",
     "Lowest top of a short wall climb"},
    {"Climb/Short wall window high", &Tunables::shortWallWindowHigh, 0, 1.8, 0.01, "m",
     "Highest top of a short wall climb"},
    {"Follow camera/Position lag", &Tunables::positionLag, 0.01, 1, 0.01, "",
     "Share of the gap that the camera closes each step"},
    {"Follow camera/Collision margin", &Tunables::collisionMargin, 0, 2, 0.05, "m", "Space kept in front of a wall"},
    {"Follow camera/Closest after collision", &Tunables::closestAfterCollision, 0.1, 5, 0.05, "m",
     "A wall pushes the camera no nearer"},
    {"Follow camera/Auto-centre", &Tunables::autoCentre, 0, 1, 1, "",
     "Swings behind the player at a walk too, and faster"},
    {"Follow camera/One player camera", &Tunables::onePlayerCamera, 0, 1, 1, "",
     "Zooms in a sprint and resets a lost camera"},
    {"Follow camera/Leash near", &Tunables::leashNear, 0.5, 30, 0.1, "m", "Least distance, from the next placement"},
    {"Follow camera/Leash far", &Tunables::leashFar, 0.5, 30, 0.1, "m", "Greatest distance, from the next placement"},
    {"Follow camera/Pitch", &Tunables::cameraPitch, -20, 80, 1, "°", "Angle above the player, from the next placement"},
    {"Follow camera/Look-at height", &Tunables::lookAtHeight, 0, 3, 0.05, "m",
     "Point looked at, from the next placement"},
    {"Combat/History hold", &Tunables::historyHold, 2, 30, 1, "steps", "Holding circle this long tackles; less grabs"},
    {"Combat/Snaps need a target", &Tunables::snapsNeedTarget, 0, 1, 1, "",
     "A snap needs a second enemy along the stick"},
    {"Combat/S1 hit", &Tunables::s1Hit, 1, 30, 1, "steps", "When the first square attack lands"},
    {"Combat/S1 window open", &Tunables::s1WindowOpen, 1, 60, 1, "steps", "When it can first chain"},
    {"Combat/S1 window close", &Tunables::s1WindowClose, 1, 60, 1, "steps", "When it can no longer chain"},
    {"Combat/S1 recovery", &Tunables::s1Recovery, 1, 60, 1, "steps", "When a block can no longer cut in"},
    {"Combat/S1 end", &Tunables::s1End, 2, 90, 1, "steps", "When control returns"},
    {"Combat/Grab search scale", &Tunables::grabSearchScale, 0.1, 4, 0.05, "",
     "Multiplies the range of grabs and tackles"},
    {"Combat/Power endurance", &Tunables::powerEndurance, 0, 1, 0.01, "",
     "Share of full power that a power move costs"},
    {"Combat/Grab strike cost", &Tunables::grabStrikeCost, 0, 1, 0.01, "",
     "Share of full power a strike costs; half for players"},
    {"Combat/Power drain", &Tunables::powerDrain, 0, 200, 1, "/s", "Power lost while holding someone"},
    {"Combat/Rage points cap", &Tunables::ragePointsCap, 0, 200, 1, "points", "Larger awards use the second factor"},
    {"Combat/Rage factor under cap", &Tunables::rageFactorUnderCap, 0, 10, 0.1, "", "Multiplies awards up to the cap"},
    {"Combat/Rage factor over cap", &Tunables::rageFactorOverCap, 0, 10, 0.1, "", "Multiplies awards above the cap"},
    {"Combat/Rage hold", &Tunables::rageHold, 0, 60000, 100, "ms", "Time after a gain before rage decays"},
    {"Combat/Button mash gain", &Tunables::mashGain, 0, 2000, 10, "", "Twice the progress of one L1 and R1 change"},
    {"Combat/Button mash decay", &Tunables::mashDecay, 0, 200, 1, "/step", "Progress lost between presses"},
    {"Combat/Button mash target", &Tunables::mashTarget, 1, 10000, 50, "", "Progress that frees a cuffed ally"},
    {"Combat/Mugging stick", &Tunables::mugStick, 0, 1, 0.05, "", "Stick travel needed"},
    {"Combat/Mugging tolerance", &Tunables::mugTolerance, 1, 180, 1, "°", "How far off the mark the stick may be"},
    {"Combat/Mugging period", &Tunables::mugPeriod, 100, 20000, 100, "ms", "Progress between jumps of the mark"},
    {"Combat/Mugging required", &Tunables::mugRequired, 100, 60000, 100, "ms", "Time on the mark that takes the money"},
    {"Combat/Mugging fail time", &Tunables::mugFailTime, 100, 120000, 100, "ms", "Time off the mark that loses"},
    {"Combat/Stereo theft stick", &Tunables::theftStick, 0, 1, 0.05, "", "Stick travel needed"},
    {"Combat/Stereo theft largest step", &Tunables::theftLargestStep, 1, 180, 1, "°",
     "A larger turn in one step does not count"},
    {"Combat/Stereo theft stages", &Tunables::theftStages, 1, 12, 1, "", "Screws to undo"},
    {"Combat/Stereo theft turns", &Tunables::theftTurns, 1, 12, 1, "", "Turns to a screw, for an average thief"},
    {"Combat/Stereo theft pause", &Tunables::theftPause, 0, 5000, 50, "ms", "Wait after each screw"},
    {"Display/Cutscene letterbox", &Tunables::cutsceneLetterbox, 0, 1, 1, "", "Draws black bars over cutscenes"},
});

} // namespace

std::span<const TunableInfo> tunableTable() {
    return tunableRows;
}

const TunableInfo* findTunable(std::string_view path) {
    const auto* found =
        std::ranges::find_if(tunableRows, [&](const TunableInfo& info) { return equalIgnoringCase(info.path, path); });
    return found == tunableRows.end() ? nullptr : found;
}

double tunableValue(const Tunables& tunables, const TunableInfo& info) {
    return std::visit([&](auto field) { return static_cast<double>(tunables.*field); }, info.field);
}

Result<void> setTunable(Tunables& tunables, std::string_view path, double value) {
    const TunableInfo* info = findTunable(path);
    if (info == nullptr) {
        return fail("no tunable is called '{}'; a name looks like 'Movement/Run threshold'", path);
    }
    // Compared as stored, so that a limit that was read back as a float can be set again.
    const auto stored = static_cast<float>(value);
    const bool inRange = stored >= static_cast<float>(info->minimum) && stored <= static_cast<float>(info->maximum);
    if (!inRange) {
        return fail("{} must be from {} to {}, not {}", info->path, info->minimum, info->maximum, value);
    }
    if (!std::holds_alternative<float Tunables::*>(info->field) && value != std::floor(value)) {
        return fail("{} must be a whole number, not {}", info->path, value);
    }
    std::visit(
        [&](auto field) { tunables.*field = static_cast<std::remove_reference_t<decltype(tunables.*field)>>(value); },
        info->field);
    return {};
}

} // namespace stillwell::sim
