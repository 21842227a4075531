#include "assets/mesh.h"
#include "content/disc/verify/world_checks.h"
#include "content/disc/world/disc_level.h"
#include "content/disc/world/streamed_world.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

bool liesInItsSector(const WorldPiece& piece) {
    const Bounds& box = piece.sector.box;
    const Vec3 size = box.high - box.low;
    const Bounds allowed = box.grown(0.01F * std::max({size.x, size.y, size.z}));
    return std::ranges::all_of(piece.atomic.meshes, [&](const NativeMesh& mesh) {
        return std::ranges::all_of(mesh.strip.vertices, [&](const PackedVertex& vertex) {
            return allowed.contains(piece.sector.point + piece.atomic.positionOf(vertex));
        });
    });
}

bool hasTextureNamed(const std::vector<NativeTexture>& textures, const std::string& name) {
    return std::ranges::find(textures, name, &NativeTexture::name) != textures.end();
}

class WorldCheck final : public FormatCheck {
public:
    WorldCheck()
        : FormatCheck("Streamed worlds", {{"worlds", 159},
                                          {"sectors", 16'074},
                                          {"parts", 1'564},
                                          {"pieces", 5'315},
                                          {"batches", 181'150},
                                          {"triangles declared", 2'870'179},
                                          {"triangles decoded", 2'869'406},
                                          {"pieces outside their sector", 0},
                                          {"meshes with a second texture", 8'327},
                                          {"meshes whose texture is missing", 0},
                                          {"level99's parts", 31},
                                          {"level99's pieces", 74},
                                          {"level99's meshes", 1'817},
                                          {"level99's textures", 510}}) {}

    /// Only a world's name leads to its parts, so one whose name is not known is left out, as `courtyard` is.
    void seeEntry(const Disc& disc, const Entry& entry, EntryKind /*kind*/, const ByteReader& /*bytes*/) override {
        if (!worlds_) {
            worlds_.emplace();
            for (const std::string& level : levelNames(disc)) {
                for (const std::string& world : worldsOf(disc.archive(), level)) {
                    (*worlds_)[entryHash(streamEntryOf(world))] = world;
                }
            }
        }
        if (const auto world = worlds_->find(entry.hash); world != worlds_->end()) {
            countWorld(disc.archive(), world->second);
        }
    }

private:
    void countWorld(const Archive& archive, const std::string& world) {
        const std::size_t tutorial = world.starts_with("level99") ? 1 : 0;
        const WorldStream stream = readWorldStream(archive, world);
        count("worlds");
        count("sectors", stream.sectorCount);
        count("level99's textures", tutorial * stream.textures.size());
        for (std::uint32_t number = 1; number <= stream.parts; ++number) {
            tolerate([&] {
                const WorldPart part = readWorldPart(archive, world, stream, number);
                count("parts");
                count("level99's parts", tutorial);
                count("level99's pieces", tutorial * part.pieces.size());
                count("level99's textures", tutorial * part.textures.size());
                for (const WorldPiece& piece : part.pieces) {
                    count("level99's meshes", tutorial * piece.atomic.meshes.size());
                    countPiece(stream, part, piece);
                }
            });
        }
    }

    void countPiece(const WorldStream& stream, const WorldPart& part, const WorldPiece& piece) {
        count("pieces");
        count("triangles declared", piece.atomic.declaredTriangles);
        count("pieces outside their sector", !liesInItsSector(piece));
        for (const auto& [material, strip] : piece.atomic.meshes) {
            std::size_t triangles = 0;
            strip.forEachTriangle([&](auto... /*corners*/) { ++triangles; });
            count("triangles decoded", triangles);
            count("batches", strip.batches);
            count("meshes with a second texture", !material.secondTexture.empty());
            count("meshes whose texture is missing", !hasTextureNamed(stream.textures, material.texture) &&
                                                         !hasTextureNamed(part.textures, material.texture));
        }
    }

    std::optional<std::map<std::uint32_t, std::string>> worlds_; ///< By the hashes of their streams.
};

} // namespace

std::unique_ptr<FormatCheck> makeWorldCheck() {
    return std::make_unique<WorldCheck>();
}

} // namespace stillwell::content::disc
