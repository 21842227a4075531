#include "video/subtitles.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stillwell::video {
namespace {

std::string languageOf(const AVStream& stream) {
    static const std::map<std::string, std::string> codes{{"eng", "en"}, {"spa", "es"}, {"fre", "fr"}, {"fra", "fr"},
                                                          {"ita", "it"}, {"ger", "de"}, {"deu", "de"}};
    const AVDictionaryEntry* tag = ff().av_dict_get(stream.metadata, "language", nullptr, 0);
    const auto code = tag != nullptr ? codes.find(lowerCase(tag->value)) : codes.end();
    return code != codes.end() ? code->second : "";
}

/// FFmpeg gives all text as an ASS event: eight fields, and then words with {styles} and \N between lines.
std::string wordsOfEvent(std::string_view event) {
    constexpr int leadingFields = 8;
    for (int field = 0; field < leadingFields; ++field) {
        event.remove_prefix(event.find(',') + 1);
    }
    std::string words;
    while (!event.empty()) {
        std::size_t taken = 1;
        if (event.starts_with("{\\") && event.find('}') != std::string_view::npos) {
            taken = event.find('}') + 1;
        } else if (event.starts_with("\\N") || event.starts_with("\\n") || event.starts_with("\\h")) {
            words += event[1] == 'h' ? ' ' : '\n';
            taken = 2;
        } else if (event.front() != '\r') {
            words += event.front();
        }
        event.remove_prefix(taken);
    }
    return std::string(trimmed(words));
}

int firstStepFrom(double time) {
    constexpr double rounding = 0.001;
    return static_cast<int>(std::ceil(std::clamp((time - rounding) * stepsPerSecond, 0.0, double{longestMovieSteps})));
}

Result<> addCaptions(const Demuxer& demuxer, AVCodecContext& codec, AVPacket& packet,
                     std::vector<MovieCaption>& captions) {
    constexpr std::size_t mostCaptions = 20'000;
    constexpr std::size_t longestEvent = 2000;
    const AVStream& stream = *demuxer.streams()[packet.stream_index];
    const double from = demuxer.timeOf(stream, packet.pts).value_or(0);
    const double to = from + static_cast<double>(packet.duration) * av_q2d(stream.time_base);
    if (captions.size() >= mostCaptions || std::cmp_greater(packet.size, longestEvent)) {
        return fail("{}: the subtitles are over the limit of {} captions of {} bytes each", demuxer.source().place,
                    mostCaptions, longestEvent);
    }
    AVSubtitle subtitle{};
    int decoded = 0;
    if (ff().avcodec_decode_subtitle2(&codec, &subtitle, &decoded, &packet) < 0) {
        return fail("{}: the caption at {:.1f} s cannot be read; save the subtitles as UTF-8", demuxer.source().place,
                    from);
    }
    for (const AVSubtitleRect* part : std::span(subtitle.rects, subtitle.num_rects)) {
        if (std::string words = part->ass != nullptr ? wordsOfEvent(part->ass) : ""; !words.empty()) {
            captions.push_back({firstStepFrom(from), firstStepFrom(to), std::move(words)});
        }
    }
    ff().avsubtitle_free(&subtitle);
    return {};
}

} // namespace

std::vector<SubtitleTrack> readSubtitles(Demuxer& demuxer) {
    std::vector<SubtitleTrack> tracks;
    std::map<int, std::pair<std::size_t, Owned<AVCodecContext>>> readers; // A track and its codec, by stream.
    for (const AVStream* stream : demuxer.streams()) {
        auto codec = stream->codecpar->codec_type == AVMEDIA_TYPE_SUBTITLE ? demuxer.openCodec(*stream) : nullptr;
        if (codec && *codec && ((*codec)->codec_descriptor->props & AV_CODEC_PROP_TEXT_SUB) != 0) {
            readers[stream->index] = {tracks.size(), std::move(*codec)};
            tracks.push_back({languageOf(*stream), {}});
        }
    }
    // Damage to the file itself is reported by whoever shows its pictures.
    while (AVPacket* packet = readers.empty() ? nullptr : demuxer.next().value_or(nullptr)) {
        if (const auto reader = readers.find(packet->stream_index); reader != readers.end()) {
            const auto& [track, codec] = reader->second;
            auto& captions = tracks[track].captions;
            if (const Result<> added = captions ? addCaptions(demuxer, *codec, *packet, *captions) : Result<>();
                !added) {
                captions = fail(added.error());
            }
        }
    }
    return tracks;
}

} // namespace stillwell::video
