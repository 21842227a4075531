#pragma once

#include "base/image.h"
#include "video/ffmpeg.h"

#include <filesystem>
#include <span>

namespace stillwell::video {

// `name` is FFmpeg's for an encoder, and `options` are its "key=value" pairs, joined by colons.
struct PictureCodec {
    const char* name;
    AVPixelFormat layout;
    const char* options;
};

struct SoundCodec {
    const char* name;
    AVSampleFormat layout;
    const char* options;
};

struct VideoFormat {
    std::string_view extension;
    const char* container;
    PictureCodec pictures;
    SoundCodec sound;
};

/// Encodes into a file, on the caller's thread. Its errors give the cause alone.
class Encoder {
public:
    static Result<std::unique_ptr<Encoder>> open(const std::filesystem::path& file, const VideoFormat& format,
                                                 int width, int height);
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder();

    Result<> add(const Image& picture, std::span<const float> sound);
    Result<> finish();

private:
    struct Track {
        Owned<AVCodecContext> codec;
        AVStream* stream = nullptr;
        std::int64_t written = 0; ///< Frames of its own kind.
    };

    Encoder() = default;
    Result<> openPictures(const PictureCodec& kind, int width, int height);
    Result<> openSound(const SoundCodec& kind);
    Result<> openTrack(Track& track, const char* options);
    Result<> addPicture(const Image& picture);
    /// Encodes the waiting sound in frames of the codec's size, and with `all` the rest too.
    Result<> encodeSound(bool all);
    /// A null frame drains the codec.
    Result<> encode(Track& track, const AVFrame* frame);

    AVFormatContext* container_ = nullptr;
    Track pictures_;
    Track sound_;
    Owned<SwsContext> scaler_;
    Owned<SwrContext> converter_{ff().swr_alloc()};
    Owned<AVPacket> packet_{ff().av_packet_alloc()};
    std::vector<float> waitingSound_;
};

} // namespace stillwell::video
