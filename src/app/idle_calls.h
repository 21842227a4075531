#pragma once

#include "base/log.h"
#include "game/effects.h"

namespace stillwell::app {

/// Counts a run's calls of bindings that are stubs or missing, which tell a script's author what did not happen.
class IdleCallTally {
public:
    void add(const game::Effects& effects) { total_.countIdleCalls(effects.idleCalls()); }
    /// The most called first. With none it says nothing.
    void report(Log& log) const;

private:
    game::Effects total_;
};

} // namespace stillwell::app
