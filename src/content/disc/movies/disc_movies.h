#pragma once

#include "content/disc/disc.h"
#include "content/disc/movies/captions.h"
#include "content/disc/verify/format_check.h"
#include "content/movie_shelf.h"
#include "video/video_file.h"

namespace stillwell::content::disc {

/// Shelves each `PSS/NAME.BIK`. It reads none of them.
void shelveDiscMovies(const std::shared_ptr<const Disc>& disc, MovieShelf& shelf);

/// The NAME of "pss/name.bik", in lower case. None for any other file.
std::optional<std::string> movieNameOf(const VolumeFile& file);
/// The file, to be read where it lies in the image.
video::Source sourceOf(const Disc& disc, const VolumeFile& file);
/// In each language, from the level that the movie's name gives. Throws Damage.
std::vector<CaptionGroup> captionGroupsOf(const Disc& disc, std::string_view movie);

std::unique_ptr<FormatCheck> makeMovieCheck();
std::unique_ptr<FormatCheck> makeCaptionCheck();

} // namespace stillwell::content::disc
