#include "video/video_writer.h"

#include "base/text.h"
#include "video/encoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

namespace stillwell::video {
namespace {

constexpr PictureCodec h264{"libx264", AV_PIX_FMT_YUV420P, "preset=veryfast:crf=20"};
constexpr PictureCodec vp9{"libvpx-vp9", AV_PIX_FMT_YUV420P, "deadline=realtime:cpu-used=6:row-mt=1:crf=28:b=0"};
constexpr PictureCodec mpeg4{"mpeg4", AV_PIX_FMT_YUV420P, "b=200M:qmin=3:qmax=3"};
constexpr PictureCodec lossless{"ffv1", AV_PIX_FMT_BGR0, "level=3"};
constexpr SoundCodec aac{"aac", AV_SAMPLE_FMT_FLTP, "b=160k:aac_coder=fast"};
constexpr SoundCodec opus{"libopus", AV_SAMPLE_FMT_FLT, "b=128k"};
constexpr SoundCodec pcm{"pcm_s16le", AV_SAMPLE_FMT_S16, ""};

constexpr auto videoFormats = std::to_array<VideoFormat>({
    {".mp4", "mp4", h264, aac},
    {".mkv", "matroska", h264, aac},
    {".mov", "mov", h264, aac},
    {".webm", "webm", vp9, opus},
    {".avi", "avi", mpeg4, pcm},
    {".nut", "nut", lossless, pcm},
});

Result<VideoFormat> formatFor(const std::filesystem::path& file, int width, int height) {
    const auto* format = std::ranges::find(videoFormats, lowerCase(file.extension().string()), &VideoFormat::extension);
    if (format == videoFormats.end()) {
        std::array<std::string_view, videoFormats.size()> extensions;
        std::ranges::transform(videoFormats, extensions.begin(), &VideoFormat::extension);
        return fail("{}: the extension chooses the format; use one of {}", file.string(), fmt::join(extensions, ", "));
    }
    if (format->pictures.layout == AV_PIX_FMT_YUV420P && (width % 2 != 0 || height % 2 != 0)) {
        return fail("{}: this format needs an even width and height, such as {}x{}", file.string(), width + width % 2,
                    height + height % 2);
    }
    return *format;
}

} // namespace

Result<> VideoWriter::check(const std::filesystem::path& file, int width, int height) {
    return formatFor(file, width, height).map([](const VideoFormat& /*format*/) {});
}

Result<std::unique_ptr<VideoWriter>> VideoWriter::open(const std::filesystem::path& file, int width, int height) {
    const auto format = formatFor(file, width, height);
    if (!format) {
        return fail(format.error());
    }
    std::unique_ptr<VideoWriter> writer(new VideoWriter(file));
    auto encoder = loadFfmpeg().and_then([&] { return Encoder::open(writer->written_, *format, width, height); });
    if (!encoder) {
        return fail(writer->cannotWrite(encoder.error()));
    }
    writer->encoder_ = std::move(*encoder);
    return writer;
}

VideoWriter::VideoWriter(std::filesystem::path file) : file_(std::move(file)) {
    std::error_code error;
    target_ = std::filesystem::weakly_canonical(file_, error);
    written_ = target_ = error ? file_ : target_;
    // Renaming over a device or a pipe would replace it. A folder is left to fail now, and not after all the work.
    if (!std::filesystem::exists(target_, error) || std::filesystem::is_regular_file(target_, error)) {
        written_ += fmt::format(".{:08x}.tmp", std::random_device{}());
    }
}

VideoWriter::~VideoWriter() {
    std::ignore = waitForEncoder();
    if (std::error_code alreadyRenamed; written_ != target_) {
        std::filesystem::remove(written_, alreadyRenamed);
    }
}

Result<> VideoWriter::add(Image picture, std::vector<float> sound) {
    return waitForEncoder().map([&] {
        encoding_ = std::async(std::launch::async, [this, frame = std::move(picture), samples = std::move(sound)] {
            return encoder_->add(frame, samples);
        });
    });
}

Result<> VideoWriter::finish() {
    return waitForEncoder().and_then([&]() -> Result<> {
        if (const Result<> closed = encoder_->finish(); !closed) {
            return fail(cannotWrite(closed.error()));
        }
        std::error_code error;
        if (written_ != target_) {
            std::filesystem::rename(written_, target_, error);
        }
        return error ? fail(cannotWrite({error.message()})) : Result<>();
    });
}

Result<> VideoWriter::waitForEncoder() {
    if (encoding_.valid()) {
        health_ = encoding_.get().map_error([this](const Error& cause) { return cannotWrite(cause); });
    }
    return health_;
}

Error VideoWriter::cannotWrite(const Error& cause) const {
    return {fmt::format("{}: cannot write it: {}", file_.string(), cause.message)};
}

} // namespace stillwell::video
