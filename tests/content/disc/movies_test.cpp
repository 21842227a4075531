#include "support/disc/movies.h"

#include "content/disc/movies/disc_movies.h"
#include "content/disc/verify/survey.h"
#include "content/library.h"
#include "support/videos.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TestDisc discWithMovies() {
    TestDisc disc;
    disc.files["PSS/LOGO.BIK"] = binkBytes({.frames = 115, .rateNumerator = 2997, .rateDenominator = 100});
    disc.files["PSS/PLOGO.BIK"] = binkBytes({.frames = 360, .width = 640, .height = 448, .sound = false});
    disc.files["PSS/L99_IN.BIK"] = binkBytes({.frames = 400});
    const std::string text = captionTextBytes({{0, "ENGLISH"},
                                               {1, "l99_c1"},
                                               {2, "A card"},
                                               {1, "l99_in_sub"},
                                               {3, "One"},
                                               {3, "Two"},
                                               {0, "FRENCH"},
                                               {1, "l99_in_sub"},
                                               {3, "D\xE9j\xE0"},
                                               {3, "Deux"}});
    disc.entry("level99.lev") = resourceBytes("level99", {{0x51, text}});
    disc.entry("l99_in_sub.scn") = captionSceneBytes({{8, 0x29, 0}, {12, 26, 0}, {20, 0x29, 0}, {31, 0x29, 4}});
    return disc;
}

Result<std::shared_ptr<const Movie>> movieOn(const TestDisc& disc, std::string_view name) {
    content::Library library;
    library.useDisc(disc.open());
    return library.movie(name);
}

int greyOfBinkFrame(int frame) {
    return (binkLuma(frame) - 16) * 255 / 219;
}

TEST(DiscMovies, BinkDecodesInPlaceFromAnImageInAnyOrder) {
    const ScratchFolder folder;
    content::Library library;
    library.useDisc(content::disc::Disc::open(discWithMovies().writeImage(folder.path() / "movies.iso")).value());
    EXPECT_THAT(library.movieNames(), ElementsAre("L99_IN", "LOGO", "PLOGO"));
    const auto movie = library.movie("l99_in").value();
    EXPECT_EQ(movie->steps, 399);
    const auto pictures = movie->openPictures().value();
    const auto sound = movie->openSound().value();
    for (const int step : {0, 1, 2, 390, 389, 20, 19, 200, 0}) {
        const Image& picture = pictureAt(*pictures, step);
        EXPECT_NEAR(picture.at(30, 8).g, greyOfBinkFrame(step), 3) << step;
        EXPECT_GT(picture.at(30, 56).r, 245) << "only the first frame paints this";
        EXPECT_LT(picture.at(30, 56).b, 10);
        std::array<float, 2> samples{};
        ASSERT_TRUE(sound->read(step * 1600, samples));
        EXPECT_NEAR(samples[0], binkLevel, 0.01) << step;
        EXPECT_NEAR(samples[1], binkLevel / 2, 0.01) << step;
    }
}

TEST(DiscMovies, OneOfTheLogicalScreensSizeFillsIt) {
    const auto movie = movieOn(discWithMovies(), "PLOGO").value();
    const Rect frame = movie->frameWithin(visibleArea(1920, 1080));
    EXPECT_THAT((std::array{frame.x, frame.y, frame.width, frame.height}),
                testing::Pointwise(testing::FloatNear(0.01F), std::array{0.0F, 0.0F, 640.0F, 448.0F}));
    EXPECT_FALSE(movie->openSound);
    EXPECT_NEAR(pictureAt(*movie->openPictures().value(), 9).at(639, 0).r, greyOfBinkFrame(9), 3);
}

TEST(DiscMovies, CaptionsComeFromTheLevelAndTheSceneInSixthsOfASecond) {
    const auto movie = movieOn(discWithMovies(), "L99_IN").value();
    EXPECT_THAT(movie->captions.at("en"), ElementsAre(MovieCaption{10, 20, "One"}, MovieCaption{20, 35, "Two"}));
    EXPECT_EQ(movie->captionAt(10, "fr"), "D\xC3\xA9j\xC3\xA0");
    EXPECT_EQ(movie->captionAt(10, "de"), "");
}

TEST(DiscMovies, DamagedCaptionsCostOnlyThemselves) {
    TestDisc disc = discWithMovies();
    disc.entry("l99_in_sub.scn").resize(0x190);
    EXPECT_THAT(movieOn(disc, "L99_IN").value()->warnings, ElementsAre(HasSubstr("l99_in_sub.scn")));
}

TEST(DiscMovies, ADamagedFileIsNamedWithTheCause) {
    const std::string whole = binkBytes({});
    const auto errorOf = [](const std::string& bytes) {
        TestDisc disc;
        disc.files["PSS/LOGO.BIK"] = bytes;
        return movieOn(disc, "LOGO").error().message;
    };
    EXPECT_THAT(errorOf(whole.substr(0, 500)), testing::AllOf(HasSubstr("PSS/LOGO.BIK"), HasSubstr("cut short")));
    EXPECT_THAT(errorOf("RIFF" + whole.substr(4)), HasSubstr("no Bink movie"));
    EXPECT_THAT(errorOf(std::string(whole).replace(60, 4, "\xF0\xFF\xFF\x7F")), HasSubstr("outside the file"));
    EXPECT_THAT(errorOf(""), HasSubstr("PSS/LOGO.BIK"));
}

TEST(DiscMovies, VerifyCountsThem) {
    content::disc::FormatChecks checks;
    checks.push_back(content::disc::makeMovieCheck());
    checks.push_back(content::disc::makeCaptionCheck());
    surveyDisc(*discWithMovies().open(), checks);
    std::map<std::string, std::int64_t> counted;
    for (const auto& check : checks) {
        EXPECT_THAT(check->faults(), testing::IsEmpty());
        for (const content::disc::Tally& tally : check->tallies()) {
            counted[tally.label] = tally.counted;
        }
    }
    const std::map<std::string, std::int64_t> expected{{"movies", 3},
                                                       {"with the published count of frames", 2},
                                                       {"BIKi, 640x448, with no flags", 1},
                                                       {"whose only key frame is the first", 3},
                                                       {"at 29.97 frames a second", 1},
                                                       {"with one 48 kHz stereo DCT track", 2},
                                                       {"whose first second decodes", 3},
                                                       {"samples that LOGO decodes to", 368'640},
                                                       {"levels with text", 1},
                                                       {"groups (en)", 2},
                                                       {"lines (en)", 2},
                                                       {"title cards (en)", 1},
                                                       {"frame at which l99_in_sub first shows", 8},
                                                       {"frame at which it last clears", 31}};
    EXPECT_THAT(counted, testing::IsSupersetOf(expected));
}

} // namespace
} // namespace stillwell::test
