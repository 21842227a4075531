#pragma once

#include "app/mods/file_watch.h"
#include "app/options.h"
#include "base/log.h"
#include "timeline/input_script.h"
#include "timeline/replay/replay.h"

namespace stillwell::app {

/// Everything that the options' files hold.
struct Launch {
    game::Start start;
    std::shared_ptr<const Content> content;
    timeline::InputScript inputScript;
    FileWatch watch;
    std::vector<ContentFile> files; ///< Those of the content that a replay carries with it.
    timeline::Edition edition;
    std::uint64_t discHash = 0;
    std::optional<timeline::Replay> replay; ///< Its opening then counts, and not `start` and `files`.
};

/// `log` hears of a disc's damaged assets for as long as the content lasts.
Result<Launch> prepareLaunch(const Options& options, Log* log = nullptr);

} // namespace stillwell::app
