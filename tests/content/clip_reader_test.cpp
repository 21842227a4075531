#include "content/builtin/clips/clip_reader.h"

#include "assets/pose.h"
#include "base/hasher.h"
#include "base/text.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace stillwell::content {
namespace {

Result<AnimationSet> readClipText(std::string_view text) {
    return readClipFiles(std::array{ClipFile{"moves.clips", text}});
}

/// The clip with id 1.
Clip clipFrom(std::string_view text) {
    const Result<AnimationSet> set = readClipText(text);
    EXPECT_TRUE(set) << set.error().message;
    return set.value_or(AnimationSet{})[ClipId{1}];
}

Vec3 fistAt(const Clip& clip, float time, Limb limb = Limb::RightHand) {
    return pointPosition(clip, time, strikePoint(limb));
}

TEST(ClipReader, APinnedHandIsWhereItIsKeyedWhateverTheBodyDoes) {
    const Clip clip = clipFrom("clip 1 reach length=10\n key 0 rhand=@0.2,0.4,1.2\n key 10 hips=20,5,30 at=0,0,0.8");
    for (const float time : {0.0F, 4.0F, 10.0F}) {
        EXPECT_LT(glm::distance(fistAt(clip, time), {0.2F, 0.4F, 1.2F}), 0.015F) << time;
    }
}

TEST(ClipReader, ATildeMirrorsAPose) {
    const Clip clip =
        clipFrom("pose jab chest=10,5,-20 lhand=0.1,0.5,0\nclip 1 both length=5\n key 0 jab\n key 5 ~jab");
    EXPECT_LT(glm::distance(fistAt(clip, 0, Limb::LeftHand) * Vec3{-1, 1, 1}, fistAt(clip, 5)), 0.001F);
}

TEST(ClipReader, ACopyKeepsWhatItDoesNotChange) {
    const Clip clip =
        clipFrom("category Air\nclip 0 first length=8\n key 0\n key 4 at=0,0,0.7\n key 8 at=0,0,0.9\n event use 3\n"
                 "clip 1 second like=first\n key 4 at+=0,0,-0.1");
    EXPECT_EQ(clip.category, "Air");
    EXPECT_FLOAT_EQ(clip.hips[4].z, 0.6F);
    EXPECT_FLOAT_EQ(clip.hips[8].z, 0.9F);
    EXPECT_EQ(clip.events.size(), 1U);
}

TEST(ClipReader, ASnapArrivesAtSpeedAndAPlainKeyEasesIn) {
    const auto lastStep = [](std::string_view flag) {
        const Clip clip = clipFrom(fmt::format("clip 1 a length=20\n key 0\n key 2\n key 12 {} at=0,0,0.45", flag));
        return clip.hips[11].z - clip.hips[12].z;
    };
    EXPECT_LT(lastStep(""), 0.02F);
    EXPECT_GT(lastStep("snap"), 0.08F);
}

TEST(ClipReader, ReadsAFileAsPeopleSaveIt) {
    const Clip clean = clipFrom("pose low at=0,0,0.7\nclip 1 dip length=4 loop\nkey 0\nkey 2 low\n");
    const Clip untidy =
        clipFrom("\xEF\xBB\xBFPose Low\tAT=0,0,+.7 # deep\r\n\r\nCLIP 1 Dip  Length=4 LOOP\r\n\tkey 0\r\n key 2 LOW");
    EXPECT_EQ(clean.rotations, untidy.rotations);
    EXPECT_EQ(clean.hips, untidy.hips);
}

TEST(ClipReader, AnErrorGivesThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"key 0 idle", ":2: there is no pose called 'idle'"},
        {"key 0 nose=1", ":2: 'nose' is not a control"},
        {"key 0 at=1, 2, 3", ":2: at needs 3 numbers with commas and no spaces"},
        {"key 0 at=1,2,nan", ":2: at needs 3 numbers"},
        {"key 11", ":2: the key's update must be a whole number from 0 to 10"},
        {"key 5", ":1: this clip has no first pose"},
        {"key 0\nkey 5\nmirror", ":1: this clip has mirror"},
        {"plant left 4,2", ":2: plants begin within the clip"},
        {"strike elbow", ":2: the limb cannot be 'elbow'; use one of: lhand"},
        {"strike lhand from=1 hit=2", ":2: expected to= next"},
        {"lift 1 2", ":2: did not expect '2'"},
        {"wobble", ":2: 'wobble' is not a statement"},
        {"key 0\nclip 2 b like=c", ":3: there is no clip called 'c'"},
        {"key 0\nclip 722 b length=1", ":3: the clip's id must be a whole number from 0 to 721"},
        {"key 0\nclip 2 b length=99999", ":3: length must be a whole number from 1 to 900"},
    };
    for (const auto& [lines, message] : cases) {
        const Result<AnimationSet> set = readClipText("clip 1 a length=10\n" + lines);
        ASSERT_FALSE(set) << lines;
        EXPECT_THAT(set.error().message, testing::StartsWith("moves.clips" + message));
    }
}

// Strike tests read poses, so a game's hash depends on these bits.
TEST(ClipReader, GivesTheSameBitsWithEveryCompiler) {
    const Clip clip = clipFrom("clip 1 a length=12\n move 6 0.3,1,40 12 0,2,95\n plant left 0,4\n"
                               "key 0 hips=5,3,-28 chest=9,1,6 head=-6,2,4 raim=0,0.3,1\n"
                               "key 7 snap at=0.1,0.2,0.8 lhand=@0,0.8,1.5 rfoot=0.2,0.5,0.1 ankles=20,5,-30");
    EXPECT_EQ(hashOf(std::tuple{clip.rotations, clip.hips, clip.rootStep(8).move, fistAt(clip, 2.3F, Limb::Weapon)}),
              11269472548364037562ULL);
}

RC_GTEST_PROP(ClipReader, AnyNumbersGiveUnitRotations, ()) {
    const auto number = [] { return *rc::gen::element(0.0, 0.0, 0.1, -0.5, 1.0, -1.0, 90.0, -180.0, 1000.0); };
    std::string text = fmt::format("clip 1 a length=6 {}\n", *rc::gen::element<std::string>("", "loop"));
    text += fmt::format("speed {}\nplant left 0,{}\n", number(), *rc::gen::element(1.0, 3.0, 6.0, 1000.0));
    for (const int update : {0, 2, 5}) {
        text += fmt::format("key {} elbows={} knees={} fists={}", update, number(), number(), number());
        for (const std::string_view control : splitWords("at= hips= chest= head= lhand= rhand=@ aims= feet= ankles=")) {
            text += fmt::format(" {}{},{},{}", control, number(), number(), number());
        }
        text += '\n';
    }
    const Result<AnimationSet> set = readClipText(text);
    RC_ASSERT(set.has_value());
    for (const Quat& rotation : (*set)[ClipId{1}].rotations) {
        RC_ASSERT(std::abs(glm::dot(rotation, rotation) - 1) < 0.01F);
    }
}

} // namespace
} // namespace stillwell::content
