#include "content/builtin/sounds/builtin_sounds.h"
#include "content/disc/formats/adpcm.h"
#include "content/library.h"
#include "support/disc/sounds.h"

#include <gmock/gmock.h>

namespace stillwell::content::disc {
namespace {

using test::steadyAdpcm;
using testing::Each;

std::vector<std::int16_t> decodedFrames(const std::string& frames) {
    AdpcmDecoder decoder;
    decoder.decode({"frames", frames});
    return decoder.samples();
}

Library libraryOf(const test::TestDisc& disc, std::vector<std::string>* complaints = nullptr) {
    Library library;
    library.useDisc(disc.open(complaints));
    return library;
}

TEST(Adpcm, EachFilterRingsAsItsCoefficientsSay) {
    // One sample of 4096, then none. Worked by hand from the formula.
    const std::vector<std::vector<int>> ringing{
        {4096, 0, 0}, {4096, 3840, 3600}, {4096, 7360, 9897}, {4096, 6272, 6084}, {4096, 7808, 11044}};
    for (int filter = 0; filter < 5; ++filter) {
        const auto samples = decodedFrames(test::ByteWriter().u8(filter << 4, 0, 0x01).padTo(16).str());
        ASSERT_EQ(samples.size(), 28);
        EXPECT_EQ(std::vector<int>(samples.begin(), samples.begin() + 3), ringing[filter]);
    }
}

TEST(Adpcm, NibblesAreSignedLowFirstShiftedAndClamped) {
    const auto shifted = decodedFrames(test::ByteWriter().u8(0x0C, 0, 0x78, 0x1F).padTo(16).str());
    EXPECT_THAT(std::span(shifted).first(4), testing::ElementsAre(-8, 7, -1, 1));
    EXPECT_EQ(decodedFrames(test::ByteWriter().u8(0x10, 0, 0x77).padTo(16).str())[1], 32767);
}

TEST(Adpcm, TheStopFrameAndWhatFollowsAreSilent) {
    const std::string stop = test::ByteWriter().u8(0, 7).bytes(std::string(14, '\x77')).str();
    const auto samples = decodedFrames(steadyAdpcm(1, 1) + stop + std::string(16, '\xEE'));
    ASSERT_EQ(samples.size(), 84);
    EXPECT_THAT(std::span(samples).first(28), Each(4096));
    EXPECT_THAT(std::span(samples).subspan(28), Each(0));
}

TEST(DiscSounds, TheRatesAreThePublishedOnes) {
    for (const auto& [index, rate] :
         std::map<int, int>{{11, 8000}, {28, 18000}, {34, 22050}, {36, 22500}, {49, 32250}, {71, 48000}, {72, 0}}) {
        EXPECT_EQ(sampleRateOf(index), rate);
    }
}

TEST(DiscSounds, CuesComeFromBanksAndTheStreamAndTheRestAreOurs) {
    const Library library = libraryOf(test::sampleDisc());
    const auto accept = library.sound("interface/accept");
    EXPECT_EQ(accept->rate, 22050);
    EXPECT_EQ(accept->frames(), 560);
    EXPECT_THAT(accept->samples, Each(0.25F));
    EXPECT_EQ(library.sound("interface/accept"), accept);
    EXPECT_THAT(library.sound("interface/move")->samples, Each(0.125F));
    EXPECT_EQ(library.sound("interface/wanted")->rate, 22500);
    EXPECT_THAT(library.sound("vags/misc/hudalarm")->samples, Each(0.375F));
    EXPECT_EQ(library.sound("interface/back"), builtinSound("interface/back"));
    EXPECT_EQ(library.sound("hit_heavy"), builtinSound("hit_heavy"));
    EXPECT_EQ(library.sound("vags/misc/absent"), nullptr);
}

TEST(DiscSounds, MusicAndStereoSpeechTakeTurnsInBlocks) {
    const auto music = libraryOf(test::sampleDisc()).sound("music/sample");
    ASSERT_EQ(music->channels, 2);
    ASSERT_EQ(music->frames(), 50 * 28);
    EXPECT_EQ(music->rate, 30000);
    for (std::size_t i = 0; i < music->samples.size(); ++i) {
        ASSERT_EQ(music->samples[i], i % 2 == 0 ? 0.125F : -0.125F) << i;
    }

    test::TestDisc disc;
    test::setSounds(disc,
                    {{"vags/duet", steadyAdpcm(2, 1) + steadyAdpcm(2, 2) + steadyAdpcm(2, 3) + steadyAdpcm(2, 4)}});
    disc.stereoTable = test::ByteWriter().u32(1).padTo(16).u32(test::crcOf("vags/duet"), 32, 16, 2).str();
    const auto duet = libraryOf(disc).sound("vags/duet");
    ASSERT_EQ(duet->frames(), 3 * 28);
    EXPECT_EQ(duet->samples[1], 0.25F);
    EXPECT_EQ(duet->samples.back(), 0.5F);
}

TEST(DiscSounds, ARecordsVolumeAppliesAndTheMoneyLoopIsCutToTwoSteps) {
    test::TestDisc disc;
    test::setSounds(disc,
                    {{.name = "vags/misc/count_money2", .adpcm = steadyAdpcm(200, 4), .bank = "sound", .volume = 50}});
    const auto money = libraryOf(disc).sound("interface/money_count");
    EXPECT_EQ(money->frames(), 1470);
    EXPECT_THAT(money->samples, Each(0.25F));
}

TEST(DiscSounds, WithoutTheStreamFileSpeechIsSilentButAsLong) {
    test::TestDisc disc = test::sampleDisc();
    disc.files.erase("IOP/BFW.SND");
    std::vector<std::string> complaints;
    const Library library = libraryOf(disc, &complaints);
    EXPECT_EQ(library.sound("vags/speeches/welcome")->frames(), 394 * 28);
    EXPECT_THAT(library.sound("vags/speeches/welcome")->samples, Each(0));
    EXPECT_EQ(library.sound("interface/wanted"), builtinSound("interface/wanted"));
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST(DiscSounds, ACutBankCostsOneErrorAndOurSoundPlays) {
    test::TestDisc disc;
    test::setSounds(disc, {{"vags/interface/menu/synthy_12", steadyAdpcm(10, 1), "menu"}});
    disc.entry("menu.msb").resize(100);
    std::vector<std::string> complaints;
    const Library library = libraryOf(disc, &complaints);
    for (int i = 0; i < 2; ++i) {
        EXPECT_EQ(library.sound("interface/move"), builtinSound("interface/move"));
    }
    EXPECT_THAT(complaints, testing::ElementsAre(testing::ContainsRegex("entry 0 .*offset 0x0: it is cut short")));
}

TEST(DiscSounds, ABankIsFoundWhateverItIsCalled) {
    test::TestDisc disc;
    test::setSounds(disc, {{"vags/a", steadyAdpcm(3, 1), "nobody_knows"}});
    std::vector<std::string> complaints;
    const auto sound = libraryOf(disc, &complaints).sound("vags/a");
    ASSERT_NE(sound, nullptr);
    EXPECT_EQ(sound->frames(), 84);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

} // namespace
} // namespace stillwell::content::disc
