#pragma once

#include "content/disc/archive/container.h"

namespace stillwell::content::disc {

/// The fields of these records are hashes: of the record's own name, and of resources.
struct CharacterRecord {
    std::uint32_t name = 0;
    std::uint32_t data = 0;
    std::uint32_t model = 0;
    std::uint32_t textures = 0;
};

struct ObjectRecord {
    std::uint32_t name = 0;
    std::uint32_t relatedType = 0; ///< Or 0.
    std::uint32_t model = 0;
    std::uint32_t textures = 0;
    std::uint32_t secondTextures = 0; ///< Or 0.
};

struct Dependency {
    std::uint32_t resource = 0;
    std::uint32_t group = 0; ///< "level99", "always"...
};

/// What warriors.glr lists for the whole game.
struct GlobalLists {
    std::vector<CharacterRecord> characters;
    std::vector<ObjectRecord> objects;
    std::vector<std::uint32_t> sheets; ///< In the order of sprite words.
    std::vector<std::uint32_t> looseClips;
    std::vector<Dependency> dependencies;

    /// The first record of that name, in which letter case counts. Null if there is none.
    [[nodiscard]] const CharacterRecord* character(std::string_view name) const;
    [[nodiscard]] const ObjectRecord* object(std::string_view name) const;
};

constexpr std::string_view globalListsEntry = "warriors.glr";

/// Throws Damage.
GlobalLists readGlobalLists(const Resource& resource);

} // namespace stillwell::content::disc
