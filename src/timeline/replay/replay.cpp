#include "timeline/replay/replay.h"

#include "timeline/replay/event_text.h"
#include "timeline/replay/opening_text.h"

namespace stillwell::timeline {
namespace {

constexpr std::int64_t lastStepOfAnyReplay = std::int64_t{1} << 40;

class ReplayReader {
public:
    ReplayReader(std::span<const TextLine> lines, std::string_view file) : lines_(lines), replay_{std::string(file)} {}

    Result<Replay> read(bool hasHead, bool lastLineIsWhole) {
        try {
            if (hasHead) {
                readFormat();
            }
            while (lines_.nextLine()) {
                readLine();
            }
        } catch (const BadLine& bad) {
            const std::string message = fmt::format("{}:{}: {}", replay_.file, lines_.lineNumber(), bad.what());
            // A crash can leave half of a line, but only at the end of a recording that has begun and has no `end`.
            const bool recorded = !replay_.opening.edition.version.empty() && !replay_.events.empty();
            if (lastLineIsWhole || !lines_.onLastLine() || ended_ || !recorded) {
                return fail("{}", message);
            }
            replay_.warning = message + "; the file seems to be cut short, and plays up to this line";
        }
        return std::move(replay_);
    }

private:
    void readFormat() {
        if (!lines_.nextLine() || !equalIgnoringCase(lines_.word("a statement"), "stillwell-replay")) {
            rejectLine("this is not a replay, which begins with 'stillwell-replay {}'; an input script is played with "
                       "--input-script",
                       replayFormat);
        }
        if (const int format = lines_.number("a format", 1); format > replayFormat) {
            rejectLine("this replay has format {}, and this version reads up to {}; use a newer Stillwell", format,
                       replayFormat);
        }
    }

    void readLine() {
        if (ended_) {
            rejectLine("this comes after the line '{} end'; move that line down, or remove it", replay_.end);
        }
        if (const char first = lines_.peek().front(); replay_.events.empty() && (first < '0' || first > '9')) {
            readOpeningLine(lines_, replay_.opening);
            return;
        }
        const auto step = lines_.number<std::int64_t>("a step", 0, lastStepOfAnyReplay);
        if (step < replay_.end) {
            rejectLine("step {} comes after step {}; put the lines in order", step, replay_.end);
        }
        ended_ = lines_.takeKeyword("end");
        if (!ended_) {
            readEvent(lines_, step, replay_.events);
        }
        replay_.end = step;
    }

    ReplayLines lines_;
    Replay replay_;
    bool ended_ = false;
};

Result<Replay> readReplayText(std::string_view text, std::string_view file, bool hasHead) {
    if (static_cast<std::size_t>(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'))) >
        maxReplayLines) {
        return fail("{}: this has over {} lines, which is the limit for a replay", file, maxReplayLines);
    }
    return textLines(text, file).and_then([&](const std::vector<TextLine>& lines) {
        return ReplayReader(lines, file).read(hasHead, text.ends_with('\n') || text.ends_with('\r'));
    });
}

} // namespace

Result<Replay> parseReplay(std::string_view text, std::string_view file) {
    return readReplayText(text, file, true);
}

Result<std::vector<ReplayEvent>> parseReplayEvents(std::string_view text, std::string_view file) {
    return readReplayText(text, file, false).map([](Replay replay) { return std::move(replay.events); });
}

} // namespace stillwell::timeline
