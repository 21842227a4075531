#include "support/disc/characters.h"

#include <algorithm>
#include <cmath>

namespace stillwell::test {
namespace {

std::string channelBytes(const std::vector<TestKey>& keys) {
    ByteWriter bytes;
    for (int frame = 0; const TestKey& key : keys) {
        bytes.u8(key.frame - std::exchange(frame, key.frame)).junk(1).u16(key.value.x, key.value.y, key.value.z);
    }
    return bytes.str();
}

glm::ivec3 storedPosition(Vec3 metres) {
    return glm::round(metres * Vec3{1023, 1023, 2047});
}

glm::ivec3 storedRotation(Quat rotation) {
    return glm::round(Vec3{rotation.x, rotation.y, rotation.z} * (rotation.w < 0 ? -32767.0F : 32767.0F));
}

/// Pose axes are the clump's turned by (x, y, z) to (x, -z, y). This is the way back.
const Mat4 poseToClump{Vec4{1, 0, 0, 0}, Vec4{0, 0, -1, 0}, Vec4{0, 1, 0, 0}, Vec4{0, 0, 0, 1}};

/// A texture of 16 x 16 swatches, filled as they are asked for.
class Swatches {
public:
    Vec2 uvOf(Color color) {
        const auto coarse = [](int channel) { return static_cast<std::uint8_t>(channel & 0xF0); };
        color = {coarse(color.r), coarse(color.g), coarse(color.b)};
        if (std::ranges::find(colors_, color) == colors_.end()) {
            colors_.push_back(color);
        }
        const auto index = static_cast<int>(std::ranges::find(colors_, color) - colors_.begin());
        return (Vec2(glm::ivec2(index % 16, index / 16)) + 0.5F) / 16.0F;
    }

    [[nodiscard]] Image image() const {
        Image image(256, 256);
        for (std::size_t texel = 0; texel < image.pixels.size(); ++texel) {
            image.pixels[texel] = colors_[std::min(texel / 4096 * 16 + texel % 256 / 16, colors_.size() - 1)];
        }
        return image;
    }

private:
    std::vector<Color> colors_;
};

TestVertex skinnedVertex(const FigureVertex& source, float scale, Vec2 uv) {
    TestVertex vertex{.position = poseToClump * Vec4(source.position * scale, 1),
                      .uv = uv,
                      .normal = poseToClump * Vec4(source.normal, 0)};
    for (std::size_t i = 0; i < source.weights.size(); ++i) {
        if (source.weights[i] > 0) {
            // The hips have no node. The pelvis, which never turns against them, stands in.
            vertex.nodes[i] = std::max(source.joints[i] - 2, 0);
            vertex.weights[i] = static_cast<float>(source.weights[i]) / 255;
        }
    }
    return vertex;
}

} // namespace

std::vector<TestChunk> clipChunks(const TestClip& clip) {
    const std::string velocity = channelBytes(clip.velocity);
    const std::string hips = channelBytes(clip.hips);
    std::string rotations;
    std::uint64_t mask = 0;
    for (const auto& [entry, keys] : clip.rotations) {
        rotations += channelBytes(keys);
        mask |= std::uint64_t{1} << entry;
    }
    ByteWriter events;
    for (const int frame : clip.footsteps) {
        events.u16(frame, 11).junk(8).text("footstep", 12);
    }
    ByteWriter descriptor;
    descriptor.u32(0x45DE40).f32(clip.travel.x, clip.travel.y, clip.frames / 30.0).u16(velocity.size(), hips.size());
    descriptor.u32(rotations.size()).u16(clip.rotations.size(), clip.footsteps.size()).junk(4).u32(mask).u8(mask >> 32);
    descriptor.text(clip.name + '\0' + "anm.b.cnk", 30).u8(0).u32(0x20000).junk(8);
    return {{0x00, velocity + hips + rotations + events.str()}, {0x02, descriptor.str()}};
}

std::vector<TestChunk> characterDataChunks(const std::map<int, TestClip>& clips, int fallback) {
    std::vector<TestChunk> chunks;
    for (const auto& [id, clip] : clips) {
        std::ranges::move(clipChunks(clip), std::back_inserter(chunks));
    }
    ByteWriter table;
    table.u32(0x436B10).f32(0);
    for (int id = 0; id < 722; ++id) {
        const auto found = clips.find(clips.contains(id) ? id : fallback);
        table.u32(std::distance(found, clips.end()) - 1);
    }
    chunks.push_back({0x45, ByteWriter().u32(722).zeros(722 * 16 + 12).str()});
    chunks.push_back({0x08, table.junk(16).str()});
    return chunks;
}

TestClip recordedClip(const Clip& clip, int frames, float hipScale) {
    TestClip recorded{.name = "gen_" + clip.name, .frames = frames, .travel = rootAfter(clip, clip.length).position};
    const float pace = static_cast<float>(clip.length) / static_cast<float>(frames);
    for (int frame = 0; frame <= frames; ++frame) {
        const float time = static_cast<float>(frame) * pace;
        const Pose pose = samplePose(clip, time);
        recorded.hips.push_back({frame, storedPosition(pose.hips * hipScale)});
        for (int entry = 1; entry < static_cast<int>(jointCount); ++entry) {
            if (entry == 1 || clip.channelOf[entry] != Clip::noChannel) {
                recorded.rotations[entry].push_back({frame, storedRotation(pose.rotations[entry])});
            }
        }
        if (!clip.rootSteps.empty()) {
            const RootStep step = clip.rootStep(std::clamp(static_cast<int>(std::ceil(time)), 1, clip.length));
            recorded.velocity.push_back({frame, storedPosition({step.move * pace * 30.0F, 0})});
            recorded.rotations[0].push_back({frame, storedRotation(glm::angleAxis(step.turn * pace, Vec3{0, 0, 1}))});
        }
    }
    return recorded;
}

void addCharacter(TestDisc& disc, const std::string& name, const std::string& data, const Figure& figure, float scale) {
    Swatches swatches;
    TestGeometry geometry{.meshes = {{}}, .positionScale = 1.0F / 8192, .uvScale = 1.0F / 16384, .twoUvSets = true};
    const FigureMesh& mesh = figure.nearMesh;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const Vec2 uv = swatches.uvOf(mesh.vertices[mesh.indices[first]].color);
        const auto corner = [&](std::size_t i) {
            return skinnedVertex(mesh.vertices[mesh.indices[first + i]], scale, uv);
        };
        geometry.meshes[0].append({corner(0), corner(1), corner(2)});
    }
    ByteWriter offsets;
    for (std::size_t entry = 0; entry < jointCount; ++entry) {
        const Vec3 offset = entry < 2 ? Vec3{0} : figure.skeleton.offsets[entry] * scale;
        offsets.f32(offset.x, offset.y, offset.z, 1);
        if (entry >= 2) {
            Mat4 inverseBind = glm::mat4_cast(figure.inverseBind[entry].rotation);
            inverseBind[3] = Vec4(figure.inverseBind[entry].position * scale, 1);
            geometry.inverseBinds.push_back(poseToClump * inverseBind * glm::transpose(poseToClump));
        }
    }
    disc.addResource(name + "_geo", {{0x47, clumpBytes(geometry)}, {0x28, offsets.str()}});
    disc.addResource(name + "_tex", {{0x2A, dictionaryBytes({{name, swatches.image()}})}});
    disc.characters.push_back({name, data, name + "_geo", name + "_tex"});
}

} // namespace stillwell::test
