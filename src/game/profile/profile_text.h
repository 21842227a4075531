#pragma once

#include "base/result.h"
#include "game/profile/profile.h"

// A profile as the text of its file (docs/menus.md).
namespace stillwell::game {

struct ProfileFile {
    Profile profile;
    std::string unknownLines; ///< Keys that this version does not know, kept for the one that does.
};

std::string profileText(const ProfileFile& file);
/// `place` is the file's name, for errors.
Result<ProfileFile> parseProfile(std::string_view text, std::string_view place);

/// Both `ours` and `theirs` began as `base`. The result has the changes of each; where they clash, ours.
Profile mergeProfiles(const Profile& base, const Profile& ours, const Profile& theirs);

} // namespace stillwell::game
