#include "content/disc/figures/clip_sets.h"
#include "content/disc/figures/packed_clip.h"
#include "content/disc/figures/rigged_model.h"
#include "content/disc/verify/world_checks.h"

#include <algorithm>
#include <cmath>

namespace stillwell::content::disc {
namespace {

bool weightsSumToOne(const PackedVertex& vertex) {
    float sum = 0;
    for (const std::uint32_t packed : vertex.weights) {
        sum += unpackWeight(packed).weight;
    }
    return std::abs(sum - 1) < 0.01F;
}

/// Equal for two copies of a clip: it leaves out the descriptor's slots that the game fills as it loads.
std::size_t identityOf(const ClipChunks& clip) {
    const auto part = [&](std::size_t from, std::size_t to) { return clip.descriptor.at(from).bytes(to - from); };
    return std::hash<std::string>()(
        fmt::format("{}{}{}{}", part(0x04, 0x1C), part(0x20, 0x43), part(0x44, 0x50), clip.keys.rest()));
}

class CharacterCheck final : public FormatCheck {
public:
    CharacterCheck()
        : FormatCheck("Models and clips", {{"models", 21'456},
                                           {"distinct skinned models", 153},
                                           {"vertices whose weights do not sum to 1", 0},
                                           {"distinct character data", 53},
                                           {"clips", 31'274},
                                           {"distinct clips", 1'875},
                                           {"channels that do not end on their clip's last frame", 0},
                                           {"warr_re_walk: frames", 35},
                                           {"warr_re_walk: travel, in tenths of a millimetre", 19'008},
                                           {"warr_re_walk: first hip key is (0, 0, 2126)", 1},
                                           {"generic_header: clips", 594},
                                           {"generic_header: id 0 is gen_charge_shoulder", 1}}) {}

    void seeResource(const Disc& /*disc*/, const Entry& /*entry*/, const Resource& resource) override {
        for (const Chunk& chunk : resource.chunks) {
            if (chunk.type == ChunkType::Clump) {
                tolerate([&] { countModel(resource, chunk.payload); });
            }
        }
        const std::vector<ClipChunks> clips = clipChunksOf(resource);
        for (const ClipChunks& clip : clips) {
            tolerate([&] { countClip(clip); });
        }
        if (resource.has(ChunkType::ClipTable)) {
            countCharacterData(resource, clips);
        }
    }

    /// No figure is published for these, but an owner learns here of any person who cannot be drawn.
    void finish(const Disc& disc) override {
        for (const CharacterRecord& record : disc.lists().characters) {
            tolerate([&] { readSkinnedModel(disc.resource(record.model), disc.resource(record.textures)); });
        }
    }

private:
    void countModel(const Resource& resource, const ByteReader& clump) {
        const std::vector<Atomic> atomics = readClump(clump);
        count("models");
        if (atomics.front().skin) {
            count("distinct skinned models", skinnedModels_.insert(resource.hash).second);
            for (const NativeMesh& mesh : atomics.front().meshes) {
                count("vertices whose weights do not sum to 1",
                      std::ranges::count_if(mesh.strip.vertices, std::not_fn(weightsSumToOne)));
            }
        }
    }

    void countClip(const ClipChunks& chunks) {
        const PackedClip clip = readPackedClip(chunks);
        count("clips");
        count("distinct clips", clips_.insert(identityOf(chunks)).second);
        const auto endsWrongly = [&](const PackedChannel& keys) {
            return !keys.empty() && keys.back().frame != clip.frames;
        };
        count("channels that do not end on their clip's last frame",
              std::ranges::count_if(clip.rotations, endsWrongly) + endsWrongly(clip.velocity) + endsWrongly(clip.hips));
        if (clip.name == "warr_re_walk") {
            tally("warr_re_walk: frames").counted = clip.frames;
            tally("warr_re_walk: travel, in tenths of a millimetre").counted = std::llround(clip.travel.y * 10'000.0);
            tally("warr_re_walk: first hip key is (0, 0, 2126)").counted =
                clip.hips.front().value == glm::ivec3{0, 0, 2126};
        }
    }

    void countCharacterData(const Resource& data, const std::vector<ClipChunks>& clips) {
        const auto table = readClipTable(data, clips.size());
        const bool isNew = characterData_.insert(data.hash).second;
        count("distinct character data", isNew);
        if (isNew && data.hash == nameHash(genericCharacterData)) {
            count("generic_header: clips", clips.size());
            count("generic_header: id 0 is gen_charge_shoulder",
                  table[0] && readPackedClip(clips[*table[0]]).name == "gen_charge_shoulder");
        }
    }

    std::set<std::uint32_t> skinnedModels_;
    std::set<std::uint32_t> characterData_;
    std::set<std::size_t> clips_;
};

} // namespace

std::unique_ptr<FormatCheck> makeCharacterCheck() {
    return std::make_unique<CharacterCheck>();
}

} // namespace stillwell::content::disc
