#pragma once

#include "assets/clip_id.h"
#include "base/game_time.h"
#include "base/pad.h"
#include "game/script/definitions.h"
#include "sim/handle.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

// What joins a level's scripts to its world. A callback is a name, and an empty one is unset.
namespace stillwell::game {

/// The numbers that scripts know them by.
enum class SpawnerState : std::uint8_t {
    Off = 0,
    On = 1,
    AfterDelay = 2,
    WhenNear = 3,
    WhenFar = 5,
    Reinforces = 7,
    Unseen = 8,
    KeepsUp = 11
};

/// A spot that adds people to a gang over time.
struct Spawner {
    std::string name;
    std::vector<std::uint16_t> types; ///< Indices in `World::types`; never empty.
    Vec3 position{};
    float heading = 0; ///< Degrees.
    int left = 0;      ///< Negative for no end.
    Milliseconds interval = 0;
    int mostStanding = 0;
    SpawnerState state = SpawnerState::Off;
    int value = 0; ///< Seconds or metres, as its state needs.
    std::string onSpawn;
    Milliseconds since = 0; ///< When its state was set.
    Milliseconds next = 0;
    bool offScreen = false;
    std::vector<sim::Handle> standing;
    STILLWELL_FIELDS(name, types, position, heading, left, interval, mostStanding, state, value, onSpawn, since, next,
                     offScreen, standing)
};

enum class TacticKind : std::uint8_t { None, Attack, Defend, MoveToFlag, Crowd, Other };

struct Tactic {
    TacticKind kind = TacticKind::None;
    std::string callback;
    sim::Handle subject = sim::Handle::None; ///< Whom it defends, or where it goes.
    bool engaged = true;                     ///< It has had enemies since it last reported that it has none.
    STILLWELL_FIELDS(kind, callback, subject, engaged)
};

/// A gang on its way out of the level.
struct Departure {
    std::string callback;
    bool deletesGang = true;
    STILLWELL_FIELDS(callback, deletesGang)
};

struct GangHooks {
    std::map<int, std::string> handlers; ///< By message.
    std::vector<Spawner> spawners;
    Tactic tactic;
    std::optional<Departure> departure;
    std::optional<Milliseconds> huntedUntil;
    STILLWELL_FIELDS(handlers, spawners, tactic, departure, huntedUntil)
};

/// Waits for the goal at one place in a human's stack to end.
struct GoalWatch {
    sim::Handle human = sim::Handle::None;
    std::size_t depth = 0;
    std::size_t kind = 0; ///< The index of its `Goal`.
    std::string callback;
    bool ended = false;
    STILLWELL_FIELDS(human, depth, kind, callback, ended)
};

struct ClipWatch {
    sim::Handle human = sim::Handle::None; ///< None for everyone.
    ClipId clip = ClipId::Idle;
    std::string callback;
    std::vector<sim::Handle> playing; ///< Who was at it in the last step.
    STILLWELL_FIELDS(human, clip, callback, playing)
};

/// What a script said of an object as it made it.
struct ObjectRecord {
    std::string type;
    std::uint32_t zone = 0;
    bool hidden = false;
    bool marker = false;                       ///< It glows while it is shown.
    std::array<float, 4> rotation{0, 0, 0, 1}; ///< x, y, z and w. Only a model of its own is tilted by it.
    STILLWELL_FIELDS(type, zone, hidden, marker, rotation)
};

struct Zone {
    bool enabled = false;
    std::map<int, std::string> handlers; ///< By message.
    STILLWELL_FIELDS(enabled, handlers)
};

struct PreparedSound {
    std::string name;
    Vec3 position{};
    STILLWELL_FIELDS(name, position)
};

/// Plays a sound now and then, while a player is in range.
struct Emitter {
    std::string name;
    std::array<Vec3, 2> ends{}; ///< It sounds from somewhere between them,
    std::vector<Vec3> spots;    ///< or from one of these, if there are any.
    std::string sound;
    int firstAmbient = -1; ///< Unless negative, it picks from `ambientCount` ambient sounds in place of `sound`.
    int ambientCount = 0;
    float range = 0;
    std::array<int, 2> pause{}; ///< The least and the most, in seconds.
    float volume = 1;
    bool enabled = true;
    Milliseconds next = 0;

    STILLWELL_FIELDS(name, ends, spots, sound, firstAmbient, ambientCount, range, pause, volume, enabled, next)
};

/// One of the original's scenes. We have none to show, so only its beginning and its end happen.
struct StagedScene {
    enum class State : std::uint8_t { Unloaded, Loading, Loaded, Starting, Looping, Ending };

    std::string name;
    State state = State::Unloaded;
    std::string callback; ///< For when it has loaded, or for its end.
    bool cinematic = false;
    bool loops = false;
    std::vector<sim::Handle> cast;

    STILLWELL_FIELDS(name, state, callback, cinematic, loops, cast)
};

/// Where a leader's followers stand.
struct Formation {
    std::array<FollowSlots, followSlotSets> sets{};
    std::size_t set = 0;
    std::size_t slotCount = FollowSlots{}.size();

    STILLWELL_FIELDS(sets, set, slotCount)
};

struct Soundtrack {
    static constexpr int moodCount = 3; ///< Calm, fighting and hunted.

    float musicVolume = 1;
    std::optional<Milliseconds> musicEnd; ///< Of a track that plays once.
    std::string onMusicEnd;
    bool followsMood = false;
    std::optional<int> heldMood;
    std::optional<int> mood;
    std::array<std::vector<std::string>, moodCount> moodTracks;
    std::string onMood;
    std::string ambience;
    float ambienceVolume = 1;
    std::uint16_t soundCount = 0; ///< Numbers the handles of sounds.
    std::map<sim::Handle, PreparedSound> prepared;
    std::vector<std::string> ambientSounds;
    std::vector<Emitter> emitters;
    STILLWELL_FIELDS(musicVolume, musicEnd, onMusicEnd, followsMood, heldMood, mood, moodTracks, onMood, ambience,
                     ambienceVolume, soundCount, prepared, ambientSounds, emitters)
};

struct PlayHooks {
    static constexpr int itemCount = 23;

    std::map<int, GangHooks> gangs;
    std::vector<GoalWatch> goalWatches;
    std::vector<ClipWatch> clipWatches;
    std::map<sim::Handle, ObjectRecord> objects;
    std::map<std::uint32_t, Zone> zones{{0, {.enabled = true}}};
    std::map<int, std::string> carHandlers; ///< By message.
    std::map<sim::Handle, std::string> onMugging;
    sim::Handle flight = sim::Handle::None; ///< The one camera that flies.
    std::vector<std::string> onFlightKey;   ///< By its key.
    std::string onFlightEnd;
    std::array<float, 3> zoomDistances{3, 4.8F, 6.1F};
    /// By item id: those that the simulation does not know, and any that were given before he had a human.
    std::array<std::array<int, itemCount>, portCount> missionItems{};
    std::array<int, portCount> knownMoney{};
    Soundtrack sound;
    std::map<std::uint32_t, StagedScene> scenes;  ///< By id.
    std::map<sim::Handle, Formation> formations;  ///< By leader.
    sim::Handle secondPlayer = sim::Handle::None; ///< The AI whom player 2 takes over when he joins.
    bool joiningAllowed = true;
    bool reportsCrime = false;
    std::string onCommand;
    std::string onWarCommand;
    std::string onJoin;
    std::string onArmiesJoin;
    std::string onAllClear;
    std::string onRageBegan;
    std::string onRageEnded;
    std::string onRageFull;
    std::string onTagBegan;
    std::string onStereoStolen;
    std::string onPickUp;
    std::string onMoney;
    std::string onHat;
    std::string onSceneStart;
    STILLWELL_FIELDS(gangs, goalWatches, clipWatches, objects, zones, carHandlers, onMugging, flight, onFlightKey,
                     onFlightEnd, zoomDistances, missionItems, knownMoney, sound, scenes, formations, secondPlayer,
                     joiningAllowed, reportsCrime, onCommand, onWarCommand, onJoin, onArmiesJoin, onAllClear,
                     onRageBegan, onRageEnded, onRageFull, onTagBegan, onStereoStolen, onPickUp, onMoney, onHat,
                     onSceneStart)
};

} // namespace stillwell::game
