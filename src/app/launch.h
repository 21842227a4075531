#pragma once

#include "app/mods/file_watch.h"
#include "app/options.h"
#include "timeline/input_script.h"

namespace stillwell::app {

/// Everything that the options' files hold.
struct Launch {
    game::Start start;
    std::shared_ptr<const Content> content;
    timeline::InputScript inputScript;
    FileWatch watch;
};

Result<Launch> prepareLaunch(const Options& options);

} // namespace stillwell::app
