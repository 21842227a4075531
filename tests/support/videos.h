#pragma once

#include "assets/movie.h"
#include "support/program.h"
#include "video/video_writer.h"

#include <gtest/gtest.h>

#include <cmath>

namespace stillwell::test {

constexpr int countingBars = 10;
constexpr int countingBarWidth = 16;

/// The sound of a counting video, on the left; the right is its negative. It climbs in pitch, so no two parts are
/// alike.
inline float countingSound(std::int64_t frame) {
    const double time = static_cast<double>(frame) / movieSoundRate;
    return static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * (100 + 5 * time) * time));
}

/// Each frame shows its own number, in black and white bars that survive any codec.
inline void writeCountingVideo(const std::filesystem::path& file, int frames) {
    constexpr int soundPerFrame = movieSoundRate / stepsPerSecond;
    std::filesystem::create_directories(file.parent_path());
    auto writer = video::VideoWriter::open(file, countingBars * countingBarWidth, 90).value();
    for (int frame = 0; frame < frames; ++frame) {
        Image image(countingBars * countingBarWidth, 90);
        for (int x = 0; x < image.width; ++x) {
            image.at(x, 0) = (frame >> x / countingBarWidth & 1) != 0 ? white : black;
        }
        for (int y = 1; y < image.height; ++y) {
            std::copy_n(image.pixels.data(), image.width, &image.at(0, y));
        }
        std::vector<float> sound(2 * soundPerFrame);
        for (int index = 0; index < soundPerFrame; ++index) {
            sound[2 * index] = countingSound(frame * soundPerFrame + index);
            sound[2 * index + 1] = -sound[2 * index];
        }
        ASSERT_TRUE(writer->add(std::move(image), std::move(sound)));
    }
    ASSERT_TRUE(writer->finish());
}

/// The number that a counting video shows across the middle of an image.
inline int countIn(const Image& image) {
    int number = 0;
    for (int bar = 0; bar < countingBars; ++bar) {
        number |= image.at((2 * bar + 1) * image.width / (2 * countingBars), image.height / 2).g > 128 ? 1 << bar : 0;
    }
    return number;
}

/// A decoded movie's picture at a step, which is good until the next.
inline const Image& pictureAt(MoviePictures& pictures, int step) {
    DrawList list;
    const Result<> drawn = pictures.draw(step, logicalScreen, list, MoviePictures::Wait::ForIt);
    EXPECT_TRUE(drawn) << drawn.error().message;
    static const Image nothing(1, 1);
    return list.quads().empty() ? nothing : list.quads().front().texture->image;
}

/// Runs FFmpeg's own program, so that what we read is not only what we wrote.
inline void runFfmpeg(const ScratchFolder& folder, const std::string& arguments) {
    const ShellResult result = runShell(folder, "ffmpeg -v error -nostdin -y " + arguments);
    ASSERT_EQ(result.status, 0) << result.err;
}

} // namespace stillwell::test
