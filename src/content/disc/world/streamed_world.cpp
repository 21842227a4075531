#include "content/disc/world/streamed_world.h"

#include "content/disc/models/space.h"

namespace stillwell::content::disc {
namespace {

Bounds readSectorBox(const ByteReader& data) {
    ByteReader corners = data.at(12);
    const Vec3 corner = readPoint(corners);
    return Bounds::between(corner, readPoint(corners));
}

void readSector(ByteReader body, WorldStream& stream) {
    ++stream.sectorCount;
    const ByteReader data = readSection(body, SectionType::Data);
    auto record = findSection(readSection(body, SectionType::Plugins), SectionType::SectorPiece);
    if (const std::int32_t piece = record ? record->i32() : -1; piece >= 0) {
        record->skip(4);
        const Vec3 point = readPoint(*record);
        // Nothing is drawn by the box, so a world is not lost for want of one. Its piece then fails `verify`.
        const auto box = attempt([&] { return readSectorBox(data); });
        stream.sectors[piece] = {box.value_or(Bounds::between(point, point)), point};
    }
}

/// A plane's body is its children, so stepping over its header walks the whole tree, however deep it is.
void readSectors(ByteReader world, WorldStream& stream) {
    while (!world.atEnd()) {
        if (SectionType{ByteReader(world).u32()} == SectionType::Plane) {
            world.skip(sectionHeaderBytes);
        } else if (Section section = readSection(world); section.type == SectionType::Sector) {
            readSector(std::move(section.body), stream);
        }
    }
}

} // namespace

std::string streamEntryOf(std::string_view world) {
    return fmt::format("{}_sec.wld", world);
}

std::vector<std::string> worldsOf(const Archive& archive, std::string_view level) {
    std::vector<std::string> worlds;
    for (const char* layer : {"s", "d"}) {
        if (std::string world = fmt::format("{}{}", level, layer); archive.find(streamEntryOf(world)) != nullptr) {
            worlds.push_back(std::move(world));
        }
    }
    if (worlds.empty() && archive.find(streamEntryOf(level)) != nullptr) {
        worlds.emplace_back(level);
    }
    return worlds;
}

WorldStream readWorldStream(const Archive& archive, std::string_view world) {
    constexpr std::uint32_t mostParts = 255; // The largest world has 46.
    ByteReader bytes = archive.read(streamEntryOf(world));
    WorldStream stream{.parts = bytes.u32()};
    bytes.require(stream.parts <= mostParts, "a world has at most 255 parts");
    stream.textures = readTextureDictionary(bytes);
    readSectors(readSection(bytes, SectionType::World), stream);
    return stream;
}

WorldPart readWorldPart(const Archive& archive, std::string_view world, const WorldStream& stream,
                        std::uint32_t number) {
    constexpr std::size_t partHeaderBytes = 16;
    ByteReader bytes = archive.read(fmt::format("{}_ms{}.sec", world, number)).at(partHeaderBytes);
    WorldPart part{readTextureDictionary(bytes)};
    for (std::uint32_t left = bytes.u32(); left > 0; --left) {
        const auto sector = stream.sectors.find(bytes.u32());
        bytes.require(sector != stream.sectors.end(), "this piece belongs to no sector");
        part.pieces.push_back({sector->second, readPiece(bytes)});
    }
    return part;
}

} // namespace stillwell::content::disc
