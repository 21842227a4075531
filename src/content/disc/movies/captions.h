#pragma once

#include "assets/movie.h"
#include "content/disc/byte_reader.h"

namespace stillwell::content::disc {

/// What is said in one movie or scene, in one language.
struct CaptionGroup {
    std::string language;           ///< "en", or empty for one that the game does not have.
    std::string name;               ///< In lower case: "l99_in_sub".
    std::vector<std::string> lines; ///< In UTF-8, with the title cards in their places.
    int cards = 0;
};

struct CaptionEvent {
    int frame = 0;      ///< 30 a second.
    bool shows = false; ///< The next line. Otherwise it clears.
};

/// A level's chunk of text. Throws Damage.
std::vector<CaptionGroup> readCaptionGroups(ByteReader chunk);
/// The entry `<group>.scn`. Throws Damage.
std::vector<CaptionEvent> readCaptionEvents(const ByteReader& scene);

/// As the original shows them, which looks at its clock six times a second.
std::vector<MovieCaption> timeCaptions(const CaptionGroup& group, std::span<const CaptionEvent> events);

} // namespace stillwell::content::disc
