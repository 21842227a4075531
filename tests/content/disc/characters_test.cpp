#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/disc/figures/clip_sets.h"
#include "content/disc/figures/packed_clip.h"
#include "content/disc/figures/rigged_model.h"
#include "content/library.h"
#include "support/disc/characters.h"
#include "support/disc/levels.h"
#include "support/disc/tallies.h"

#include <gmock/gmock.h>

namespace stillwell::content::disc {
namespace {

MATCHER_P2(isWithin, tolerance, expected, "") {
    return glm::distance(arg, expected) < tolerance;
}

Clip throughTheDisc(const test::TestClip& clip) {
    const Resource resource = readResource({"clip", test::resourceBytes("clip", test::clipChunks(clip))});
    return unpackClip(readPackedClip(clipChunksOf(resource).at(0)));
}

/// The keys of Rembrandt's walk that have been published.
test::TestClip publishedWalk() {
    return {.name = "warr_re_walk",
            .frames = 35,
            .travel = {0, 1.9008F},
            .velocity = {{0, {0, 1667, 0}}, {35, {0, 1667, 0}}},
            .hips = {{0, {0, 0, 2126}}, {29, {31, -20, 2101}}, {32, {16, -9, 2110}}, {35, {0, 0, 2126}}},
            .rotations = {{17, {{0, {}}, {20, {4222, 3332, 16036}}, {22, {3765, 2637, 16150}}, {35, {}}}}},
            .footsteps = {12, 30}};
}

TEST(DiscClip, GivesThePublishedValuesOfTheWalk) {
    const Clip walk = throughTheDisc(publishedWalk());
    EXPECT_EQ(walk.name, "warr_re_walk");
    EXPECT_EQ(walk.length, 35);
    EXPECT_NEAR(samplePose(walk, 0).hips.z, 1.039, 0.0005);
    EXPECT_THAT(samplePose(walk, 30).hips, isWithin(1e-4F, Vec3{0.0254F, -0.0160F, 1.0278F}));
    const Quat arm = samplePose(walk, 21).rotations[17];
    EXPECT_THAT(Vec4(arm.x, arm.y, arm.z, arm.w), isWithin(1e-4F, Vec4{0.1219F, 0.0911F, 0.4912F, 0.8577F}));
    EXPECT_THAT(rootAfter(walk, 35).position, isWithin(0.001F, Vec3{0, 1.901F, 0}));
    EXPECT_EQ(samplePose(walk, 7).rotations[2], defaultRotations()[2]) << "no channel, so the reference pose";
    ASSERT_EQ(walk.events.size(), 2);
    EXPECT_EQ(walk.events[1].update, 30);
}

TEST(DiscClip, ABoneTurnsByTheShortArcAtThePublishedPace) {
    const glm::ivec3 from{699, 32510, -891};
    const Clip clip = throughTheDisc(
        {.frames = 31, .hips = {{}, {31}}, .rotations = {{20, {{0, from}, {24, from}, {31, {-12, -9090, 4}}}}}});
    const Quat start = samplePose(clip, 24).rotations[20];
    for (float frame = 25; const double degrees : {18.2, 40.7, 66.9, 94.7, 120.9, 143.4, 161.6}) {
        const float cosine = std::abs(glm::dot(start, samplePose(clip, frame++).rotations[20]));
        EXPECT_NEAR(toDegrees(2 * std::acos(cosine)), degrees, 0.06);
    }
}

TEST(DiscClip, TheRootsTurnIsHeldAndAddsUpToTheClipsName) {
    const Clip clip = throughTheDisc({.name = "gen_combat_turn_right120",
                                      .frames = 11,
                                      .hips = {{}, {11}},
                                      .rotations = {{0, {{}, {1, {0, 0, -3114}}, {11, {0, 0, -3114}}}}}});
    EXPECT_NEAR(toDegrees(clip.rootStep(5).turn), -10.91, 0.01);
    EXPECT_THAT(rootAfter(clip, 11).rotation * Vec3(0, 1, 0), isWithin(0.002F, Vec3{0.866F, -0.5F, 0}));
}

TEST(DiscClip, StandsInOnlyIfItLeavesTheBodyAsOursDoes) {
    const AnimationSet& ours = *builtinAnimations();
    const auto standsIn = [&](ClipId recorded, ClipId id, float turn = 0) {
        Clip clip = throughTheDisc(test::recordedClip(ours[recorded], 20, 1.08F));
        clip.id = id;
        if (turn != 0) {
            clip.rootSteps.assign(20, {.turn = turn / 20});
        }
        return canStandIn(clip, ours);
    };
    EXPECT_TRUE(standsIn(ClipId::Run, ClipId::Run));
    EXPECT_TRUE(standsIn(ClipId::KnockDownHigh, ClipId::KnockDownHigh));
    EXPECT_FALSE(standsIn(ClipId::FlinchHigh, ClipId::KnockDownHigh)) << "he would stay up";
    EXPECT_FALSE(standsIn(ClipId::Idle, ClipId::Idle, pi / 2));
    EXPECT_FALSE(standsIn(ClipId::Hold, ClipId::Hold));
    for (const Clip* clip : ours.all()) {
        EXPECT_FALSE(clip->name.find("victim") != std::string::npos && standsIn(clip->id, clip->id)) << clip->name;
    }
}

TEST(DiscFigure, AWeightHasItsNodeInItsLowBits) {
    EXPECT_THAT(unpackWeight(0x3F800004), testing::FieldsAre(2, 1.0F));
    EXPECT_THAT(unpackWeight(0x3E800080), testing::FieldsAre(33, 0.25F));
    EXPECT_EQ(unpackWeight(0).weight, 0);
}

class DiscCharacters : public testing::Test {
protected:
    static const test::TestDisc& sampleCharacters() {
        static const test::TestDisc disc = [] {
            test::TestDisc made;
            test::addSampleCharacters(made);
            made.entry("config_preload2.lua") = "CfgChar(32, 'warr_re_cv', 'dyn_hat') CfgChar(66, 'riff_lt')";
            return made;
        }();
        return disc;
    }

    const Library& open() {
        library.useDisc(disc.open(&complaints));
        return library;
    }

    static Vec3 skinned(const Figure& figure, const Pose& pose, const FigureVertex& vertex) {
        const auto matrices = skinMatrices(figure, jointFrames(figure.skeleton, pose));
        Vec3 position{0};
        for (std::size_t slot = 0; slot < 4; ++slot) {
            for (int row = 0; row < 3; ++row) {
                position[row] +=
                    glm::dot(matrices[vertex.joints[slot]][row], Vec4(vertex.position, 1)) * vertex.weights[slot] / 255;
            }
        }
        return position;
    }

    test::TestDisc disc = sampleCharacters();
    std::vector<std::string> complaints;
    Library library;
};

TEST_F(DiscCharacters, AModelIsPosedAsTheFigureThatItWasWrittenFrom) {
    const auto read = open().figure("warr_re_cv");
    const auto source = builtinFigure("rembrandt");
    ASSERT_EQ(read->nearMesh.indices.size(), source->nearMesh.indices.size());
    EXPECT_EQ(read->texture.width, 256);
    EXPECT_NEAR(read->skeleton.offsets[Joint::Hips].z, 0.96 * 1.083, 0.01);

    // A kick is ours alone, so it is made to fit his longer legs.
    const AnimationState kick{.clip = ClipId::Kick, .time = 9};
    const Pose pose = figurePose(*read, *library.animations(), kick);
    const Pose sourcePose = samplePose(*builtinAnimations(), kick);
    for (std::size_t corner = 0; corner < read->nearMesh.indices.size(); corner += 7) {
        const FigureVertex& original = source->nearMesh.vertices[source->nearMesh.indices[corner]];
        ASSERT_THAT(skinned(*read, pose, read->nearMesh.vertices[read->nearMesh.indices[corner]]),
                    isWithin(0.015F, skinned(*source, sourcePose, original) * 1.083F));
    }
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(DiscCharacters, TheSimulationKeepsOurClipsAndGainsThoseThatWeLack) {
    const auto simulated = open().animations();
    for (const Clip* ours : builtinAnimations()->all()) {
        ASSERT_EQ(simulated->find(ours->id), ours);
    }
    EXPECT_EQ((*simulated)[ClipId{700}].name, "gen_wave");
    EXPECT_EQ(simulated->all().size(), builtinAnimations()->all().size() + 1) << "and no placeholder";
}

TEST_F(DiscCharacters, HisOwnClipWinsAndIsStretchedToTheSimulationsTiming) {
    const auto figure = open().figure("warr_re");
    const Clip& walk = (*figure->animations)[ClipId::Walk];
    const Clip& timed = (*library.animations())[ClipId::Walk];
    EXPECT_EQ(walk.name, "warr_re_walk");
    EXPECT_THAT((*library.figure("riff_lt")->animations)[ClipId::Walk].name, testing::StartsWith("gen_"));
    EXPECT_EQ((*library.ownAnimations("generic"))[ClipId::Charge].name, "gen_charge_shoulder");
    EXPECT_EQ(library.ownAnimations("warr_re")->all().size(), 1);

    ASSERT_NE(walk.length, timed.length);
    const Pose halfWay =
        figurePose(*figure, *library.animations(), {.clip = ClipId::Walk, .time = timed.length / 2.0F});
    const Pose expected = samplePose(walk, walk.length / 2.0F);
    EXPECT_EQ(halfWay.hips, expected.hips);
    EXPECT_EQ(halfWay.rotations[Joint::LeftUpperArm], expected.rotations[Joint::LeftUpperArm]);
}

TEST_F(DiscCharacters, AnIdleKeepsItsOwnPace) {
    const auto figure = open().figure("warr_re");
    const Clip& idle = (*figure->animations)[ClipId::Idle];
    EXPECT_EQ(figurePose(*figure, *library.animations(), {.time = 1}, 0, 5.0 * idle.length + 9).hips,
              samplePose(idle, 9).hips);
}

TEST_F(DiscCharacters, TheModelsThatItsScriptNamesAreTypes) {
    const std::vector<CharacterType> types = open().characterTypes();
    EXPECT_EQ(types.size(), Library().characterTypes().size() + 2);
    EXPECT_EQ(types.back().figure, "warr_re_cv");
    EXPECT_TRUE(types.back().warrior);
}

TEST_F(DiscCharacters, ADamagedModelIsDrawnAsOneOfOursAndADamagedClipIsLeftOut) {
    disc.resourceEntry("warr_re_geo").resize(4000);
    disc.resourceEntry("generic_header")[32] = 1; // Its first key no longer opens a channel.
    EXPECT_EQ(open().figure("warr_re"), builtinFigure("civilian"));
    const auto standIns = library.figure("riff_lt")->animations;
    EXPECT_EQ(standIns->find(ClipId::Charge), nullptr);
    EXPECT_NE(standIns->find(ClipId::Run), nullptr);
    EXPECT_THAT(complaints, testing::AllOf(testing::SizeIs(2), testing::Each(testing::HasSubstr(", offset 0x"))));
}

TEST_F(DiscCharacters, VerifyCountsModelsAndClips) {
    test::TestClip cut = publishedWalk();
    cut.name = "cut";
    cut.hips.pop_back();
    const std::string walk = test::resourceBytes("walk", test::clipChunks(publishedWalk()));
    disc.entry("some.pak") = test::packBytes(
        {walk, walk, test::resourceBytes("cut", test::clipChunks(cut)), disc.resourceEntry("warr_re_geo")});
    EXPECT_EQ(test::countsOf(*disc.open(), makeFormatChecks(), "Models and clips"),
              (std::map<std::string, std::int64_t>{{"models", 3},
                                                   {"distinct skinned models", 2},
                                                   {"distinct character data", 2},
                                                   {"clips", 13},
                                                   {"distinct clips", 12},
                                                   {"channels that do not end on their clip's last frame", 1},
                                                   {"warr_re_walk: frames", 35},
                                                   {"warr_re_walk: travel, in tenths of a millimetre", 19'008},
                                                   {"warr_re_walk: first hip key is (0, 0, 2126)", 1},
                                                   {"generic_header: clips", 9},
                                                   {"generic_header: id 0 is gen_charge_shoulder", 1}}));
}

} // namespace
} // namespace stillwell::content::disc
