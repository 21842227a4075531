#pragma once

#include "assets/movie.h"

#include <filesystem>

namespace stillwell::video {

/// A file that is read in place. FFmpeg is given these bytes, and can open nothing else.
struct Source {
    std::string place; ///< What its errors give.
    std::uint64_t size = 0;
    /// Fills `bytes`, which never reach past `size`.
    std::function<Result<>(std::uint64_t offset, std::span<char> bytes)> read;
};

Result<Source> openSource(const std::filesystem::path& file);

/// Any video in one of the containers of docs/movies.md, with the captions of its text subtitles.
Result<Movie> readVideo(const Source& source);
/// A file of subtitles alone: SubRip, WebVTT or ASS, by the extension of its place.
Result<std::vector<MovieCaption>> readCaptionFile(const Source& source);

// For a movie whose length is known by other means.
Result<std::unique_ptr<MoviePictures>> openPictures(const Source& source);
Result<std::unique_ptr<MovieSound>> openSound(const Source& source);
/// Decodes all the sound, and counts it in both channels at `movieSoundRate`.
Result<std::int64_t> countSamples(const Source& source);

} // namespace stillwell::video
