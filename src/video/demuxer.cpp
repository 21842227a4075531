#include "video/demuxer.h"

#include <algorithm>
#include <cmath>

namespace stillwell::video {
namespace {

/// Containers that hold their own media. Playlists and scripts, which name other files and hosts, are not among them.
constexpr const char* wholeContainers = "apng,asf,avi,bink,flv,gif,matroska,mov,mpeg,mpegts,mpegvideo,nut,ogg,smk,"
                                        "yuv4mpegpipe";
constexpr std::int64_t mostPixels = std::int64_t{8192} * 4352;

int refuseToOpen(AVFormatContext* /*format*/, AVIOContext** /*bytes*/, const char* /*url*/, int /*flags*/,
                 AVDictionary** /*options*/) {
    return AVERROR(EPERM);
}

bool isTooLarge(const AVStream* stream) {
    return std::int64_t{stream->codecpar->width} * stream->codecpar->height > mostPixels;
}

} // namespace

Result<std::unique_ptr<Demuxer>> Demuxer::open(const Source& source, const char* format) {
    if (const Result<> loaded = loadFfmpeg(); !loaded) {
        return fail("{}: {}", source.place, loaded.error().message);
    }
    std::unique_ptr<Demuxer> demuxer(new Demuxer(source));
    return demuxer->readHeader(format).map([&] { return std::move(demuxer); });
}

Demuxer::~Demuxer() {
    ff().avformat_close_input(&format_);
    ff().av_freep(static_cast<void*>(&bytes_->buffer));
    ff().avio_context_free(&bytes_);
}

Result<> Demuxer::readHeader(const char* format) {
    constexpr int bufferSize = 1 << 16;
    bytes_ = ff().avio_alloc_context(static_cast<unsigned char*>(ff().av_malloc(bufferSize)), bufferSize, 0, this,
                                     readBytes, nullptr, seekBytes);
    format_ = ff().avformat_alloc_context();
    format_->pb = bytes_;
    format_->io_open = refuseToOpen;
    format_->protocol_whitelist = ff().av_strdup("none");
    format_->format_whitelist = ff().av_strdup(format != nullptr ? format : wholeContainers);
    const AVInputFormat* known = format != nullptr ? ff().av_find_input_format(format) : nullptr;
    if (ff().avformat_open_input(&format_, "", known, nullptr) < 0) {
        const std::string_view kind = format != nullptr ? "subtitles" : "video";
        return fail(unreadable_.value_or(Error{
            fmt::format("{}: this is damaged, or no {} of a kind that Stillwell reads; docs/movies.md lists the kinds",
                        source_.place, kind)}));
    }
    if (std::ranges::any_of(streams(), isTooLarge)) {
        return fail("{}: its pictures are larger than 8K; scale the video down", source_.place);
    }
    if (const int code = ff().avformat_find_stream_info(format_, nullptr); code < 0) {
        return fail(damage(code));
    }
    // Sound often starts a little before the first picture, by the run-up that its codec needs.
    const AVStream* pictures = bestStream(AVMEDIA_TYPE_VIDEO);
    origin_ = pictures != nullptr && pictures->start_time != AV_NOPTS_VALUE
                  ? static_cast<double>(pictures->start_time) * av_q2d(pictures->time_base)
                  : 0;
    return {};
}

int Demuxer::readBytes(void* demuxer, std::uint8_t* bytes, int size) {
    Demuxer& self = *static_cast<Demuxer*>(demuxer);
    if (self.position_ >= self.source_.size) {
        return AVERROR_EOF;
    }
    const std::size_t count = std::min<std::uint64_t>(size, self.source_.size - self.position_);
    if (const Result<> read = self.source_.read(self.position_, {reinterpret_cast<char*>(bytes), count}); !read) {
        self.unreadable_ = read.error();
        return AVERROR(EIO);
    }
    self.position_ += count;
    return static_cast<int>(count);
}

std::int64_t Demuxer::seekBytes(void* demuxer, std::int64_t offset, int whence) {
    Demuxer& self = *static_cast<Demuxer*>(demuxer);
    if (whence == AVSEEK_SIZE) {
        return static_cast<std::int64_t>(self.source_.size);
    }
    // FFmpeg turns every other kind of seek into this one.
    if (whence != SEEK_SET || offset < 0) {
        return AVERROR(EINVAL);
    }
    self.position_ = offset;
    return offset;
}

Result<AVPacket*> Demuxer::next() {
    ff().av_packet_unref(packet_.get());
    const int code = ff().av_read_frame(format_, packet_.get());
    if (code < 0) {
        return code == AVERROR_EOF && !unreadable_ ? Result<AVPacket*>(nullptr) : fail(damage(code));
    }
    const AVStream& stream = *streams()[packet_->stream_index];
    if (const auto time = timeOf(stream, packet_->pts != AV_NOPTS_VALUE ? packet_->pts : packet_->dts)) {
        reached_ = std::max(reached_, *time + static_cast<double>(packet_->duration) * av_q2d(stream.time_base));
    }
    return packet_.get();
}

bool Demuxer::seek(const AVStream& stream, double time) {
    const std::int64_t stamp = std::llround((time + origin_) / av_q2d(stream.time_base));
    reached_ = 0;
    return ff().av_seek_frame(format_, stream.index, stamp, AVSEEK_FLAG_BACKWARD) >= 0;
}

Result<Owned<AVCodecContext>> Demuxer::openCodec(const AVStream& stream) const {
    const AVCodec* kind = ff().avcodec_find_decoder(stream.codecpar->codec_id);
    if (kind == nullptr) {
        return fail("{}: FFmpeg has no decoder for its codec, {}; convert it to H.264 and AAC", source_.place,
                    ff().avcodec_get_name(stream.codecpar->codec_id));
    }
    Owned<AVCodecContext> codec(ff().avcodec_alloc_context3(kind));
    ff().avcodec_parameters_to_context(codec.get(), stream.codecpar);
    codec->pkt_timebase = stream.time_base;
    codec->max_pixels = mostPixels;
    codec->thread_count = 4;
    if (const int code = ff().avcodec_open2(codec.get(), kind, nullptr); code < 0) {
        return fail(damage(code));
    }
    return codec;
}

AVStream* Demuxer::bestStream(AVMediaType type) const {
    const int index = ff().av_find_best_stream(format_, type, -1, -1, nullptr, 0);
    return index >= 0 ? streams()[index] : nullptr;
}

std::optional<double> Demuxer::timeOf(const AVStream& stream, std::int64_t stamp) const {
    // Bounded, so that it fits whichever unit it is turned into.
    constexpr double farthest = 2.0 * longestMovieSteps / stepsPerSecond;
    const double time = static_cast<double>(stamp) * av_q2d(stream.time_base) - origin_;
    return stamp != AV_NOPTS_VALUE && std::isfinite(time) ? std::optional(std::clamp(time, -farthest, farthest))
                                                          : std::nullopt;
}

std::optional<double> Demuxer::length() const {
    const bool stated = format_->duration > 0 && format_->duration_estimation_method != AVFMT_DURATION_FROM_BITRATE;
    const double start =
        format_->start_time != AV_NOPTS_VALUE ? static_cast<double>(format_->start_time) / AV_TIME_BASE : origin_;
    return stated ? std::optional(start + static_cast<double>(format_->duration) / AV_TIME_BASE - origin_)
                  : std::nullopt;
}

Error Demuxer::damage(int code) const {
    return unreadable_.value_or(
        Error{fmt::format("{}: the video is damaged near {:.1f} s ({}); copy or export it again", source_.place,
                          reached_, errorText(code))});
}

} // namespace stillwell::video
