#include "video/ffmpeg.h"

#include "assets/movie.h"

#include <array>
#include <new>

#include <dlfcn.h>

namespace stillwell::video {
namespace {

Result<Ffmpeg> openLibraries() {
    // The versions are those of the headers, whose structures we read. libavformat brings libavcodec and libavutil.
    constexpr std::array files{"libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR),
                               "libswresample.so." AV_STRINGIFY(LIBSWRESAMPLE_VERSION_MAJOR),
                               "libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR)};
    for (const char* file : files) {
        if (dlopen(file, RTLD_LAZY | RTLD_GLOBAL) == nullptr) {
            return fail("videos need FFmpeg's libraries: {}; install those that packages.txt names", dlerror());
        }
    }
    Ffmpeg functions;
#define STILLWELL_LOOK_UP(name)                                                                                        \
    functions.name = reinterpret_cast<decltype(functions.name)>(dlsym(RTLD_DEFAULT, #name));                           \
    if (functions.name == nullptr) {                                                                                   \
        return fail("FFmpeg's libraries lack {}; build again with the headers of those installed", #name);             \
    }
    STILLWELL_FFMPEG_FUNCTIONS(STILLWELL_LOOK_UP)
#undef STILLWELL_LOOK_UP
    functions.av_log_set_level(AV_LOG_QUIET);
    return functions;
}

const Result<Ffmpeg>& libraries() {
    static const Result<Ffmpeg> opened = openLibraries();
    return opened;
}

} // namespace

Result<> loadFfmpeg() {
    return libraries().map([](const Ffmpeg& /*functions*/) {});
}

const Ffmpeg& ff() {
    return *libraries();
}

std::string errorText(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    ff().av_strerror(code, text.data(), text.size());
    return text.data();
}

Owned<AVFrame> pictureFrame(int width, int height, AVPixelFormat format) {
    Owned<AVFrame> frame(ff().av_frame_alloc());
    frame->width = width;
    frame->height = height;
    frame->format = format;
    if (ff().av_frame_get_buffer(frame.get(), 0) < 0) {
        throw std::bad_alloc();
    }
    return frame;
}

Owned<AVFrame> stereoFrame(AVSampleFormat format) {
    Owned<AVFrame> frame(ff().av_frame_alloc());
    frame->format = format;
    frame->sample_rate = movieSoundRate;
    ff().av_channel_layout_default(&frame->ch_layout, 2);
    return frame;
}

} // namespace stillwell::video
