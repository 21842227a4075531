#pragma once

#include "base/image.h"

#include <filesystem>
#include <future>
#include <memory>

namespace stillwell::video {

class Encoder;

/// Makes a video of 30 frames a second with stereo sound, in the format that the file's extension names.
/// The file appears, or is replaced, only when `finish` succeeds.
class VideoWriter {
public:
    /// Whether `open` could write a file of that name and size. It loads nothing.
    static Result<> check(const std::filesystem::path& file, int width, int height);
    static Result<std::unique_ptr<VideoWriter>> open(const std::filesystem::path& file, int width, int height);
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;
    ~VideoWriter();

    /// Takes a frame and its sound at 48 kHz, and encodes them on another thread. A failure is that of an earlier one.
    Result<> add(Image picture, std::vector<float> sound);
    Result<> finish();

private:
    explicit VideoWriter(std::filesystem::path file);
    Result<> waitForEncoder();
    [[nodiscard]] Error cannotWrite(const Error& cause) const;

    std::filesystem::path file_;
    std::filesystem::path target_;  ///< `file_`, with links followed.
    std::filesystem::path written_; ///< A temporary file beside it, unless it is a device or a pipe.
    std::unique_ptr<Encoder> encoder_;
    std::future<Result<>> encoding_;
    Result<> health_;
};

} // namespace stillwell::video
