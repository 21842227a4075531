#pragma once

#include "video/ffmpeg.h"
#include "video/video_file.h"

#include <optional>

namespace stillwell::video {

/// Splits a file that nobody vouches for into packets. Times are seconds from its first picture.
class Demuxer {
public:
    /// Without a `format`, the contents tell it.
    static Result<std::unique_ptr<Demuxer>> open(const Source& source, const char* format = nullptr);
    Demuxer(const Demuxer&) = delete;
    Demuxer& operator=(const Demuxer&) = delete;
    ~Demuxer();

    /// Null at the end. A packet is good until the next call.
    Result<AVPacket*> next();
    /// Goes to a key frame near `time`, which most containers make the last one before it.
    bool seek(const AVStream& stream, double time);
    [[nodiscard]] Result<Owned<AVCodecContext>> openCodec(const AVStream& stream) const;

    /// Null if there is none of that type.
    [[nodiscard]] AVStream* bestStream(AVMediaType type) const;
    [[nodiscard]] std::span<AVStream* const> streams() const { return {format_->streams, format_->nb_streams}; }
    [[nodiscard]] std::optional<double> timeOf(const AVStream& stream, std::int64_t stamp) const;
    /// None unless the file states it.
    [[nodiscard]] std::optional<double> length() const;
    /// The end of the latest packet read since a seek.
    [[nodiscard]] double reached() const { return reached_; }
    [[nodiscard]] const Source& source() const { return source_; }

    [[nodiscard]] Error damage(int code) const;

private:
    explicit Demuxer(Source source) : source_(std::move(source)) {}
    Result<> readHeader(const char* format);
    static int readBytes(void* demuxer, std::uint8_t* bytes, int size);
    static std::int64_t seekBytes(void* demuxer, std::int64_t offset, int whence);

    Source source_;
    std::uint64_t position_ = 0;
    std::optional<Error> unreadable_;
    AVIOContext* bytes_ = nullptr;
    AVFormatContext* format_ = nullptr;
    Owned<AVPacket> packet_{ff().av_packet_alloc()};
    double origin_ = 0;
    double reached_ = 0;
};

} // namespace stillwell::video
