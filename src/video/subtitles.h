#pragma once

#include "video/demuxer.h"

namespace stillwell::video {

struct SubtitleTrack {
    std::string language; ///< One of the game's codes, or empty.
    Result<std::vector<MovieCaption>> captions;
};

/// Every track of text, as plain captions. If there is any, this reads the file to its end.
std::vector<SubtitleTrack> readSubtitles(Demuxer& demuxer);

} // namespace stillwell::video
