#include "timeline/replay/replay_player.h"

#include "base/text.h"

namespace stillwell::timeline {
namespace {

/// For the end of a message. A replay that was written by hand may not say what it was made with.
std::string remarkOn(const Replay& replay, const Edition& ours) {
    const Edition& theirs = replay.opening.edition;
    const std::string difference = theirs.version.empty() ? "" : editionDifference(ours, theirs, "the recording");
    return difference.empty() ? "" : "; " + difference;
}

} // namespace

Result<std::shared_ptr<const Content>> contentFor(const Opening& opening, std::shared_ptr<const Content> base) {
    if (opening.files.empty()) {
        return base;
    }
    return base->withFiles(opening.files);
}

Result<Timeline> beginReplay(const Replay& replay, std::shared_ptr<const Content> base, const Edition& edition,
                             const game::ScriptApi& api, bool tracesScripts, game::Probe* probe) {
    // What is recorded of it from here on is made by this program.
    Opening opening = replay.opening;
    opening.edition = edition;
    return contentFor(opening, std::move(base))
        .and_then([&](const auto& content) { return Timeline::begin(opening, content, api, tracesScripts, probe); })
        .map_error([&](const Error& error) {
            return Error{fmt::format("{}: {}{}", replay.file, printable(error.message), remarkOn(replay, edition))};
        });
}

ReplayPlayer::ReplayPlayer(Replay replay, const Edition& edition, std::function<bool()> stopping)
    : replay_(std::move(replay)), editionRemark_(remarkOn(replay_, edition)), stopping_(std::move(stopping)) {}

Result<> ReplayPlayer::step(Timeline& timeline) {
    if (timeline.now() < timeline.end()) {
        timeline.redoStep();
        if (ended(timeline)) {
            timeline.redoEdits();
        }
        return {};
    }
    timeline.redoEdits();
    Result<> before = playEvents(timeline, false);
    if (!before || stopping_()) {
        return before;
    }
    timeline.step(pads_.sample(timeline.game().world));
    return playAfterStep(timeline);
}

Result<> ReplayPlayer::playEvents(Timeline& timeline, bool checksOnly) {
    while (next_ < replay_.events.size() && replay_.events[next_].step == timeline.now() && !stopping_()) {
        const ReplayEvent& event = replay_.events[next_];
        const auto* checksum = std::get_if<Checksum>(&event.what);
        if (checksOnly && checksum == nullptr) {
            break;
        }
        ++next_;
        if (const auto* action = std::get_if<PadAction>(&event.what)) {
            pads_.apply(*action);
        } else if (const auto* edit = std::get_if<game::Edit>(&event.what)) {
            if (const auto applied = timeline.apply(*edit); !applied && !event.failed) {
                const std::string error = fmt::format("{}:{}: {}", replay_.file, event.line, applied.error().message);
                timeline.effects().add(game::LogLine{Severity::Error, error});
            }
        } else if (Result<> same = compare(timeline, *checksum, event.line); !same) {
            return same;
        }
    }
    return {};
}

Result<> ReplayPlayer::compare(const Timeline& timeline, const Checksum& recorded, int line) {
    if (differed_) {
        return {};
    }
    if (timeline.game().hash() == recorded.whole) {
        lastAgreed_ = timeline.now();
        return {};
    }
    differed_ = true;
    return fail("{}:{}: mismatch at step {}: the game differs from the recording in {}{}{}", replay_.file, line,
                timeline.now(), partsText(differingParts(checksumOf(timeline.game()), recorded)),
                lastAgreed_ ? fmt::format(" (they agreed at {})", *lastAgreed_) : "", editionRemark_);
}

} // namespace stillwell::timeline
