#include "content/disc/verify/format_check.h"

namespace stillwell::content::disc {

FormatChecks makeFormatChecks() {
    FormatChecks checks;
    // The archive and the flat formats.

    // Levels, worlds, characters and clips.

    // Movies and captions.

    return checks;
}

} // namespace stillwell::content::disc
