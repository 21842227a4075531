#pragma once

#include "sim/human.h"

#include <array>
#include <string_view>

// What the debug pages need to know of the `Dev.` functions.
namespace stillwell::bindings {

struct TraitName {
    std::string_view name;
    bool sim::Traits::* field;
};

/// As `Dev.SetTrait` takes them.
constexpr auto traitNames = std::to_array<TraitName>({
    {"invulnerable", &sim::Traits::invulnerable},
    {"endless", &sim::Traits::endless},
    {"frozen", &sim::Traits::frozen},
    {"brainless", &sim::Traits::brainOff},
    {"untargetable", &sim::Traits::untargetable},
    {"ungrabbable", &sim::Traits::ungrabbable},
    {"ungroundable", &sim::Traits::ungroundable},
    {"unstunnable", &sim::Traits::unstunnable},
    {"unpushable", &sim::Traits::unpushable},
    {"tireless", &sim::Traits::tireless},
});

/// The solid things that `Dev.SpawnObject` makes. It also takes the name of an item.
constexpr std::array<std::string_view, 7> solidNames{"crate", "fence", "wall", "ramp", "stairs", "pillar", "ball"};

} // namespace stillwell::bindings
