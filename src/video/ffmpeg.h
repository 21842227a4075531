#pragma once

#include "base/result.h"

#include <memory>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

// clang-format off
#define STILLWELL_FFMPEG_FUNCTIONS(X) \
    X(av_channel_layout_default) X(av_dict_free) X(av_dict_get) X(av_dict_parse_string) \
    X(av_find_best_stream) X(av_find_input_format) X(av_frame_alloc) X(av_frame_free) X(av_frame_get_buffer) \
    X(av_freep) X(av_guess_sample_aspect_ratio) X(av_interleaved_write_frame) X(av_log_set_level) X(av_malloc) \
    X(av_packet_alloc) X(av_packet_free) X(av_packet_rescale_ts) X(av_packet_unref) X(av_read_frame) \
    X(av_seek_frame) X(av_strdup) X(av_strerror) X(av_write_trailer) X(avcodec_alloc_context3) \
    X(avcodec_decode_subtitle2) X(avcodec_find_decoder) X(avcodec_find_encoder_by_name) X(avcodec_flush_buffers) \
    X(avcodec_free_context) X(avcodec_get_name) X(avcodec_open2) X(avcodec_parameters_from_context) \
    X(avcodec_parameters_to_context) X(avcodec_receive_frame) X(avcodec_receive_packet) X(avcodec_send_frame) \
    X(avcodec_send_packet) X(avformat_alloc_context) X(avformat_alloc_output_context2) X(avformat_close_input) \
    X(avformat_find_stream_info) X(avformat_free_context) X(avformat_new_stream) X(avformat_open_input) \
    X(avformat_write_header) X(avio_alloc_context) X(avio_closep) X(avio_context_free) X(avio_open) \
    X(avsubtitle_free) X(swr_alloc) X(swr_convert_frame) X(swr_close) X(swr_free) X(sws_freeContext) \
    X(sws_getCachedContext) X(sws_getCoefficients) X(sws_scale) X(sws_setColorspaceDetails)
// clang-format on

namespace stillwell::video {

/// FFmpeg's functions, under their own names.
struct Ffmpeg {
// NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration's name cannot be put in brackets.
#define STILLWELL_DECLARE(name) decltype(&::name) name = nullptr;
    STILLWELL_FFMPEG_FUNCTIONS(STILLWELL_DECLARE)
#undef STILLWELL_DECLARE
};

/// Linking FFmpeg would load some hundred libraries at every start, so they are loaded by the first call of this.
Result<> loadFfmpeg();
/// Only after `loadFfmpeg` has succeeded.
const Ffmpeg& ff();

std::string errorText(int code);

struct Release {
    void operator()(AVCodecContext* codec) const { ff().avcodec_free_context(&codec); }
    void operator()(AVFrame* frame) const { ff().av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { ff().av_packet_free(&packet); }
    void operator()(SwrContext* resampler) const { ff().swr_free(&resampler); }
    void operator()(SwsContext* scaler) const { ff().sws_freeContext(scaler); }
};

template <typename T>
using Owned = std::unique_ptr<T, Release>;

Owned<AVFrame> pictureFrame(int width, int height, AVPixelFormat format);
/// An empty frame of sound in stereo, for a resampler to fill.
Owned<AVFrame> stereoFrame(AVSampleFormat format);

} // namespace stillwell::video
