#include "content/disc/figures/rigged_model.h"

#include "content/disc/models/space.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stillwell::content::disc {
namespace {

/// The root and the hips have no node in a model.
constexpr std::size_t firstNodeJoint = 2;

bool fitsInAFigure(const Atomic& atomic) {
    return atomic.meshes.size() == 1 &&
           atomic.meshes[0].strip.vertices.size() <= std::numeric_limits<std::uint16_t>::max();
}

/// Every vertex follows the root.
FigureMesh figureMeshOf(const Atomic& atomic, const Mat4& toModel) {
    const Strip& strip = atomic.meshes.front().strip;
    FigureMesh mesh;
    for (const PackedVertex& vertex : strip.vertices) {
        const Vec3 normal = toModel * Vec4(Atomic::normalOf(vertex), 0);
        mesh.vertices.push_back({.position = toModel * Vec4(atomic.positionOf(vertex), 1),
                                 .normal = glm::length(normal) > 0.1F ? glm::normalize(normal) : Vec3{0, 0, 1},
                                 .color = white,
                                 .weights = {255},
                                 .uv = atomic.uvOf(vertex)});
    }
    strip.forEachTriangle([&](auto... corners) { (mesh.indices.push_back(static_cast<std::uint16_t>(corners)), ...); });
    return mesh;
}

/// The heaviest comes first, and takes what rounding leaves over.
void takeWeights(const PackedVertex& packed, FigureVertex& vertex, const ByteReader& place) {
    std::array<JointWeight, 4> shares;
    std::ranges::transform(packed.weights, shares.begin(), unpackWeight);
    float sum = 0;
    for (const JointWeight& share : shares) {
        place.require(share.joint < jointCount && share.weight >= 0 && share.weight <= 2,
                      "a vertex has a wrong weight");
        sum += share.weight;
    }
    place.require(sum > 0, "a vertex follows no bone");
    std::ranges::stable_sort(shares, std::greater(), &JointWeight::weight);
    for (std::size_t slot = 0; slot < shares.size(); ++slot) {
        vertex.joints[slot] = static_cast<std::uint8_t>(shares[slot].joint);
        vertex.weights[slot] = static_cast<std::uint8_t>(std::lround(shares[slot].weight / sum * 255));
    }
    vertex.weights[0] =
        static_cast<std::uint8_t>(255 - std::accumulate(vertex.weights.begin() + 1, vertex.weights.end(), 0));
}

JointFrames readInverseBinds(const ByteReader& plugin) {
    ByteReader skin = plugin.at(sectionHeaderBytes + 4);
    skin.require(skin.u8() == jointCount - firstNodeJoint, "a person has 32 bones");
    const std::size_t usedBones = skin.u8();
    skin.skip(2 + usedBones);
    JointFrames frames;
    for (std::size_t joint = firstNodeJoint; joint < jointCount; ++joint) {
        // Both the model's space and each bone's own are turned to the pose's axes.
        const Mat4 frame = toGameAxes * readFrame(skin, 4) * glm::transpose(toGameAxes);
        frames[joint] = {glm::normalize(glm::quat_cast(frame)), frame[3]};
    }
    return frames;
}

Skeleton readBoneOffsets(ByteReader chunk) {
    Skeleton skeleton{};
    for (Vec3& offset : skeleton.offsets) {
        offset = readPoint(chunk);
        chunk.skip(4);
    }
    return skeleton;
}

/// How high his hips are when his soles are on the ground.
float standingHipHeight(const Figure& figure) {
    const auto matrices = skinMatrices(figure, jointFrames(figure.skeleton, {defaultRotations(), Vec3{0}}));
    float height = 0;
    for (const FigureVertex& vertex : figure.nearMesh.vertices) {
        height = std::max(height, -glm::dot(matrices[vertex.joints[0]][2], Vec4(vertex.position, 1)));
    }
    // Not every model is a whole body.
    constexpr float shortest = 0.7F;
    constexpr float tallest = 1.3F;
    return height > shortest && height < tallest ? height : standardSkeleton().offsets[Joint::Hips].z;
}

} // namespace

JointWeight unpackWeight(std::uint32_t packed) {
    constexpr std::uint32_t nodeBits = 0x3FF;
    const std::size_t nodeFromOne = (packed & nodeBits) / 4;
    return nodeFromOne == 0 ? JointWeight{}
                            : JointWeight{nodeFromOne - 1 + firstNodeJoint, std::bit_cast<float>(packed & ~nodeBits)};
}

Figure readSkinnedModel(const Resource& model, const Resource& textures) {
    const ByteReader clump = model.chunk(ChunkType::Clump);
    const auto [atomic, texture] = readNativeModel(clump, textures.chunk(ChunkType::TextureDictionary));
    clump.require(atomic.skin && fitsInAFigure(atomic), "a person is one skinned strip of under 65,536 vertices");
    Figure figure{.skeleton = readBoneOffsets(model.chunk(ChunkType::BoneOffsets)),
                  .inverseBind = readInverseBinds(*atomic.skin),
                  .nearMesh = figureMeshOf(atomic, toGameAxes),
                  .texture = decodeTexture(texture)};
    for (std::size_t index = 0; index < figure.nearMesh.vertices.size(); ++index) {
        takeWeights(atomic.meshes.front().strip.vertices[index], figure.nearMesh.vertices[index], clump);
    }
    figure.skeleton.offsets[Joint::Hips] = {0, 0, standingHipHeight(figure)};
    return figure;
}

std::shared_ptr<const Figure> rigidFigure(const NativeModel& prop, std::string name) {
    if (!fitsInAFigure(prop.atomic)) {
        return nullptr;
    }
    Figure figure{.name = std::move(name),
                  .nearMesh = figureMeshOf(prop.atomic, prop.atomic.frame),
                  .texture = decodeTexture(prop.texture)};
    for (const FigureVertex& vertex : figure.nearMesh.vertices) {
        figure.reach = std::max(figure.reach, glm::length(vertex.position));
    }
    return std::make_shared<const Figure>(std::move(figure));
}

} // namespace stillwell::content::disc
