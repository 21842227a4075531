#include "content/disc/world/disc_scenery.h"

#include "base/text.h"
#include "content/builtin/layout/props/models.h"
#include "content/disc/models/prop.h"
#include "content/disc/models/space.h"
#include "content/disc/world/mesh_gatherer.h"
#include "content/disc/world/streamed_world.h"

#include <glm/ext/matrix_transform.hpp>

namespace stillwell::content::disc {
namespace {

// Two vertices in five have no prelight. The original adds 0.227 and its lamps; with no lamps we add more.
constexpr Vec2 worldLight{0.3F, 0.16F};
constexpr Vec2 propLight{0.4F, 0.35F};
constexpr Vec2 horizonLight{0.227F, 0};

/// By name, in lower case.
using ShelvedTextures = std::map<std::string, ShelvedTexture>;

Atmosphere nightAtmosphere(Vec3 fogColor) {
    return {.sky = fogColor,
            .fogStart = 75,
            .fogEnd = 150,
            .ambientSky = {0.36F, 0.38F, 0.44F},
            .ambientGround = {0.3F, 0.28F, 0.27F},
            .sunDirection = {0.391F, -0.474F, -0.789F},
            .sunColor = {0.3F, 0.33F, 0.42F}};
}

class DiscSceneryReader {
public:
    DiscSceneryReader(const Disc& disc, Scenery& scenery) : disc_(disc), scenery_(scenery) {}

    /// `coat` and the next are this world's.
    void addWorld(const std::string& world, std::uint8_t coat) {
        const auto stream = disc_.unlessDamaged([&] { return readWorldStream(disc_.archive(), world); });
        if (!stream) {
            return;
        }
        // A part's textures have its number in their names, so one table serves them all.
        ShelvedTextures textures;
        shelveAll(stream->textures, textures);
        for (std::uint32_t number = 1; number <= stream->parts; ++number) {
            if (const auto part =
                    disc_.unlessDamaged([&] { return readWorldPart(disc_.archive(), world, *stream, number); })) {
                shelveAll(part->textures, textures);
                for (const WorldPiece& piece : part->pieces) {
                    addPiece(world, piece, textures, coat);
                }
            }
        }
    }

    void addProps(std::span<const ListedObject> objects) {
        constexpr std::size_t mostVertices = 4'000'000;
        std::map<std::string, std::vector<const ListedObject*>> byType;
        for (const ListedObject& object : objects) {
            byType[object.type].push_back(&object);
        }
        for (const auto& [type, copies] : byType) {
            if (const auto prop = readProp(disc_, type)) {
                const ShelvedTexture texture = shelve(prop->texture, scenery_.textures);
                for (const ListedObject* object : copies) {
                    if (world_.vertexCount() > mostVertices) {
                        return disc_.complain({"a level's objects have too many vertices, so some are left out"});
                    }
                    addWhole(world_, prop->atomic, texture, useOfProp(*object, prop->atomic));
                }
            }
        }
    }

    void addHorizon(const Resource& level) {
        // The sky is modelled a few metres across, which is too near for the lens.
        constexpr float skyScale = 100;
        MeshGatherer skyline;
        MeshGatherer sky;
        addHorizonModel(level, 0, skyline, 1, ShelvedTexture::Alpha::Holes);
        addHorizonModel(level, 1, sky, skyScale, ShelvedTexture::Alpha::Sheer);
        addHorizonModel(level, 2, sky, skyScale, ShelvedTexture::Alpha::Sheer);
        scenery_.skyline = std::move(skyline).finish();
        scenery_.backdrop = std::move(sky).finish();
    }

    Mesh finish() && { return std::move(world_).finish(); }

private:
    void shelveAll(const std::vector<NativeTexture>& natives, ShelvedTextures& textures) {
        for (const NativeTexture& native : natives) {
            textures[lowerCase(native.name)] = shelve(native, scenery_.textures);
        }
    }

    void addPiece(const std::string& world, const WorldPiece& piece, const ShelvedTextures& textures,
                  std::uint8_t coat) {
        const StripUse use{.toGame = glm::translate(toGameAxes, piece.sector.point),
                           .light = worldLight,
                           .group = pieces_++,
                           .coat = coat};
        StripUse overlay = use;
        overlay.secondUv = true;
        ++overlay.coat;
        for (const auto& [material, strip] : piece.atomic.meshes) {
            const auto base = textures.find(lowerCase(material.texture));
            if (base == textures.end() && !material.texture.empty()) {
                disc_.complain(
                    {fmt::format("{}: a material names a texture that its world lacks", streamEntryOf(world))});
            }
            world_.add(piece.atomic, strip, base != textures.end() ? base->second : ShelvedTexture{}, use);
            const auto second = textures.find(lowerCase(material.secondTexture));
            if (second != textures.end() && !material.secondTexture.empty()) {
                world_.add(piece.atomic, strip,
                           {second->second.texture, second->second.layer, ShelvedTexture::Alpha::Sheer}, overlay);
            }
        }
    }

    /// Props are culled by the block, in groups that are apart from the pieces'.
    static StripUse useOfProp(const ListedObject& object, const Atomic& atomic) {
        constexpr float blockSide = 32; // m
        const glm::ivec2 block = glm::ivec2(glm::floor(Vec2(object.placement.position) / blockSide)) & 0xFF;
        return {.toGame = glm::translate(Mat4{1}, object.placement.position) *
                          glm::mat4_cast(object.placement.rotation) * atomic.frame,
                .light = propLight,
                .tint = object.tint,
                .group = -1 - (block.x << 8 | block.y)};
    }

    static void addWhole(MeshGatherer& into, const Atomic& atomic, const ShelvedTexture& texture, const StripUse& use) {
        for (const NativeMesh& mesh : atomic.meshes) {
            into.add(atomic, mesh.strip, texture, use);
        }
    }

    /// A texture that is not opaque is drawn as `otherwise` says.
    void addHorizonModel(const Resource& level, std::size_t nth, MeshGatherer& into, float scale,
                         ShelvedTexture::Alpha otherwise) {
        if (!level.fills(ChunkType::Clump, nth)) {
            return;
        }
        const auto model = disc_.unlessDamaged([&] {
            return readNativeModel(level.chunk(ChunkType::Clump, nth), level.chunk(ChunkType::TextureDictionary, nth));
        });
        if (model) {
            ShelvedTexture texture = shelve(model->texture, scenery_.textures);
            texture.alpha = texture.alpha == ShelvedTexture::Alpha::Opaque ? texture.alpha : otherwise;
            addWhole(into, model->atomic, texture,
                     {.toGame = glm::scale(toGameAxes, Vec3{scale}) * model->atomic.frame,
                      .light = horizonLight,
                      .twoSided = true});
        }
    }

    const Disc& disc_;
    Scenery& scenery_;
    MeshGatherer world_;
    int pieces_ = 0;
};

} // namespace

Scenery readScenery(const Disc& disc, const std::string& level, std::span<const ListedObject> objects, Vec3 fogColor) {
    Scenery scenery{.atmosphere = nightAtmosphere(fogColor), .models = builtinModels()};
    DiscSceneryReader reader(disc, scenery);
    for (std::uint8_t coat = 0; const std::string& world : worldsOf(disc.archive(), level)) {
        reader.addWorld(world, coat);
        coat += 2;
    }
    reader.addProps(objects);
    if (disc.archive().find(level + ".lev") != nullptr) {
        if (const auto file = disc.unlessDamaged([&] { return disc.resource(level + ".lev"); })) {
            reader.addHorizon(*file);
        }
    }
    scenery.world = std::move(reader).finish();
    return scenery;
}

} // namespace stillwell::content::disc
