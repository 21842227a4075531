#include "video/decoder.h"

namespace stillwell::video {

Result<Decoder> Decoder::open(const Source& source, AVMediaType type) {
    auto demuxer = Demuxer::open(source);
    if (!demuxer) {
        return fail(demuxer.error());
    }
    const AVStream* stream = (*demuxer)->bestStream(type);
    if (stream == nullptr) {
        return fail("{}: it has no {}", source.place, type == AVMEDIA_TYPE_VIDEO ? "pictures" : "sound");
    }
    return (*demuxer)->openCodec(*stream).map(
        [&](Owned<AVCodecContext> codec) { return Decoder(std::move(*demuxer), *stream, std::move(codec)); });
}

TimedFrame Decoder::next() {
    // A codec that is stuck on an error would otherwise never say that it has ended.
    constexpr int mostFailures = 1000;
    Owned<AVFrame> frame(ff().av_frame_alloc());
    for (int failures = 0; failures < mostFailures;) {
        const int code = ff().avcodec_receive_frame(codec_.get(), frame.get());
        if (code == 0) {
            lastTime_ = demuxer_->timeOf(*stream_, frame->best_effort_timestamp).value_or(lastTime_);
            return {lastTime_, std::move(frame)};
        }
        if (code == AVERROR_EOF) {
            break;
        }
        if (code == AVERROR(EAGAIN)) {
            feed();
        } else {
            noteDamage(code);
            ++failures;
        }
    }
    return {};
}

bool Decoder::isWanted(const AVPacket& packet) const {
    if (packet.stream_index != stream_->index || packet.size == 0) {
        return false;
    }
    if (!sought_) {
        return true;
    }
    // Longer than any packet of sound, and the one before it that a codec needs.
    constexpr double runUp = 2;
    return codec_->codec_type == AVMEDIA_TYPE_AUDIO
               ? demuxer_->timeOf(*stream_, packet.pts).value_or(*sought_) > *sought_ - runUp
               : (packet.flags & AV_PKT_FLAG_KEY) != 0 || !canSkipAhead();
}

void Decoder::feed() {
    Result<AVPacket*> packet = demuxer_->next();
    while (packet && *packet != nullptr && !isWanted(**packet)) {
        packet = demuxer_->next();
    }
    sought_.reset();
    constexpr double lengthTolerance = 1;
    if (!packet) {
        note(packet.error());
    } else if (*packet == nullptr && demuxer_->reached() > 0 &&
               demuxer_->reached() + lengthTolerance < demuxer_->length().value_or(0)) {
        note({fmt::format("{}: the video is cut short, at {:.1f} of its {:.1f} s; copy or export it again",
                          demuxer_->source().place, demuxer_->reached(), *demuxer_->length())});
    }
    if (const int code = ff().avcodec_send_packet(codec_.get(), packet.value_or(nullptr)); code < 0) {
        noteDamage(code);
    }
}

void Decoder::seek(double time) {
    if (time > 0 && demuxer_->seek(*stream_, time)) {
        ff().avcodec_flush_buffers(codec_.get());
        sought_ = lastTime_ = time;
    } else if (auto afresh = open(demuxer_->source(), codec_->codec_type)) {
        afresh->health_ = health_;
        *this = std::move(*afresh);
    } else {
        note(afresh.error());
    }
}

void Decoder::note(const Error& error) {
    if (health_) {
        health_ = fail(error);
    }
}

} // namespace stillwell::video
