#include "app/replay_deck.h"

#include "app/config_folder.h"
#include "app/process.h"
#include "base/files.h"

namespace stillwell::app {
namespace {

Result<> refuseToRecordOverAnInput(const Options& options) {
    std::vector inputs{options.replay, options.inputScript, options.commands, options.tunables, options.disc};
    inputs.insert(inputs.end(), options.scripts.begin(), options.scripts.end());
    inputs.emplace_back(options.level.substr(options.level.find(':') + 1));
    for (const std::filesystem::path& input : inputs) {
        if (std::error_code absent; std::filesystem::equivalent(input, options.record, absent)) {
            return fail("{}: this run reads that file, so --record will not replace it; give another name",
                        options.record.string());
        }
    }
    return {};
}

} // namespace

Result<> ReplayDeck::load(const Options& options, std::optional<timeline::Replay> replay,
                          const timeline::Edition& edition) {
    ignoresHashes_ = options.ignoreHashes;
    announcesEnd_ = !options.testMode();
    if (!options.record.empty()) {
        timeline_.keepChecksums();
    }
    Result<> loaded = refuseToRecordOverAnInput(options);
    if (loaded && replay) {
        if (!replay->warning.empty()) {
            tell_(Severity::Warning, replay->warning);
        }
        const std::int64_t end = replay->end;
        if (options.seek > end) {
            return fail("{}: cannot seek to step {}, as the replay ends at {}", replay->file, *options.seek, end);
        }
        loaded = judged(player_.emplace(std::move(*replay), edition, stopRequested).begin(timeline_)).and_then([&] {
            return options.seek ? seek(*options.seek == endOfReplay ? end : *options.seek) : Result<>();
        });
        // A video with nobody to take the pad is of the rest of the replay.
        const bool playsOn = !options.video.empty() && options.inputScript.empty() && options.commands.empty();
        if (options.seek && !playsOn) {
            handOver();
        }
    }
    if (!loaded || options.record.empty()) {
        return loaded;
    }
    return timeline::ReplayWriter::open(options.record, timeline_).map([&](timeline::ReplayWriter writer) {
        writer_.emplace(std::move(writer));
    });
}

Result<> ReplayDeck::judged(const Result<>& comparison) {
    if (!comparison && !ignoresHashes_) {
        return fail("{}{}; to play on regardless, add --ignore-hashes", comparison.error().message,
                    editedAt_ ? fmt::format("; you changed the game at step {}", *editedAt_) : "");
    }
    if (!comparison) {
        tell_(Severity::Warning, comparison.error().message + "; playing on, unchecked");
    }
    if (player_->ended(timeline_)) {
        handOver();
    }
    return {};
}

Result<> ReplayDeck::seek(std::int64_t step) {
    Result<> played;
    while (played && timeline_.now() < step && !stopRequested()) {
        played = playStep();
        timeline_.effects().clear();
    }
    return played;
}

void ReplayDeck::handOver() {
    if (std::exchange(player_, std::nullopt) && announcesEnd_) {
        tell_(Severity::Info, fmt::format("The replay stops at step {}, and the pad is yours", timeline_.now()));
    }
}

void ReplayDeck::record() {
    if (writer_) {
        recorded_ = writer_->follow(timeline_);
    }
    if (writer_ && !recorded_) {
        writer_.reset();
        tell_(Severity::Error, recorded_.error().message);
    }
}

bool ReplayDeck::stopRecording() {
    if (writer_) {
        recorded_ = writer_->finish(timeline_);
    }
    return std::exchange(writer_, std::nullopt).has_value();
}

Result<> ReplayDeck::finish() {
    stopRecording();
    return recorded_;
}

Result<std::filesystem::path> saveNewReplay(const Options& options, std::string_view name, std::string_view text) {
    const std::filesystem::path folder = options.testMode() ? "" : configFolder() / "replays";
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(folder, reportedByTheWrite);
    std::filesystem::path file;
    for (int number = 1; file.empty() || std::filesystem::exists(file, reportedByTheWrite); ++number) {
        file = folder / fmt::format("{}-{}.replay", name, number);
    }
    return writeFile(file, text).map([&] { return file; });
}

} // namespace stillwell::app
