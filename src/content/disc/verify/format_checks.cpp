#include "content/disc/movies/disc_movies.h"
#include "content/disc/verify/archive_checks.h"
#include "content/disc/verify/world_checks.h"

namespace stillwell::content::disc {

FormatChecks makeFormatChecks() {
    FormatChecks checks;
    // The archive and the flat formats.
    for (const auto make :
         {makeVolumeCheck, makeArchiveCheck, makeContainerCheck, makeTextureCheck, makeSheetCheck, makeSoundCheck}) {
        checks.push_back(make());
    }

    // Levels, worlds, characters and clips.
    for (const auto make : {makeLevelCheck, makeWorldCheck, makeCharacterCheck}) {
        checks.push_back(make());
    }

    // Movies and captions.
    checks.push_back(makeMovieCheck());
    checks.push_back(makeCaptionCheck());

    return checks;
}

} // namespace stillwell::content::disc
