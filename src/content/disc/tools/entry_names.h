#pragma once

#include "content/disc/disc.h"

namespace stillwell::content::disc {

struct EntryName {
    std::string name;     ///< Empty if none was found.
    std::string resource; ///< For an entry that is filed under a number, the name that it is the hash of, if found.
};

/// One for each entry. The archive holds only hashes, so these are guesses that matched: patterns such as
/// "level99.lev", the disc's list of scenes, and every word in its scripts. Damaged entries give no guesses.
std::vector<EntryName> probeEntryNames(const Disc& disc);

/// Of the languages that the game has, the codes of those whose texts are on this disc.
std::vector<std::string> languagesOn(const Disc& disc);

} // namespace stillwell::content::disc
