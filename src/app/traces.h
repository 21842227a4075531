#pragma once

#include "app/options.h"
#include "game/game.h"

#include <fstream>

namespace stillwell::app {

/// The files of --trace and --script-trace. One that was not asked for takes nothing.
class Traces {
public:
    Result<> open(const Options& options);
    void addStep(const game::Game& game);
    void addScriptLine(std::string_view line);
    /// Fails if anything could not be written.
    Result<> close();

private:
    struct File {
        std::filesystem::path path;
        std::ofstream stream;

        [[nodiscard]] Result<> state() const;
    };

    File steps_;
    File script_;
};

} // namespace stillwell::app
