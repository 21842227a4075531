#include "content/builtin/layout/bake/scenery_builder.h"

#include "content/builtin/layout/bake/atlas.h"
#include "content/builtin/layout/bake/light_baker.h"
#include "content/builtin/layout/props/backdrop.h"
#include "content/builtin/layout/props/models.h"

#include <algorithm>
#include <utility>

namespace stillwell::content {
namespace {

constexpr float partSize = 20;           // metres; faces are culled in squares of this side
constexpr float fineDetailDistance = 32; // metres

/// Each of a blueprint's pictures. The memory is left with those and no others.
std::vector<Image> paintPictures(const Blueprint& blueprint, BakeMemory& memory) {
    std::vector<Image> images(blueprint.pictures.size());
    auto earlier = std::exchange(memory.pictures, {});
    for (const auto& [key, number] : blueprint.pictureNumbers) {
        const Picture& picture = blueprint.pictures[number];
        auto known = earlier.extract(key);
        images[number] = known && !picture.declared ? std::move(known.mapped()) : picture.paint();
        if (!picture.declared) {
            memory.pictures[key] = images[number];
        }
    }
    return images;
}

/// Where a blueprint's pictures went: each repeating one in a texture of its own, and the rest in the first.
class PictureTextures {
public:
    PictureTextures(std::span<const Picture> pictures, std::vector<Image> images, std::vector<Texture>& textures)
        : atlas_(sortOut(pictures, std::move(images), textures), 4) {
        textures.front().image = atlas_.image;
    }

    [[nodiscard]] int textureOf(int picture) const {
        return picture == Paint::plain ? Material::untextured : textureOf_[picture];
    }
    [[nodiscard]] Vec2 uv(int picture, Vec2 within) const {
        return textureOf(picture) == 0 ? atlas_.uv(picture, within) : within;
    }

private:
    /// Returns the pictures for the atlas, with an empty image in the place of any other.
    std::vector<Image> sortOut(std::span<const Picture> pictures, std::vector<Image> images,
                               std::vector<Texture>& textures) {
        textures.resize(1);
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            const bool repeats = pictures[i].tileSize > 0;
            textureOf_.push_back(repeats ? static_cast<int>(textures.size()) : 0);
            if (repeats) {
                textures.push_back({std::exchange(images[i], {}), pictures[i].grainy});
            }
        }
        return images;
    }

    std::vector<int> textureOf_;
    Atlas atlas_;
};

struct FinishedFace {
    Material material;
    std::array<MeshVertex, 4> vertices;
    bool fine = false;
    std::pair<int, int> square{};
    std::size_t number = 0; ///< Keeps one decal over another as the layout laid them.

    /// Faces with equal keys share a part.
    [[nodiscard]] auto partKey() const { return std::tie(material, fine, square); }
};

FinishedFace finishFace(const DrawnFace& face, const PictureTextures& pictures) {
    const Paint& paint = face.paint;
    FinishedFace finished{{pictures.textureOf(paint.picture), paint.blend, !paint.glows}, {}, paint.fine};
    for (std::size_t i = 0; i < 4; ++i) {
        finished.vertices[i] = {face.corners[i],
                                pictures.uv(paint.picture, face.uvs[i]),
                                {},
                                encodeLight(paint.tint * face.shades[i], paint.opacity)};
    }
    return finished;
}

Mesh meshOf(std::span<const FinishedFace> faces) {
    Mesh mesh;
    const FinishedFace* previous = nullptr;
    for (const FinishedFace& face : faces) {
        if (previous == nullptr || previous->partKey() != face.partKey()) {
            mesh.parts.push_back({face.material, static_cast<std::uint32_t>(mesh.indices.size())});
        }
        previous = &face;
        MeshPart& part = mesh.parts.back();
        if (face.fine) {
            part.drawDistance = fineDetailDistance;
        }
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const MeshVertex& vertex : face.vertices) {
            mesh.vertices.push_back(vertex);
            part.bounds = part.bounds.including(vertex.position);
        }
        for (const std::uint32_t second : {1, 2}) {
            const auto corner = [&](std::uint32_t i) { return face.vertices[i].position; };
            if (glm::cross(corner(second) - corner(0), corner(second + 1) - corner(0)) != Vec3{0}) {
                mesh.indices.insert(mesh.indices.end(), {first, first + second, first + second + 1});
                part.indexCount += 3;
            }
        }
    }
    return mesh;
}

void buildWorld(const Blueprint& blueprint, const PictureTextures& pictures, BakeMemory& memory, Scenery& scenery) {
    LightBaker baker(blueprint, memory.light);
    std::vector<Image> baked = baker.bakeAll();
    memory.light = baker.takeRecord();
    std::vector<FinishedFace> faces;
    std::vector<Image> patches;
    for (std::size_t index = 0; const DrawnFace& face : blueprint.faces) {
        Image patch = std::move(baked[index++]);
        if (!face.paint.glows && patch.pixels.empty()) {
            continue;
        }
        FinishedFace& finished = faces.emplace_back(finishFace(face, pictures));
        const glm::ivec2 square = glm::floor(Vec2(centreOf(boundsOf(face.corners))) / partSize + Vec2{0.5F, 0});
        finished.number = faces.size();
        finished.square = {square.x, square.y};
        // A plain face with samples only at its corners needs no texture at all, which is cheapest to draw.
        if (patch.pixels.size() == 4 && face.paint.picture == Paint::plain) {
            constexpr std::array<std::size_t, 4> pixelOfCorner{0, 1, 3, 2};
            for (std::size_t i = 0; i < 4; ++i) {
                const Vec3 light = decodeLight(patch.pixels[pixelOfCorner[i]]);
                finished.vertices[i].prelight =
                    encodeLight(face.paint.tint * face.shades[i] * light, face.paint.opacity);
            }
            finished.material.lightmapped = false;
            patch = {};
        }
        patches.push_back(std::move(patch));
    }

    Atlas lightmap(patches, 0);
    constexpr std::array<Vec2, 4> patchCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (std::size_t face = 0; face < faces.size(); ++face) {
        for (std::size_t i = 0; i < 4 && faces[face].material.lightmapped; ++i) {
            faces[face].vertices[i].lightmapUv = lightmap.uv(face, patchCorners[i], 0.5F);
        }
    }
    std::ranges::sort(faces, {}, [](const FinishedFace& face) { return std::pair(face.partKey(), face.number); });
    scenery.world = meshOf(faces);
    scenery.lightmap = std::move(lightmap.image);
}

} // namespace

Scenery buildScenery(Blueprint blueprint, BakeMemory& memory) {
    const std::scoped_lock lock(memory.inUse);
    const std::vector<DrawnFace> backdrop = backdropFaces(blueprint);
    Scenery scenery{blueprint.atmosphere};
    const PictureTextures pictures(blueprint.pictures, paintPictures(blueprint, memory), scenery.textures);
    buildWorld(blueprint, pictures, memory, scenery);

    std::vector<FinishedFace> distant;
    std::ranges::transform(backdrop, std::back_inserter(distant),
                           [&](const DrawnFace& face) { return finishFace(face, pictures); });
    scenery.backdrop = meshOf(distant);
    scenery.models = builtinModels();
    return scenery;
}

} // namespace stillwell::content
