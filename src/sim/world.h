#pragma once

#include "assets/character_type.h"
#include "base/random.h"
#include "sim/collision/collision.h"
#include "sim/collision/crowd.h"
#include "sim/event.h"
#include "sim/human.h"
#include "sim/objects/objects.h"
#include "sim/player.h"
#include "sim/tunables.h"

#include <utility>

#include <map>

namespace stillwell {
class Navigation;
}

namespace stillwell::sim {

/// A gang's member starts an attack only while fewer than this many are swinging at his target.
struct Swinging {
    int atAi = 2;
    int atPlayer = 2;

    STILLWELL_FIELDS(atAi, atPlayer)
};

/// Gangs are neutral until told otherwise. Each set has a bit for every gang.
struct Gang {
    std::string name;
    bool exists = true;
    std::uint64_t enemies = 0;
    std::uint64_t friends = 0;
    Handle leader = Handle::None;
    int kind = -1;           ///< Its faction, as scripts number them: 0 is the Warriors and 1 the police.
    bool invincible = false; ///< Whoever joins it becomes invulnerable.
    bool suspended = false;  ///< Its members' brains rest.
    Swinging swinging;
    STILLWELL_FIELDS(name, exists, enemies, friends, leader, kind, invincible, suspended, swinging)
};

/// What a level's scripts may change of the rules, for that level.
struct Rules {
    float demigodShare = 0;
    int blockPercent = 0;      ///< The chance that an AI blocks a blow from the front.
    bool pickUps = true;       ///< Whether flash and spray can be taken.
    bool playerMugging = true; ///< Whether one player can mug the other.

    // Metres within which triangle offers each.
    float uncuffReach = 1.5F;
    float useReach = 1.1F;
    float stereoReach = Car::size.x / 2 + 1;

    std::map<AttackKind, int> attackDelays; ///< In ms, before a type's factor. The rest are the usual ones.
    STILLWELL_FIELDS(demigodShare, blockPercent, pickUps, playerMugging, uncuffReach, useReach, stereoReach,
                     attackDelays)
};

/// Everything that decides the simulation's next step. It is a value: copy it, hash it with `hashOf`, and `step` it.
///
/// `makeWorld` (start.h) makes one. Change it between steps through humans.h, gangs.h, ai/orders.h and objects/.
/// Adding or removing a thing moves the others of its kind, so keep handles and not pointers.
struct World {
    // Shared by every copy.
    std::shared_ptr<const AnimationSet> animations;
    std::shared_ptr<const Navigation> navigation;

    Tunables tunables;
    Rules rules;
    std::vector<CharacterType> types; ///< Never empty. The first is the default.
    bool engaging = true;             ///< Whether idle fighters take players on.
    bool sandbox = false;             ///< Player 2 joins when his pad connects, and a beaten player can start over.
    Place spawn;                      ///< Where players return to.

    std::uint32_t stepCount = 0;
    Random random;
    HandleTable handles;
    Collision collision;

    std::array<Player, portCount> players;
    std::vector<Gang> gangs;
    std::vector<Human> humans;
    std::vector<Panel> panels;
    std::vector<Item> items;
    std::vector<Car> cars;
    std::vector<TagWall> tagWalls;
    std::vector<Obstacle> obstacles;
    std::vector<Flag> flags;
    std::vector<Path> paths;
    std::vector<VolumeBox> volumeBoxes;
    std::vector<Camera> cameras;
    std::vector<TriggerSphere> triggerSpheres;
    std::vector<Handle> usables;
    FixedVector<Spark, 64> sparks;

    /// What the last step reported. Nothing but `step` changes it, so it is safe to change the world while reading it.
    std::vector<Event> events;
    /// What the next step will report.
    std::vector<Event> comingEvents;

    Crowd crowd;
    std::vector<Handle> scratchHandles;

    STILLWELL_FIELDS(tunables, rules, types, engaging, sandbox, spawn.position, spawn.heading, stepCount, random,
                     handles, collision, players, gangs, humans, panels, items, cars, tagWalls, obstacles, flags, paths,
                     volumeBoxes, cameras, triggerSpheres, usables, sparks, events, comingEvents)

    /// Null if the handle is stale, or names something of another kind.
    template <typename T>
    [[nodiscard]] const T* find(Handle handle) const {
        const HandleTable::Slot slot = handles.find(handle);
        return slot.kind == T::entityKind ? &listIn<T>(*this)[slot.index] : nullptr;
    }
    template <typename T>
    T* find(Handle handle) {
        return const_cast<T*>(std::as_const(*this).find<T>(handle));
    }

    /// Gives the thing a handle and keeps it. There must be room in `handles`.
    template <typename T>
    T& insert(T thing) {
        thing.handle = handles.add(T::entityKind, listIn<T>(*this).size());
        return listIn<T>(*this).emplace_back(std::move(thing));
    }
    /// The bare removal of a thing that exists. `destroy` also tidies what refers to it.
    template <typename T>
    void erase(Handle handle) {
        std::vector<T>& list = listIn<T>(*this);
        const std::size_t index = handles.find(handle).index;
        std::swap(list[index], list.back());
        handles.moved(list[index].handle, index);
        handles.remove(handle);
        list.pop_back();
    }

    [[nodiscard]] const Human* playerHuman(int port) const { return find<Human>(players[port].human); }
    Human* playerHuman(int port) { return find<Human>(players[port].human); }
    [[nodiscard]] const CharacterType& typeOf(const Human& human) const { return types[human.type]; }
    [[nodiscard]] const Clip& clip(ClipId id) const { return (*animations)[id]; }

    void report(const Event& event) { comingEvents.push_back(event); }
    /// An event at a human's feet.
    void report(EventKind kind, const Human& subject, Handle other = Handle::None, int value = 0) {
        report({kind, subject.handle, other, value, subject.position});
    }

    /// The list of each kind of thing that has a handle.
    template <typename Self>
    static auto listsOf(Self& self) {
        return std::tie(self.humans, self.panels, self.items, self.cars, self.tagWalls, self.obstacles, self.flags,
                        self.paths, self.volumeBoxes, self.cameras);
    }

private:
    template <typename T, typename Self>
    static auto& listIn(Self& self) {
        using List = std::conditional_t<std::is_const_v<Self>, const std::vector<T>, std::vector<T>>;
        return std::get<List&>(listsOf(self));
    }
};

/// Advances the world by 1/30 s and fills `events`. In a steady state it allocates nothing.
void step(World& world, const Pads& pads);

} // namespace stillwell::sim
