#include "video/video_file.h"

#include "base/text.h"
#include "video/subtitles.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <fstream>

namespace stillwell::video {
namespace {

float aspectOf(AVStream& stream) {
    const double pixel = av_q2d(ff().av_guess_sample_aspect_ratio(nullptr, &stream, nullptr));
    constexpr double widest = 16;
    return std::clamp((pixel > 0 ? pixel : 1) * stream.codecpar->width / stream.codecpar->height, 1 / widest, widest);
}

/// A live recording does not state it, and is read through.
double secondsOf(Demuxer& demuxer) {
    while (!demuxer.length() && demuxer.next().value_or(nullptr) != nullptr) {
    }
    return demuxer.length().value_or(demuxer.reached());
}

void takeSubtitles(Demuxer& demuxer, Movie& movie) {
    for (const SubtitleTrack& track : readSubtitles(demuxer)) {
        if (track.captions) {
            movie.captions.emplace(track.language, *track.captions);
            movie.captions.emplace("", *track.captions);
        } else {
            movie.warnings.push_back(track.captions.error().message);
        }
    }
}

} // namespace

Result<Source> openSource(const std::filesystem::path& file) {
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(file, error);
    const auto stream = error ? nullptr : std::make_shared<std::ifstream>(file, std::ios::binary);
    if (!stream || !*stream) {
        return fail("{}: cannot read it: {}", file.string(), error ? error.message() : std::strerror(errno));
    }
    const auto read = [stream, place = file.string()](std::uint64_t offset, std::span<char> bytes) -> Result<> {
        stream->clear();
        if (!stream->seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes))) {
            return fail("{}: cannot read it at byte {}; if it has changed, start the game again", place, offset);
        }
        return {};
    };
    return Source{file.string(), size, read};
}

Result<Movie> readVideo(const Source& source) {
    const auto opened = Demuxer::open(source);
    if (!opened) {
        return fail(opened.error());
    }
    Demuxer& demuxer = **opened;
    AVStream* pictures = demuxer.bestStream(AVMEDIA_TYPE_VIDEO);
    if (pictures == nullptr || pictures->codecpar->width <= 0 || pictures->codecpar->height <= 0) {
        return fail("{}: it has no pictures, so it is no movie", source.place);
    }
    if (const auto codec = demuxer.openCodec(*pictures); !codec) {
        return fail(codec.error());
    }
    Movie movie{.aspect = aspectOf(*pictures), .openPictures = [source] { return openPictures(source); }};
    if (demuxer.bestStream(AVMEDIA_TYPE_AUDIO) != nullptr) {
        movie.openSound = [source] { return openSound(source); };
    }
    takeSubtitles(demuxer, movie);
    const double steps = std::round(secondsOf(demuxer) * stepsPerSecond);
    if (steps > longestMovieSteps) {
        return fail("{}: a movie may last {} hours at most", source.place, longestMovieSteps / stepsPerSecond / 3600);
    }
    movie.steps = static_cast<int>(std::max(steps, 1.0));
    return movie;
}

Result<std::vector<MovieCaption>> readCaptionFile(const Source& source) {
    constexpr std::uint64_t largest = std::uint64_t{8} << 20;
    if (source.size > largest) {
        return fail("{}: the file is over the limit of {} MB", source.place, largest >> 20);
    }
    const std::string name = lowerCase(source.place);
    const auto demuxer = Demuxer::open(source, name.ends_with(".vtt")   ? "webvtt"
                                               : name.ends_with(".ass") ? "ass"
                                                                        : "srt");
    if (!demuxer) {
        return fail(demuxer.error());
    }
    const std::vector<SubtitleTrack> tracks = readSubtitles(**demuxer);
    if (tracks.empty() || (tracks.front().captions && tracks.front().captions->empty())) {
        return fail("{}: it holds no captions; each needs a line of times such as 00:00:01,000 --> 00:00:03,500",
                    source.place);
    }
    return tracks.front().captions;
}

} // namespace stillwell::video
