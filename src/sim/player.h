#pragma once

#include "sim/camera/camera.h"
#include "sim/combat/blow.h"
#include "sim/combat/stick_games.h"
#include "sim/intent.h"
#include "sim/meter.h"

namespace stillwell::sim {

struct Rage {
    Meter meter; ///< Up to his type's `rage`.
    bool raging = false;
    bool locked = false; ///< A script has fixed the meter.
    int holdSteps = 0;   ///< Left before it decays.
    Ending lastEnding = Ending::Other;
    int repeats = 0; ///< Hits in a row that ended so.
    std::uint32_t lastHit = 0;
    STILLWELL_FIELDS(meter, raging, locked, holdSteps, lastEnding, repeats, lastHit)
};

enum class PromptKind : std::uint8_t {
    None,
    Mug,
    Revive,
    Use, ///< An object made usable by `setUsable`.
    Uncuff,
    StealStereo,
    Tag,
    PickUp,
    OpenDoor,
    CloseDoor,
    SwapWeapons,
    Respawn, ///< Knocked out in a sandbox.
};

/// What triangle would do.
struct Prompt {
    PromptKind kind = PromptKind::None;
    Handle object = Handle::None;
    STILLWELL_FIELDS(kind, object)
};

/// What a pad's owner has beyond his human.
struct Player {
    static constexpr int mostFlash = 4;
    static constexpr int mostSpray = 9;

    Handle human = Handle::None; ///< None until he joins.
    CommandReader commands;
    FollowCamera camera;
    std::optional<CameraView> fixedView; ///< A script's camera, shown and steered by in place of `camera`.
    Shot shot;
    float fieldOfView = 65;           ///< Of `camera`, in degrees.
    Handle keptInView = Handle::None; ///< `camera` turns to keep this in the picture too.
    bool cameraTurning = true;        ///< Off while something else has the right stick.
    bool cameraInverted = false;      ///< Up and down are swapped on the right stick.
    bool cameraAutoAdjusts = true;    ///< The camera swings round behind him as he moves.
    Rage rage;
    int flash = 0;
    int spray = 0;
    int keys = 0;                     ///< Each frees a cuffed ally at once.
    Command command = Command::None;  ///< What his pad asked for in this step, allowed or not.
    std::uint64_t barredCommands = 0; ///< A bit for each id of `commandIds`.
    Prompt prompt;
    std::optional<StickGame> game;
    STILLWELL_FIELDS(human, commands, camera, fixedView, shot, fieldOfView, keptInView, cameraTurning, cameraInverted,
                     cameraAutoAdjusts, rage, flash, spray, keys, command, barredCommands, prompt, game)

    [[nodiscard]] CameraView view() const {
        return fixedView.value_or(CameraView{camera.eye, camera.lookAt, fieldOfView});
    }
};

} // namespace stillwell::sim
