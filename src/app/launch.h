#pragma once

#include "app/mods/file_watch.h"
#include "app/options.h"
#include "base/log.h"
#include "timeline/input_script.h"

namespace stillwell::app {

/// Everything that the options' files hold.
struct Launch {
    game::Start start;
    std::shared_ptr<const Content> content;
    timeline::InputScript inputScript;
    FileWatch watch;
};

/// `log` hears of a disc's damaged assets for as long as the content lasts.
Result<Launch> prepareLaunch(const Options& options, Log* log = nullptr);

} // namespace stillwell::app
