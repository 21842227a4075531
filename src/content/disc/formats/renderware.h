#pragma once

#include "content/disc/byte_reader.h"

#include <optional>

namespace stillwell::content::disc {

enum class SectionType : std::uint32_t {
    Data = 0x01,
    String = 0x02,
    Plugins = 0x03,
    Texture = 0x06,
    Material = 0x07,
    MaterialList = 0x08,
    Sector = 0x09,
    Plane = 0x0A,
    World = 0x0B,
    Frames = 0x0E,
    Geometry = 0x0F,
    Clump = 0x10,
    Atomic = 0x14,
    NativeTexture = 0x15,
    TextureDictionary = 0x16,
    GeometryList = 0x1A,
    Skin = 0x116,
    Hierarchy = 0x11E,
    MaterialEffects = 0x120,
    AtomicScales = 0x3F0,
    SectorPiece = 0x3F1,
    Meshes = 0x50E,
    NativeGeometry = 0x510,
};

constexpr std::size_t sectionHeaderBytes = 12;

/// A RenderWare stream is a tree of these.
struct Section {
    SectionType type{};
    std::uint32_t stamp = 0; ///< The version of the library that wrote it.
    ByteReader body;
};

/// All of these pass the section, and throw Damage.
Section readSection(ByteReader& stream);
/// The body of the next section, which must be of that type.
ByteReader readSection(ByteReader& stream, SectionType type);
std::string readStringSection(ByteReader& stream);

/// The body of the first section of a type among those that are left, such as a plugin in its list.
std::optional<ByteReader> findSection(ByteReader sections, SectionType type);

} // namespace stillwell::content::disc
