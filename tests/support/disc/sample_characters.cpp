#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/figures/builtin_figures.h"
#include "support/disc/characters.h"

namespace stillwell::test {
namespace {

/// The original's bodies have longer legs than ours.
constexpr float sampleBodyScale = 1.083F;

/// With a length of its own, so that nothing can rest on its being ours.
TestClip sampleClip(ClipId id) {
    const Clip& ours = (*content::builtinAnimations())[id];
    return recordedClip(ours, std::max(ours.length * 3 / 4, 1), sampleBodyScale);
}

/// With the left arm held overhead, so that the eye can tell it from ours.
TestClip waving(TestClip clip, const std::string& name) {
    const glm::ivec3 raised{0, 0, -27'000};
    clip.name = name;
    clip.rotations[17] = {{0, raised}, {clip.frames / 2, raised + glm::ivec3{0, 0, 5000}}, {clip.frames, raised}};
    clip.rotations.erase(18);
    return clip;
}

} // namespace

void addSampleCharacters(TestDisc& disc) {
    std::map<int, TestClip> generic;
    for (const ClipId id :
         {ClipId::Charge, ClipId::S1, ClipId::X1, ClipId::Stance, ClipId::Idle, ClipId::Walk, ClipId::Run}) {
        generic[static_cast<int>(id)] = sampleClip(id);
    }
    generic[0].name = "gen_charge_shoulder";
    constexpr int unusedId = 26;
    constexpr int idThatWeLack = 700;
    generic[unusedId] = recordedClip((*content::builtinAnimations())[ClipId::Idle], 1);
    generic[unusedId].name = "missing_anim_filler";
    generic[idThatWeLack] = waving(sampleClip(ClipId::Idle), "gen_wave");
    disc.addResource("generic_header", characterDataChunks(generic, unusedId));
    disc.addResource("warr_re_header", characterDataChunks({{408, waving(sampleClip(ClipId::Walk), "warr_re_walk")}}));

    addCharacter(disc, "warr_re", "warr_re_header", *content::builtinFigure("rembrandt"), sampleBodyScale);
    disc.characters.push_back({"warr_re_cv", "warr_re_header", "warr_re_geo", "warr_re_tex"});
    addCharacter(disc, "riff_lt", "generic_header", *content::builtinFigure("kestrel_boss"), sampleBodyScale);
}

} // namespace stillwell::test
