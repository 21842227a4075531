#include "base/random.h"
#include "support/videos.h"
#include "video/video_file.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr int countedFrames = 420; // More than a reader keeps.

const ScratchFolder& videoFolder() {
    static const ScratchFolder folder;
    if (!std::filesystem::exists(folder.path() / "count.nut")) {
        writeCountingVideo(folder.path() / "count.nut", countedFrames);
    }
    return folder;
}

Result<Movie> readFromFolder(const std::string& name) {
    return video::openSource(videoFolder().path() / name).and_then(video::readVideo);
}

Movie converted(const std::string& name, const std::string& options) {
    runFfmpeg(videoFolder(), fmt::format("-i count.nut {} {}", options, name));
    return readFromFolder(name).value();
}

/// The largest difference over a step from the sound that was written, when that is moved by the best of +-`slack`
/// frames.
float soundErrorAt(MovieSound& sound, int step, int slack = 0) {
    std::vector<float> samples(3200);
    EXPECT_TRUE(sound.read(step * 1600, samples));
    float best = 1;
    for (int lag = -slack; lag <= slack; lag += 4) {
        float worst = 0;
        for (int index = 0; index < 1600 && worst < best; ++index) {
            const float written = countingSound(step * 1600 + index + lag);
            worst =
                std::max({worst, std::abs(samples[2 * index] - written), std::abs(samples[2 * index + 1] + written)});
        }
        best = std::min(best, worst);
    }
    return best;
}

class VideoFormats : public testing::TestWithParam<const char*> {};

TEST_P(VideoFormats, WhatIsWrittenReadsBackInAnyOrder) {
    const std::string name = fmt::format("written.{}", GetParam());
    writeCountingVideo(videoFolder().path() / name, countedFrames);
    const Movie movie = readFromFolder(name).value();
    EXPECT_NEAR(movie.steps, countedFrames, 1);
    EXPECT_FLOAT_EQ(movie.aspect, 16.0F / 9);
    const auto pictures = movie.openPictures().value();
    const auto sound = movie.openSound().value();
    // Matroska's times are whole milliseconds, and FFmpeg 5 counts the 6.5 ms that Opus skips at its start twice.
    const int slack = name.ends_with("webm") ? 360 : name.ends_with("mkv") ? 48 : 0;
    for (const int step : {0, 1, 2, 3, 30, 400, 401, 399, 419, 5, 4, 200, 0, 300, 61, 60, 59}) {
        EXPECT_EQ(countIn(pictureAt(*pictures, step)), step);
        // A lossy codec needs a moment at either end.
        EXPECT_LT(step > 0 && step < 419 ? soundErrorAt(*sound, step, slack) : 0, 0.1F) << step;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, VideoFormats, testing::Values("mp4", "mkv", "MOV", "webm", "avi", "nut"));

TEST(Video, AnyWalkThroughAContainerWithNoIndexShowsTheRightFrames) {
    const auto pictures = converted("count.ts", "-an -c:v mpeg2video -g 100 -bf 2").openPictures().value();
    Random random{1};
    for (int move = 0, step = 0; move < 300; ++move) {
        step = move % 10 == 0 ? random.between(0, countedFrames - 1) : step + random.between(-3, 3);
        step = std::clamp(step, 0, countedFrames - 1);
        ASSERT_EQ(countIn(pictureAt(*pictures, step)), step);
    }
}

TEST(Video, AnyRateOfFramesOrSoundKeepsToTheSteps) {
    const Movie movie = converted("slow.mkv", "-t 4 -vf framestep=3 -c:v ffv1 -c:a flac -ar 22050");
    EXPECT_EQ(movie.steps, 120);
    const auto pictures = movie.openPictures().value();
    const auto sound = movie.openSound().value();
    for (int step = 1; step < 115; ++step) {
        EXPECT_EQ(countIn(pictureAt(*pictures, step)), step / 3 * 3);
        EXPECT_LT(soundErrorAt(*sound, step), 0.02F) << step;
    }
}

TEST(Video, MonoSoundIsAsLoudInEachChannel) {
    const Movie movie = converted("mono.mkv", "-t 1 -c:v ffv1 -c:a flac -af 'pan=mono|c0=c0'");
    std::array<float, 2> samples{};
    ASSERT_TRUE(movie.openSound().value()->read(120, samples));
    EXPECT_THAT(samples, testing::Each(testing::FloatNear(countingSound(120), 0.001F)));
}

TEST(Video, ALiveRecordingIsMeasuredAndMayBeSilentAndAnamorphic) {
    const Movie movie = converted("live.mkv", "-t 2 -an -vf setsar=3/4 -c:v ffv1 -live 1");
    EXPECT_EQ(movie.steps, 60);
    EXPECT_FALSE(movie.openSound);
    EXPECT_FLOAT_EQ(movie.aspect, 4.0F / 3);
}

constexpr std::string_view subRip = "1\n00:00:01,000 --> 00:00:02,000\n<i>Caf\xC3\xA9</i>, please\ntwo lines\n\n"
                                    "2\n00:00:03,000 --> 00:00:03,500\nBye";
const std::vector<MovieCaption> subRipCaptions{{30, 60, "Caf\xC3\xA9, please\ntwo lines"}, {90, 105, "Bye"}};

Result<std::vector<MovieCaption>> captionsOf(const std::string& name, std::string_view bytes) {
    return video::openSource(videoFolder().write(name, bytes)).and_then(video::readCaptionFile);
}

TEST(Subtitles, TracksBecomeCaptionsByLanguage) {
    videoFolder().write("en.srt", subRip);
    videoFolder().write("fr.srt", "1\n00:00:01,000 --> 00:00:02,000\nSalut\n");
    for (const auto& [name, codec] : {std::pair("subs.mkv", "srt"), std::pair("subs.mp4", "mov_text")}) {
        const Movie movie = converted(name, fmt::format("-i en.srt -i fr.srt -t 4 -map 0:v -map 1 -map 2 -c:v mpeg4 "
                                                        "-c:s {} -metadata:s:s:1 language=fra",
                                                        codec));
        EXPECT_EQ(movie.captions.at(""), subRipCaptions);
        EXPECT_EQ(movie.captionAt(30, "fr"), "Salut");
        EXPECT_EQ(movie.captionAt(90, "de"), "Bye");
        EXPECT_EQ(movie.captionAt(60, "de"), "");
    }
}

TEST(Subtitles, AFileReadsTheSameHoweverItWasSaved) {
    std::string windows = "\xEF\xBB\xBF";
    std::string utf16 = "\xFF\xFE";
    for (const char byte : subRip) {
        windows += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
        utf16 += byte == '\xC3' ? std::string() : std::string{byte == '\xA9' ? '\xE9' : byte, '\0'};
    }
    EXPECT_EQ(captionsOf("plain.srt", subRip).value(), subRipCaptions);
    EXPECT_EQ(captionsOf("windows.SRT", windows).value(), subRipCaptions);
    EXPECT_EQ(captionsOf("wide.srt", utf16).value(), subRipCaptions);
    EXPECT_THAT(captionsOf("web.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\nHi\n").value(),
                ElementsAre(MovieCaption{30, 60, "Hi"}));
    EXPECT_THAT(captionsOf("latin.srt", "1\n00:00:01,000 --> 00:00:02,000\nCaf\xE9\n").error().message,
                HasSubstr("UTF-8"));
    EXPECT_THAT(captionsOf("words.srt", "Just words\n").error().message, HasSubstr("words.srt: it holds no captions"));
}

TEST(Video, AFileThatNamesOtherFilesIsRefused) {
    converted("other.ts", "-t 1 -an -c:v mpeg2video");
    const std::string other = (videoFolder().path() / "other.ts").string();
    for (const std::string& text :
         {fmt::format("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{}\n#EXT-X-ENDLIST\n", other),
          std::string("ffconcat version 1.0\nfile other.ts\n"), std::string("not a video"), std::string()}) {
        videoFolder().write("list.mp4", text);
        EXPECT_THAT(readFromFolder("list.mp4").error().message, HasSubstr("list.mp4: this is damaged, or no video"));
    }
}

TEST(Video, SoundAloneIsNoMovie) {
    runFfmpeg(videoFolder(), "-i count.nut -t 1 -vn -c:a flac song.mkv");
    EXPECT_THAT(readFromFolder("song.mkv").error().message, HasSubstr("it has no pictures"));
}

TEST(Video, ACutFileShowsWhatItHasAndSaysWhereItEnds) {
    converted("whole.mkv", "-an -c:v ffv1");
    const std::string bytes = videoFolder().read("whole.mkv");
    videoFolder().write("cut.mkv", bytes.substr(0, bytes.size() / 2));
    const auto pictures = readFromFolder("cut.mkv").value().openPictures().value();
    EXPECT_EQ(countIn(pictureAt(*pictures, 100)), 100);
    DrawList list;
    EXPECT_THAT(pictures->draw(400, logicalScreen, list, MoviePictures::Wait::ForIt).error().message,
                HasSubstr("cut.mkv: the video is cut short"));
    EXPECT_EQ(list.quads().size(), 1U);
}

} // namespace
} // namespace stillwell::test
