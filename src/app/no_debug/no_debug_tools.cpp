#include "app/debug_tools.h"

namespace stillwell::app {

std::unique_ptr<DebugTools> DebugTools::make(Log& /*log*/) {
    return std::make_unique<DebugTools>();
}

Result<sim::Tunables> startingTunables(const Options& options, Log& /*log*/) {
    if (!options.tunables.empty()) {
        return fail("{}: this build has no debug menus, and so reads no overrides; a script can call Dev.SetTunable",
                    options.tunables.string());
    }
    return sim::Tunables{};
}

} // namespace stillwell::app
