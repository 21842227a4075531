#include "video/encoder.h"

#include "assets/movie.h"

#include <algorithm>
#include <utility>

namespace stillwell::video {
namespace {

Result<> checked(int code) {
    return code < 0 ? fail("{}", errorText(code)) : Result<>();
}

Result<Owned<AVCodecContext>> encoderNamed(const char* name) {
    const AVCodec* kind = ff().avcodec_find_encoder_by_name(name);
    if (kind == nullptr) {
        return fail("this FFmpeg was built without {}; use .avi or .nut, which need only its own encoders", name);
    }
    return Owned<AVCodecContext>(ff().avcodec_alloc_context3(kind));
}

} // namespace

Result<std::unique_ptr<Encoder>> Encoder::open(const std::filesystem::path& file, const VideoFormat& format, int width,
                                               int height) {
    std::unique_ptr<Encoder> self(new Encoder);
    // Without its protocol, a name with a colon would be taken for a URL.
    const std::string url = "file:" + file.string();
    return checked(ff().avformat_alloc_output_context2(&self->container_, nullptr, format.container, nullptr))
        .and_then([&] { return self->openPictures(format.pictures, width, height); })
        .and_then([&] { return self->openSound(format.sound); })
        .and_then([&] { return checked(ff().avio_open(&self->container_->pb, url.c_str(), AVIO_FLAG_WRITE)); })
        .and_then([&] { return checked(ff().avformat_write_header(self->container_, nullptr)); })
        .map([&] { return std::move(self); });
}

Encoder::~Encoder() {
    if (container_ != nullptr) {
        ff().avio_closep(&container_->pb);
        ff().avformat_free_context(container_);
    }
}

Result<> Encoder::openPictures(const PictureCodec& kind, int width, int height) {
    return encoderNamed(kind.name).and_then([&](Owned<AVCodecContext> codec) {
        codec->width = width;
        codec->height = height;
        codec->pix_fmt = kind.layout;
        codec->time_base = {1, stepsPerSecond};
        codec->framerate = {stepsPerSecond, 1};
        codec->gop_size = 2 * stepsPerSecond;
        codec->thread_count = 0;
        scaler_.reset(ff().sws_getCachedContext(nullptr, width, height, AV_PIX_FMT_RGBA, width, height, kind.layout,
                                                SWS_BILINEAR, nullptr, nullptr, nullptr));
        if (kind.layout == AV_PIX_FMT_YUV420P) {
            // The scaler's own matrix is BT.601, and players assume another in a large video that does not say.
            codec->colorspace = AVCOL_SPC_SMPTE170M;
            codec->color_range = AVCOL_RANGE_MPEG;
        }
        pictures_.codec = std::move(codec);
        return openTrack(pictures_, kind.options);
    });
}

Result<> Encoder::openSound(const SoundCodec& kind) {
    return encoderNamed(kind.name).and_then([&](Owned<AVCodecContext> codec) {
        codec->sample_fmt = kind.layout;
        codec->sample_rate = movieSoundRate;
        codec->time_base = {1, movieSoundRate};
        ff().av_channel_layout_default(&codec->ch_layout, 2);
        sound_.codec = std::move(codec);
        return openTrack(sound_, kind.options);
    });
}

Result<> Encoder::openTrack(Track& track, const char* options) {
    if ((container_->oformat->flags & AVFMT_GLOBALHEADER) != 0) {
        track.codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    }
    AVDictionary* settings = nullptr;
    ff().av_dict_parse_string(&settings, options, "=", ":", 0);
    const int code = ff().avcodec_open2(track.codec.get(), nullptr, &settings);
    ff().av_dict_free(&settings);
    track.stream = ff().avformat_new_stream(container_, nullptr);
    track.stream->time_base = track.codec->time_base;
    track.stream->avg_frame_rate = track.codec->framerate;
    return checked(code < 0 ? code : ff().avcodec_parameters_from_context(track.stream->codecpar, track.codec.get()));
}

Result<> Encoder::add(const Image& picture, std::span<const float> sound) {
    waitingSound_.insert(waitingSound_.end(), sound.begin(), sound.end());
    return addPicture(picture).and_then([this] { return encodeSound(false); });
}

Result<> Encoder::addPicture(const Image& picture) {
    const AVCodecContext& codec = *pictures_.codec;
    if (picture.width != codec.width || picture.height != codec.height) {
        return fail("a frame of {}x{} does not fit a video of {}x{}", picture.width, picture.height, codec.width,
                    codec.height);
    }
    // The scaler reads in whole vectors, so it needs rows that FFmpeg has padded.
    const Owned<AVFrame> rgba = pictureFrame(codec.width, codec.height, AV_PIX_FMT_RGBA);
    for (std::ptrdiff_t y = 0; y < picture.height; ++y) {
        std::copy_n(&picture.pixels[y * picture.width], picture.width,
                    reinterpret_cast<Color*>(rgba->data[0] + y * rgba->linesize[0]));
    }
    const Owned<AVFrame> frame = pictureFrame(codec.width, codec.height, codec.pix_fmt);
    ff().sws_scale(scaler_.get(), rgba->data, rgba->linesize, 0, codec.height, frame->data, frame->linesize);
    frame->pts = pictures_.written++;
    return encode(pictures_, frame.get());
}

Result<> Encoder::encodeSound(bool all) {
    // A codec that has no size of its own takes any.
    const std::size_t whole = sound_.codec->frame_size > 0 ? 2 * sound_.codec->frame_size : waitingSound_.size();
    Result<> encoded;
    while (encoded && !waitingSound_.empty() && (all || waitingSound_.size() >= whole)) {
        const std::size_t count = std::min(whole, waitingSound_.size());
        const Owned<AVFrame> mixed = stereoFrame(AV_SAMPLE_FMT_FLT);
        const Owned<AVFrame> frame = stereoFrame(sound_.codec->sample_fmt);
        mixed->nb_samples = static_cast<int>(count / 2);
        encoded = checked(ff().av_frame_get_buffer(mixed.get(), 0)).and_then([&] {
            std::copy_n(waitingSound_.begin(), count, reinterpret_cast<float*>(mixed->data[0]));
            return checked(ff().swr_convert_frame(converter_.get(), frame.get(), mixed.get()));
        });
        frame->pts = std::exchange(sound_.written, sound_.written + mixed->nb_samples);
        encoded = encoded.and_then([&] { return encode(sound_, frame.get()); });
        waitingSound_.erase(waitingSound_.begin(), waitingSound_.begin() + static_cast<std::ptrdiff_t>(count));
    }
    return encoded;
}

Result<> Encoder::encode(Track& track, const AVFrame* frame) {
    int code = ff().avcodec_send_frame(track.codec.get(), frame);
    while (code >= 0) {
        code = ff().avcodec_receive_packet(track.codec.get(), packet_.get());
        if (code == AVERROR(EAGAIN) || code == AVERROR_EOF) {
            return {};
        }
        if (code >= 0) {
            packet_->duration = std::max<std::int64_t>(packet_->duration, 1);
            packet_->stream_index = track.stream->index;
            ff().av_packet_rescale_ts(packet_.get(), track.codec->time_base, track.stream->time_base);
            code = ff().av_interleaved_write_frame(container_, packet_.get());
        }
    }
    return checked(code);
}

Result<> Encoder::finish() {
    if (pictures_.written == 0) {
        return fail("the run ended before its first frame");
    }
    return encodeSound(true)
        .and_then([this] { return encode(pictures_, nullptr); })
        .and_then([this] { return encode(sound_, nullptr); })
        .and_then([this] { return checked(ff().av_write_trailer(container_)); })
        .and_then([this] { return checked(ff().avio_closep(&container_->pb)); });
}

} // namespace stillwell::video
