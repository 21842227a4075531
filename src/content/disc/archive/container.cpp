#include "content/disc/archive/container.h"

#include <algorithm>
#include <utility>

namespace stillwell::content::disc {
namespace {

constexpr std::size_t containerHeaderBytes = 16;
constexpr std::uint32_t packHash = 0xDE686795; // Of "package".

/// Packs, resources and chunks all start with one.
struct ContainerHeader {
    std::uint32_t countOrType = 0;
    std::uint32_t size = 0;
    std::uint32_t hash = 0;
};

ContainerHeader readContainerHeader(ByteReader& bytes) {
    const std::uint32_t countOrType = bytes.u32();
    const std::uint32_t size = bytes.u32();
    bytes.skip(4);
    return {countOrType, size, bytes.u32()};
}

Resource readNextResource(ByteReader& bytes) {
    Resource resource{.header = bytes};
    const ContainerHeader header = readContainerHeader(bytes);
    resource.hash = header.hash;
    resource.chunks.reserve(bytes.checkedCount(header.countOrType, containerHeaderBytes));
    std::uint64_t payloadBytes = 0;
    for (std::uint32_t i = 0; i < header.countOrType; ++i) {
        const ContainerHeader chunk = readContainerHeader(bytes);
        resource.chunks.push_back({ChunkType{chunk.countOrType}, chunk.hash, bytes.take(chunk.size)});
        payloadBytes += chunk.size;
    }
    resource.header.require(payloadBytes == header.size,
                            "the sizes of this resource's chunks do not add up to its own");
    return resource;
}

} // namespace

bool Resource::has(ChunkType type) const {
    return std::ranges::find(chunks, type, &Chunk::type) != chunks.end();
}

bool Resource::fills(ChunkType type, std::size_t nth) const {
    return std::cmp_less(nth, std::ranges::count(chunks, type, &Chunk::type)) &&
           chunk(type, nth).rest().find_first_not_of('\0') != std::string_view::npos;
}

ByteReader Resource::chunk(ChunkType type, std::size_t nth) const {
    for (const Chunk& each : chunks) {
        if (each.type == type && nth-- == 0) {
            return each.payload;
        }
    }
    header.reject(fmt::format("this resource lacks a chunk of type 0x{:02X}", static_cast<std::uint32_t>(type)));
}

bool isPack(const ByteReader& entry) {
    ByteReader start = entry;
    return start.left() >= containerHeaderBytes && readContainerHeader(start).hash == packHash;
}

Resource readResource(ByteReader entry) {
    Resource resource = readNextResource(entry);
    entry.require(entry.atEnd(), "bytes follow the resource's last chunk");
    return resource;
}

std::vector<Resource> readContainer(ByteReader entry) {
    if (!isPack(entry)) {
        return {readResource(std::move(entry))};
    }
    const ContainerHeader header = readContainerHeader(entry);
    std::vector<Resource> resources;
    for (std::size_t left = entry.checkedCount(header.countOrType, containerHeaderBytes); left > 0; --left) {
        resources.push_back(readNextResource(entry));
    }
    entry.require(entry.atEnd(), "bytes follow the pack's last resource");
    return resources;
}

} // namespace stillwell::content::disc
