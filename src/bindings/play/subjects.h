#pragma once

#include "bindings/handles.h"
#include "bindings/table/binding_table.h"
#include "sim/gangs.h"
#include "sim/planar.h"

// Most bindings of play act on the one thing that their first argument names. `on<f>` finds it, so that `f` can take
// the thing itself, and refuses with a warning if there is none. `ask<f>` is for queries, and answers with nothing
// instead, since scripts ask about the departed all the time.
namespace stillwell::bindings {

using sim::Human;

/// A gang that exists, as a subject.
struct Crew {
    sim::GangId id;
};

template <typename T>
struct Subject {
    using Id = Handle;

    template <typename World>
    static auto* find(World& world, Handle handle) {
        return world.template find<T>(handle);
    }
    static tl::unexpected<Error> absent(Handle handle) {
        constexpr std::array<std::string_view, 11> kinds{"object",   "human", "door", "item",       "car",   "tag wall",
                                                         "obstacle", "flag",  "path", "volume box", "camera"};
        return staleHandle(handle, kinds[static_cast<std::size_t>(T::entityKind)]);
    }
};

template <>
struct Subject<Crew> {
    using Id = std::int32_t;

    static std::optional<Crew> find(const sim::World& world, Id gang) {
        return sim::gangExists(world, gang) ? std::optional(Crew{static_cast<sim::GangId>(gang)}) : std::nullopt;
    }
    static tl::unexpected<Error> absent(Id gang) { return fail("there is no gang {}; GangCreate makes one", gang); }
};

namespace detail {

template <typename T>
struct Refusable {
    using Type = Result<T>;
};
template <typename T>
struct Refusable<Result<T>> : Refusable<T> {};

template <auto Function>
struct On;

template <typename Return, typename Thing, typename... Params, Return (*Function)(Game&, Thing, Params...)>
struct On<Function> {
    using Kind = Subject<std::remove_cvref_t<Thing>>;

    static Refusable<Return>::Type call(Game& game, Kind::Id id, Params... params) {
        auto thing = Kind::find(game.world, id);
        if (!thing) {
            return Kind::absent(id);
        }
        if constexpr (std::is_void_v<Return>) {
            Function(game, *thing, params...);
            return {};
        } else {
            return Function(game, *thing, params...);
        }
    }
};

template <auto Function>
struct Ask;

template <typename Return, typename Thing, typename... Params, Return (*Function)(const Game&, Thing, Params...)>
struct Ask<Function> {
    using Kind = Subject<std::remove_cvref_t<Thing>>;

    static Return call(const Game& game, Kind::Id id, Params... params) {
        if (const auto thing = Kind::find(game.world, id)) {
            return Function(game, *thing, params...);
        }
        if constexpr (std::is_same_v<Return, Handle>) {
            return Handle::None;
        } else {
            return {};
        }
    }
};

template <auto Function>
struct OnMembers;

template <typename Return, typename... Params, Return (*Function)(Game&, Human&, Params...)>
struct OnMembers<Function> {
    static void call(Game& game, Crew crew, Params... params) {
        game.charge(game.world.humans.size());
        for (Human& human : game.world.humans) {
            // A member who cannot comply, such as a player who is given a goal, is passed over.
            if (human.gang == crew.id) {
                static_cast<void>(Function(game, human, params...));
            }
        }
    }
};

} // namespace detail

template <auto Function>
constexpr auto on = &detail::On<Function>::call;
template <auto Function>
constexpr auto ask = &detail::Ask<Function>::call;
/// Makes a function of one human into a function of a gang.
template <auto Function>
constexpr auto members = &detail::OnMembers<Function>::call;

template <bool sim::Traits::* Trait, bool WhenOn = true>
void setTrait(Game& /*game*/, Human& human, bool enabled) {
    human.traits.*Trait = enabled == WhenOn;
}

template <std::string game::PlayHooks::* Hook>
void setHook(Game& game, std::string_view callback) {
    game.script.play.*Hook = callback;
}

/// Clamped, with NaN as the least.
inline float within(float value, float least, float most) {
    return value > least ? std::min(value, most) : least;
}

/// The greatest radius or range that a binding takes, in metres.
constexpr float greatestRange = 500;

inline float rangeOf(float metres) {
    return within(metres, 0, greatestRange);
}

/// Degrees as radians; 0 for what is no number.
inline float angleOf(float degrees) {
    return std::isfinite(degrees) ? toRadians(std::fmod(degrees, 360.0F)) : 0;
}

inline int stepsInSeconds(float seconds) {
    constexpr float anHour = 3600;
    return sim::stepsIn(static_cast<int>(within(seconds, 0, anHour) * 1000));
}

/// What making or placing something in the world costs a script, in instructions.
constexpr std::size_t placementCost = 2000;

} // namespace stillwell::bindings
