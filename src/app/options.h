#pragma once

#include "game/start.h"

#include <filesystem>

namespace stillwell::app {

constexpr std::int64_t endOfReplay = -1;

/// What the command line asks of a run of the game (docs/command-line.md).
struct Options {
    // The game.
    std::string level; ///< Empty leaves the choice to the content and the other options.
    int checkpoint = 1;
    std::string spawn;
    std::optional<sim::StartPose> pose;
    int brawl = 0;
    std::optional<std::uint64_t> aiSeed;
    game::Language language = game::Language::English;
    bool freeCamera = false;
    std::vector<std::filesystem::path> scripts;
    std::vector<std::filesystem::path> contentFolders;
    std::filesystem::path disc;
    std::filesystem::path tunables;
    std::filesystem::path profiles;
    bool skipMovies = false;

    // What drives it.
    bool headless = false;
    std::optional<std::int64_t> frames;
    std::filesystem::path inputScript;
    std::filesystem::path commands;
    std::filesystem::path replay;
    std::optional<std::int64_t> seek; ///< `endOfReplay` is its last step.
    bool ignoreHashes = false;

    // Network play.
    std::optional<int> hostPort;
    std::string join;
    std::string joinCode;
    std::string listen;
    std::string playerName;

    // What comes out.
    std::filesystem::path screenshot;
    std::filesystem::path video;
    std::filesystem::path record;
    std::filesystem::path trace;
    std::filesystem::path scriptTrace;
    glm::ivec2 size{960, 720};
    int fpsCap = 0;
    int overlayFrames = 0;
    bool hudWithin16By9 = false;
    bool vsync = true;
    bool showFps = false;
    bool noAudio = false;
    bool noActivate = false;

    [[nodiscard]] bool networked() const { return hostPort || !join.empty(); }
    /// No clock is read, and the run repeats exactly.
    [[nodiscard]] bool testMode() const { return headless || frames || !inputScript.empty() || !screenshot.empty(); }
};

} // namespace stillwell::app
