#pragma once

#include "video/demuxer.h"

namespace stillwell::video {

struct TimedFrame {
    double time = 0; ///< Seconds from the first picture.
    Owned<AVFrame> frame;
};

/// The frames of a file's pictures, or of its sound. It reads on past damage, and keeps the first error.
class Decoder {
public:
    static Result<Decoder> open(const Source& source, AVMediaType type);

    /// Has no frame at the end.
    TimedFrame next();
    /// Goes to about `time`. Pictures go on from a key frame, which may be much earlier or a little later.
    void seek(double time);
    /// Whether seeking forward saves any work. Bink's only key frame is its first.
    [[nodiscard]] bool canSkipAhead() const { return codec_->codec_id != AV_CODEC_ID_BINKVIDEO; }

    /// Fails if anything has gone wrong so far.
    [[nodiscard]] const Result<>& health() const { return health_; }
    void noteDamage(int code) { note(demuxer_->damage(code)); }

private:
    Decoder(std::unique_ptr<Demuxer> demuxer, const AVStream& stream, Owned<AVCodecContext> codec)
        : demuxer_(std::move(demuxer)), stream_(&stream), codec_(std::move(codec)) {}
    /// Gives the codec its next packet, or tells it of the end.
    void feed();
    [[nodiscard]] bool isWanted(const AVPacket& packet) const;
    void note(const Error& error);

    std::unique_ptr<Demuxer> demuxer_;
    const AVStream* stream_;
    Owned<AVCodecContext> codec_;
    std::optional<double> sought_; ///< Until a packet from which decoding can start there.
    double lastTime_ = 0;
    Result<> health_;
};

} // namespace stillwell::video
