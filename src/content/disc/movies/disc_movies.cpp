#include "content/disc/movies/disc_movies.h"

#include "base/text.h"
#include "content/disc/movies/bink_header.h"

#include <algorithm>
#include <cmath>

namespace stillwell::content::disc {
namespace {

void addDiscCaptions(const Disc& disc, const std::string& name, Movie& movie) {
    for (const CaptionGroup& group : captionGroupsOf(disc, name)) {
        if (!group.language.empty() && disc.archive().find(group.name + ".scn") != nullptr) {
            movie.captions[group.language] =
                timeCaptions(group, readCaptionEvents(disc.archive().read(group.name + ".scn")));
        }
    }
}

Movie readDiscMovie(const Disc& disc, const VolumeFile& file, const std::string& name) {
    const BinkHeader header = readBinkHeader(*disc.volume(), file);
    const video::Source source = sourceOf(disc, file);
    // The original stops as the last frame falls due, and so never shows it.
    const double steps = std::ceil((header.frames - 1) * stepsPerSecond / header.framesPerSecond);
    // Its pixels are those of the logical screen, which are not square.
    const Vec2 share = Vec2(header.width, header.height) / Vec2{logicalScreen.width, logicalScreen.height};
    Movie movie{.steps = static_cast<int>(std::clamp<double>(steps, 1, longestMovieSteps)),
                .aspect = share.x / share.y * (4.0F / 3),
                .openPictures = [source] { return video::openPictures(source); }};
    if (!header.tracks.empty()) {
        movie.openSound = [source] { return video::openSound(source); };
    }
    if (const Result<> captioned = attempt([&] { addDiscCaptions(disc, name, movie); }); !captioned) {
        movie.warnings.push_back(captioned.error().message);
    }
    return movie;
}

} // namespace

void shelveDiscMovies(const std::shared_ptr<const Disc>& disc, MovieShelf& shelf) {
    for (const VolumeFile& file : disc->volume()->files()) {
        if (const auto name = movieNameOf(file)) {
            shelf.put(*name,
                      [disc, &file, name] { return attempt([&] { return readDiscMovie(*disc, file, *name); }); });
        }
    }
}

std::optional<std::string> movieNameOf(const VolumeFile& file) {
    return file.name.starts_with("pss/") && file.name.ends_with(".bik")
               ? std::optional(std::filesystem::path(file.name).stem().string())
               : std::nullopt;
}

video::Source sourceOf(const Disc& disc, const VolumeFile& file) {
    return {placeOf(file), file.size, [volume = disc.volume(), &file](std::uint64_t offset, std::span<char> bytes) {
                return volume->read(file, offset, bytes.size()).map([&](const std::string& read) {
                    std::ranges::copy(read, bytes.begin());
                });
            }};
}

std::vector<CaptionGroup> captionGroupsOf(const Disc& disc, std::string_view movie) {
    const auto number = movie.starts_with('l') ? parseNumber<int>(splitAt(movie.substr(1), '_').front()) : std::nullopt;
    const std::string entry = fmt::format("level{}.lev", number.value_or(0));
    if (!number || disc.archive().find(entry) == nullptr) {
        return {};
    }
    const Resource level = disc.resource(entry);
    auto groups = level.fills(ChunkType::Captions) ? readCaptionGroups(level.chunk(ChunkType::Captions))
                                                   : std::vector<CaptionGroup>{};
    std::erase_if(groups,
                  [name = fmt::format("{}_sub", movie)](const CaptionGroup& group) { return group.name != name; });
    return groups;
}

} // namespace stillwell::content::disc
