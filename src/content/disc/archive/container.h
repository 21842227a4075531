#pragma once

#include "content/disc/byte_reader.h"

#include <vector>

namespace stillwell::content::disc {

/// Every type that the retail disc has.
enum class ChunkType : std::uint32_t {
    ClipKeys = 0x00,
    ClipDescriptor = 0x02,
    CollisionHeader = 0x03,
    CollisionTriangles = 0x04,
    CollisionCells = 0x05,
    CollisionLists = 0x06,
    CollisionVertices = 0x07,
    ClipTable = 0x08,
    GlowWorld = 0x15,
    LevelHeader = 0x17,
    BoneOffsets = 0x28,
    SoundRecords = 0x29,
    TextureDictionary = 0x2A,
    MusicList = 0x31,
    Paths = 0x40,
    SceneList = 0x43,
    CharacterList = 0x44,
    MoveRanges = 0x45,
    ObjectList = 0x46,
    Clump = 0x47,
    SoundClasses = 0x48,
    StereoTable = 0x49,
    SpriteRectangles = 0x4C,
    SheetList = 0x4D,
    LooseClipList = 0x4E,
    DependencyList = 0x4F,
    Captions = 0x51,
    CollisionScratch = 0x52,
    Occluders = 0x53,
};

struct Chunk {
    ChunkType type{};
    std::uint32_t hash = 0;
    ByteReader payload; ///< Padded to 16 bytes, so its size is no count.
};

struct Resource {
    std::uint32_t hash = 0;
    std::vector<Chunk> chunks;
    ByteReader header; ///< The place of a complaint about the whole.

    [[nodiscard]] bool has(ChunkType type) const;
    /// Whether there is such a chunk with more than zeros in it. One without stands for nothing, and is no damage.
    [[nodiscard]] bool fills(ChunkType type, std::size_t nth = 0) const;
    /// The payload of the first chunk of a type, or of a later one. Throws Damage if there is none.
    [[nodiscard]] ByteReader chunk(ChunkType type, std::size_t nth = 0) const;
};

/// Whether an entry that starts so is a pack.
bool isPack(const ByteReader& entry);

/// The resources of an entry that is a pack or one resource. Throws Damage.
std::vector<Resource> readContainer(ByteReader entry);

/// An entry that is one resource. Throws Damage.
Resource readResource(ByteReader entry);

} // namespace stillwell::content::disc
