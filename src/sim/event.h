#pragma once

#include "base/geometry.h"
#include "sim/handle.h"

namespace stillwell::sim {

/// Comments name the subject, then the other, then the value. A number is the script message that it stands for.
enum class EventKind : std::uint8_t {
    Used,        ///< 0: an object made usable by `setUsable`; the player.
    Damaged,     ///< 1: a human or a panel; the attacker, if any; hit points lost.
    Broken,      ///< 2: a panel or a weapon; who broke it.
    Entered,     ///< 3: a volume box, or a trigger sphere's object; the human.
    Left,        ///< 4: likewise; also when he is knocked out or deleted inside.
    StillInside, ///< 5: likewise.
    Stole,       ///< 7: the thief; the car or the victim; dollars.
    Arrived,     ///< 8: the flag or other destination; the human.
    Spotted,     ///< 10 if the other is a player, and 11: an AI; the enemy whom he takes on.
    Tagged,      ///< 14: the tag wall; the tagger.
    Attacked,    ///< 16: the victim of a blow or a grab, hurt or not; the attacker.
    Cuffed,      ///< 17: the human.
    Freed,       ///< 17: the human; who freed him.
    KnockedOut,  ///< 18: the human; the attacker, if any; his gang.
    Revived,     ///< 19: the human; who revived him.
    GoalDone,    ///< An AI who has reached the end of a `MoveTo` or a `TravelPath`.
    FellOut,     ///< A human who fell out of the level. An AI's handle is stale by now.
    Joined,      ///< A player's new human; none; his port.
    Alarm,       ///< An alarmed pane; who broke it.
    PickedUp,    ///< The human; the item; its `ItemKind`.

    // The rest are for sound and the HUD. The subject is a human unless said.
    Footstep, ///< The value is the ground's material.
    Whoosh,
    Impact,       ///< A blow lands; the value is its strength, 0 to 3.
    WeaponImpact, ///< Likewise, with a weapon.
    Blocked,
    BodyFall,
    Jumped,
    Landed,
    Grabbed,
    DoorOpened, ///< The door.
    DoorClosed, ///< The door.
    DoorLocked, ///< The door, when someone tries it.
    ItemLanded, ///< The item.
    Healed,
    RageFull,
    RageBegan,
    RageEnded,
    StickGameBegan, ///< The player; the game's object; its `StickGameMeter::Kind`.
    StickGameStage,
    StickGameWon,  ///< As `StickGameBegan`.
    StickGameLost, ///< Likewise.
    CameraReached, ///< A flying camera; none; the index of its key.
};

struct Event {
    EventKind kind = EventKind::Used;
    Handle subject = Handle::None;
    Handle other = Handle::None;
    int value = 0;
    Vec3 position{};
    STILLWELL_FIELDS(kind, subject, other, value, position)
};

enum class SparkKind : std::uint8_t { Light, Heavy, Blocked, Glass, Splinters };

/// A burst to draw. It is state, so that a rewound or paused game shows it too.
struct Spark {
    static constexpr std::uint32_t lifetime = 20; ///< Steps.

    SparkKind kind = SparkKind::Light;
    Vec3 position{};
    std::uint32_t age = 0;
    STILLWELL_FIELDS(kind, position, age)
};

} // namespace stillwell::sim
