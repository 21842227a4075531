#include "support/videos.h"
#include "video/video_file.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

class VideoOption : public testing::Test {
protected:
    ShellResult run(const std::string& arguments, const std::string& before = "") {
        return runShell(folder, before + "stillwell --size 160x90 " + arguments);
    }
    Movie movie(const std::string& name) {
        return video::openSource(folder.path() / name).and_then(video::readVideo).value();
    }
    /// 12 steps, as a.replay and last.png.
    void recordAWalk() {
        folder.write("walk.input", "0 stick left 0 100\n");
        const std::string outputs = "--record a.replay --screenshot last.png";
        ASSERT_EQ(run(yard + "--headless --input-script walk.input --frames 12 " + outputs).status, 0);
    }
    void expectOnlyTheOldFile() {
        EXPECT_EQ(folder.read("old.mp4"), "precious");
        EXPECT_EQ(runShell(folder, "ls | grep -c tmp").out, "0\n");
    }
    void SetUp() override { folder.write("old.mp4", "precious"); }

    ScratchFolder folder;
    const std::string yard = "--play-level \"sandbox:$ROOT/tests/support/yard.layout\" ";
};

TEST_F(VideoOption, AReplayBecomesItsFramesAndItsSound) {
    recordAWalk();
    const ShellResult rendered = run("--replay a.replay --video 'file: a.nut'");
    ASSERT_EQ(rendered.status, 0) << rendered.err;
    EXPECT_EQ(rendered.err, "");
    EXPECT_EQ(runShell(folder, "ffprobe -v error -count_frames -select_streams v -show_entries "
                               "stream=width,height,nb_read_frames -of csv=p=0 './file: a.nut'")
                  .out,
              "160,90,12\n");
    const Movie video = movie("file: a.nut");
    const auto pictures = video.openPictures().value();
    const Image last = decodeImage(folder.read("last.png")).value();
    EXPECT_TRUE(pictureAt(*pictures, 11).pixels == last.pixels);
    EXPECT_FALSE(pictureAt(*pictures, 5).pixels == last.pixels);
    std::vector<float> music(2 * 12 * 1600);
    ASSERT_TRUE(video.openSound().value()->read(0, music));
    EXPECT_GT(std::ranges::max(music), 0.05F);
}

TEST_F(VideoOption, ASeekRendersTheRestOfTheReplay) {
    recordAWalk();
    const ShellResult rendered = run("--replay a.replay --seek 7 --video a.nut");
    ASSERT_EQ(rendered.status, 0) << rendered.err;
    const Movie video = movie("a.nut");
    const std::string frames = "ffprobe -v error -count_frames -select_streams v -show_entries stream=nb_read_frames";
    EXPECT_EQ(runShell(folder, frames + " -of csv=p=0 a.nut").out, "5\n");
    EXPECT_TRUE(pictureAt(*video.openPictures().value(), 4).pixels == decodeImage(folder.read("last.png"))->pixels);
}

TEST_F(VideoOption, AMovieInTheGameKeepsItsPicturesAndSoundTogether) {
    writeCountingVideo(folder.path() / "mod/movies/count.nut", 40);
    folder.write("play.lua", "PlayMovie('count')");
    ASSERT_EQ(run(yard + "--mod mod --script play.lua --frames 30 --video old.mp4").status, 0);
    const Movie video = movie("old.mp4");
    EXPECT_NEAR(video.steps, 30, 1);
    // The first frame shows the first step.
    EXPECT_EQ(countIn(pictureAt(*video.openPictures().value(), 19)), 20);
    std::vector<float> sound(3200);
    ASSERT_TRUE(video.openSound().value()->read(19 * 1600, sound));
    for (int index = 0; index < 1600; index += 40) {
        EXPECT_NEAR(sound[2 * index], 0.8 * countingSound(20 * 1600 + index), 0.05);
    }
}

TEST_F(VideoOption, ABadRequestIsRefusedBeforeAnyWork) {
    const auto refusal = [&](const std::string& arguments) {
        const ShellResult result = runShell(folder, "mkdir -p folder.mp4; stillwell " + yard + arguments);
        return fmt::format("{} {}", result.status, result.err);
    };
    EXPECT_THAT(refusal("--frames 9 --video a.txt"), testing::AllOf(testing::StartsWith("2"), HasSubstr(".mp4, .mkv")));
    EXPECT_THAT(refusal("--frames 9 --video ''"), testing::StartsWith("2"));
    EXPECT_THAT(refusal("--frames 9 --video old.mp4 --size 161x90"), HasSubstr("such as 162x90"));
    EXPECT_THAT(refusal("--video old.mp4"), HasSubstr("--replay"));
    EXPECT_THAT(refusal("--frames 999999 --video no/a.mp4"),
                testing::AllOf(testing::StartsWith("1"), HasSubstr("no/a.mp4: cannot write it")));
    EXPECT_THAT(refusal("--frames 999999 --video folder.mp4"), HasSubstr("Is a directory"));
    EXPECT_THAT(refusal("--frames 0 --video old.mp4"), HasSubstr("before its first frame"));
    expectOnlyTheOldFile();
}

TEST_F(VideoOption, AFullDiskOrAMismatchLeavesTheOldFile) {
    const ShellResult full =
        run(yard + "--frames 20 --video old.mp4", "trap '' XFSZ; ulimit -f 4; MESA_SHADER_CACHE_DISABLE=true ");
    EXPECT_EQ(full.status, 1);
    EXPECT_THAT(full.err, HasSubstr("old.mp4: cannot write it: File too large"));

    ASSERT_EQ(run(yard + "--headless --frames 3 --record a.replay").status, 0);
    std::string replay = folder.read("a.replay");
    char& digit = replay[replay.find_first_of("0123456789", replay.rfind("hash ") + 5)];
    digit = digit == '0' ? '1' : '0';
    folder.write("a.replay", replay);
    EXPECT_EQ(run("--replay a.replay --video old.mp4").status, 1);
    expectOnlyTheOldFile();
}

TEST_F(VideoOption, AnInterruptLeavesAVideoThatPlays) {
    folder.write("say.lua", "function Say() print('running') end ScheduleFunc('Say', 200)");
    const ShellResult stopped = runShell(
        folder, "mkfifo said; set -m; stillwell --size 160x90 " + yard +
                    "--script say.lua --frames 999999 --video old.mp4 >said & read line <said; kill -INT $!; wait $!");
    EXPECT_EQ(stopped.status, 0) << stopped.err;
    EXPECT_GE(movie("old.mp4").steps, 6);
    runFfmpeg(folder, "-xerror -i old.mp4 -f null -");
}

} // namespace
} // namespace stillwell::test
