// The part of `stillwell disc verify` that is about movies and their captions.
#include "content/disc/movies/bink_header.h"
#include "content/disc/movies/disc_movies.h"

#include <algorithm>
#include <array>
#include <utility>

namespace stillwell::content::disc {
namespace {

struct PublishedMovie {
    std::string_view name;
    int frames = 0;
    int captionLines = 0;
};

constexpr auto publishedMovies = std::to_array<PublishedMovie>({
    {"logo", 115},
    {"plogo", 360},
    {"trailer", 1978},
    {"l1_in", 5137, 24},
    {"l9_in", 2458, 12},
    {"l9_out", 363},
    {"l31_in", 1172, 8},
    {"l31_out", 1376, 4},
    {"l34_out", 1633, 9},
    {"l51_in", 18274, 63},
    {"l52_in", 1567, 8},
    {"l54_in", 1066, 7},
    {"l81_out", 810, 7},
    {"l84_out", 180},
    {"l87_out", 929, 8},
    {"l99_in", 2853, 6},
});

class MovieCheck final : public FormatCheck {
public:
    MovieCheck()
        : FormatCheck("Movies", {{"movies", 16},
                                 {"bytes", 410'338'076},
                                 {"with the published count of frames", 16},
                                 {"BIKi, 640x448, with no flags", 16},
                                 {"whose only key frame is the first", 16},
                                 {"at 30 frames a second", 13},
                                 {"at 29.97 frames a second", 3},
                                 {"with one 48 kHz stereo DCT track", 14},
                                 {"whose first second decodes", 16},
                                 {"samples that LOGO decodes to", 368'640}}) {}

    void finish(const Disc& disc) override {
        for (const VolumeFile& file : disc.volume()->files()) {
            if (const auto name = movieNameOf(file)) {
                count("movies");
                count("bytes", file.size);
                tolerate([&] {
                    countHeader(*name, readBinkHeader(*disc.volume(), file));
                    countDecoded(*name, sourceOf(disc, file));
                });
            }
        }
        if (!disc.volume()->label() && tally("movies").counted == 0) {
            noneApplies("the folder has no movies");
        }
    }

private:
    void countIf(std::string_view label, bool holds) { count(label, holds ? 1 : 0); }

    void countHeader(std::string_view name, const BinkHeader& header) {
        constexpr std::uint16_t stereoDct = 0x7000;
        const auto* published = std::ranges::find(publishedMovies, name, &PublishedMovie::name);
        countIf("with the published count of frames",
                published != publishedMovies.end() && std::cmp_equal(published->frames, header.frames));
        countIf("BIKi, 640x448, with no flags",
                header.revision == 'i' && header.width == 640 && header.height == 448 && header.flags == 0);
        countIf("whose only key frame is the first", header.keyFrames == std::vector<std::uint32_t>{0});
        countIf("at 30 frames a second", header.framesPerSecond == 30);
        countIf("at 29.97 frames a second", header.framesPerSecond == 2997.0 / 100);
        countIf("with one 48 kHz stereo DCT track",
                header.tracks.size() == 1 && header.tracks[0].rate == 48000 && header.tracks[0].flags == stereoDct);
    }

    void countDecoded(std::string_view name, const video::Source& source) {
        DrawList list;
        Result<> decoded = video::openPictures(source).and_then([&](const auto& pictures) {
            return pictures->draw(stepsPerSecond, logicalScreen, list, MoviePictures::Wait::ForIt);
        });
        countIf("whose first second decodes", decoded.has_value());
        if (decoded && name == "logo") {
            decoded = video::countSamples(source).map(
                [this](std::int64_t samples) { count("samples that LOGO decodes to", samples); });
        }
        if (!decoded) {
            throw Damage(decoded.error().message);
        }
    }
};

constexpr auto captionLanguages = std::to_array<std::string_view>({"en", "de", "es", "fr", "it"});

std::vector<Tally> captionTallies() {
    std::vector<Tally> tallies{{"levels with text", 26}};
    for (const std::string_view language : captionLanguages) {
        tallies.push_back({fmt::format("groups ({})", language), 210});
        tallies.push_back({fmt::format("lines ({})", language), 1192});
        tallies.push_back({fmt::format("title cards ({})", language), 23});
    }
    tallies.push_back({"movies with the published count of lines, each one timed", 11});
    tallies.push_back({"frame at which l99_in_sub first shows", 578});
    tallies.push_back({"frame at which it last clears", 2359});
    return tallies;
}

class CaptionCheck final : public FormatCheck {
public:
    CaptionCheck() : FormatCheck("Captions", captionTallies()) {}

    void seeResource(const Disc& /*disc*/, const Entry& /*entry*/, const Resource& resource) override {
        if (!resource.fills(ChunkType::Captions)) {
            return;
        }
        const std::vector<CaptionGroup> groups = readCaptionGroups(resource.chunk(ChunkType::Captions));
        count("levels with text", groups.empty() ? 0 : 1);
        for (const CaptionGroup& group : groups) {
            if (!group.language.empty()) {
                count(fmt::format("groups ({})", group.language));
                count(fmt::format("lines ({})", group.language), std::ssize(group.lines) - group.cards);
                count(fmt::format("title cards ({})", group.language), group.cards);
            }
        }
    }

    void finish(const Disc& disc) override {
        for (const PublishedMovie& movie : publishedMovies) {
            if (const std::string scene = fmt::format("{}_sub.scn", movie.name);
                disc.archive().find(scene) != nullptr) {
                tolerate([&] { countTiming(disc, movie, readCaptionEvents(disc.archive().read(scene))); });
            }
        }
    }

private:
    void countTiming(const Disc& disc, const PublishedMovie& movie, const std::vector<CaptionEvent>& events) {
        const std::vector<CaptionGroup> groups = captionGroupsOf(disc, movie.name);
        const auto english = std::ranges::find(groups, "en", &CaptionGroup::language);
        if (english != groups.end() && std::ssize(english->lines) == movie.captionLines &&
            std::ranges::count(events, true, &CaptionEvent::shows) == movie.captionLines) {
            count("movies with the published count of lines, each one timed");
        }
        const auto shown = std::ranges::find(events, true, &CaptionEvent::shows);
        const auto cleared = std::ranges::find(events.rbegin(), events.rend(), false, &CaptionEvent::shows);
        if (movie.name == "l99_in" && shown != events.end() && cleared != events.rend()) {
            count("frame at which l99_in_sub first shows", shown->frame);
            count("frame at which it last clears", cleared->frame);
        }
    }
};

} // namespace

std::unique_ptr<FormatCheck> makeMovieCheck() {
    return std::make_unique<MovieCheck>();
}

std::unique_ptr<FormatCheck> makeCaptionCheck() {
    return std::make_unique<CaptionCheck>();
}

} // namespace stillwell::content::disc
