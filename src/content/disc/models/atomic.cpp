#include "content/disc/models/atomic.h"

#include "content/disc/models/space.h"

namespace stillwell::content::disc {
namespace {

ByteReader requiredPlugin(const ByteReader& plugins, SectionType type) {
    auto plugin = findSection(plugins, type);
    if (!plugin) {
        plugins.reject(fmt::format("plugin 0x{:X} is missing", static_cast<std::uint32_t>(type)));
    }
    return std::move(*plugin);
}

std::string readTextureName(ByteReader& stream) {
    constexpr std::size_t longestName = 255;
    ByteReader texture = readSection(stream, SectionType::Texture);
    readSection(texture, SectionType::Data);
    std::string name = readStringSection(texture);
    texture.require(name.size() <= longestName, "a texture's name is too long");
    return name;
}

std::string readSecondTextureName(ByteReader effects) {
    constexpr std::uint32_t dualPass = 4;
    if (effects.at(4).u32() != dualPass || effects.at(0x10).u32() == 0) {
        return {};
    }
    effects.skip(0x14);
    return readTextureName(effects);
}

NativeMaterial readNativeMaterial(ByteReader body) {
    NativeMaterial material;
    if (readSection(body, SectionType::Data).at(0x0C).u32() != 0) {
        material.texture = readTextureName(body);
    }
    if (const auto effects = findSection(readSection(body, SectionType::Plugins), SectionType::MaterialEffects)) {
        material.secondTexture = readSecondTextureName(*effects);
    }
    return material;
}

std::vector<NativeMaterial> readNativeMaterials(ByteReader list) {
    const std::uint32_t count = readSection(list, SectionType::Data).u32();
    std::vector<NativeMaterial> materials(list.checkedCount(count, sectionHeaderBytes));
    for (NativeMaterial& material : materials) {
        material = readNativeMaterial(readSection(list, SectionType::Material));
    }
    return materials;
}

Atomic readGeometry(ByteReader body) {
    Atomic atomic{.declaredTriangles = readSection(body, SectionType::Data).at(4).u32()};
    const std::vector<NativeMaterial> materials = readNativeMaterials(readSection(body, SectionType::MaterialList));
    const ByteReader plugins = readSection(body, SectionType::Plugins);
    atomic.skin = findSection(plugins, SectionType::Skin);

    ByteReader meshes = requiredPlugin(plugins, SectionType::Meshes);
    meshes.require(meshes.u32() == 1, "the meshes are not triangle strips");
    const std::uint32_t count = meshes.u32();
    meshes.skip(4);
    // The size in the header that comes first here is wrong all over the disc.
    ByteReader chains = requiredPlugin(plugins, SectionType::NativeGeometry).at(sectionHeaderBytes);
    chains.require(chains.u32() == 4, "the geometry is not for the PS2");
    for (std::size_t left = meshes.checkedCount(count, 8); left > 0; --left) {
        const std::uint32_t length = meshes.u32();
        const NativeMaterial& material = materials[meshes.checkedIndex(meshes.u32(), materials.size(), "material")];
        const std::uint32_t chainBytes = chains.u32();
        chains.skip(4);
        const ByteReader chain = chains.take(chainBytes);
        const Strip& strip = atomic.meshes.emplace_back(NativeMesh{material, readVertexChain(chain)}).strip;
        if (strip.vertices.size() != length) {
            chain.reject(fmt::format("a strip of {} vertices has {}", length, strip.vertices.size()));
        }
    }
    return atomic;
}

void readScales(ByteReader& atomicBody, Atomic& atomic) {
    if (auto scales = findSection(readSection(atomicBody, SectionType::Plugins), SectionType::AtomicScales)) {
        atomic.positionScale = scales->f32();
        atomic.uvScale = scales->f32();
        scales->require(std::abs(atomic.positionScale) <= 1 && std::abs(atomic.uvScale) <= 1, "a scale is over 1");
    }
}

/// Each from its own space to the clump's.
std::vector<Mat4> readClumpFrames(ByteReader section) {
    constexpr std::size_t frameBytes = 56;
    ByteReader list = readSection(section, SectionType::Data);
    std::vector<Mat4> frames(list.checkedCount(list.u32(), frameBytes));
    for (std::size_t index = 0; index < frames.size(); ++index) {
        frames[index] = readFrame(list, 0);
        if (const std::int32_t parent = list.i32(); parent >= 0 && static_cast<std::size_t>(parent) < index) {
            frames[index] = frames[parent] * frames[index];
        }
        list.skip(4);
    }
    return frames;
}

} // namespace

Atomic readPiece(ByteReader& stream) {
    ByteReader body = readSection(stream, SectionType::Atomic);
    readSection(body, SectionType::Data);
    Atomic atomic = readGeometry(readSection(body, SectionType::Geometry));
    readScales(body, atomic);
    return atomic;
}

std::vector<Atomic> readClump(ByteReader chunk) {
    ByteReader clump = readSection(chunk, SectionType::Clump);
    const std::uint32_t count = readSection(clump, SectionType::Data).u32();
    const std::vector<Mat4> frames = readClumpFrames(readSection(clump, SectionType::Frames));
    ByteReader list = readSection(clump, SectionType::GeometryList);
    list.require(count > 0 && readSection(list, SectionType::Data).u32() == count, "each atomic needs one geometry");

    std::vector<Atomic> atomics;
    while (atomics.size() < count) {
        atomics.push_back(readGeometry(readSection(list, SectionType::Geometry)));
    }
    for (std::uint32_t read = 0; read < count; ++read) {
        ByteReader body = readSection(clump, SectionType::Atomic);
        ByteReader links = readSection(body, SectionType::Data);
        const Mat4& frame = frames[links.checkedIndex(links.u32(), frames.size(), "frame")];
        Atomic& atomic = atomics[links.checkedIndex(links.u32(), count, "geometry")];
        atomic.frame = frame;
        readScales(body, atomic);
    }
    return atomics;
}

} // namespace stillwell::content::disc
