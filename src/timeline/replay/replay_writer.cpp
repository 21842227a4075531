#include "timeline/replay/replay_writer.h"

#include "timeline/replay/event_text.h"
#include "timeline/replay/opening_text.h"

#include <cerrno>
#include <cstring>

namespace stillwell::timeline {
namespace {

std::string headText(const Opening& opening) {
    return fmt::format("stillwell-replay {}\n{}\n", replayFormat, openingText(opening));
}

std::string endText(const Timeline& timeline) {
    const std::int64_t now = timeline.now();
    const std::size_t past = timeline.pastEntries();
    const bool checked = timeline.checksumAt(now) != nullptr && timeline.record().firstEntryAt(now) + 1 == past;
    return fmt::format("{}{} end\n", checked ? "" : checksumText(now, checksumOf(timeline.game())), now);
}

PadSamples padsBefore(const Record& record, std::size_t index) {
    while (index > 0) {
        if (const auto* pads = std::get_if<PadSamples>(&record.entries[--index].what)) {
            return *pads;
        }
    }
    return startingPads;
}

std::string entryText(const Record& record, std::size_t index) {
    const std::int64_t step = record.entries[index].step;
    return std::visit(
        Overloaded{[&](const PadSamples& pads) { return padsText(step, padsBefore(record, index), pads); },
                   [&](const game::Edit& edit) { return editText(step, edit, record.entries[index].failed); },
                   [&](const Checksum& checksum) { return checksumText(step, checksum); }},
        record.entries[index].what);
}

} // namespace

std::string replayText(const Timeline& timeline) {
    std::string text = headText(*timeline.record().opening);
    for (std::size_t index = 0; index < timeline.pastEntries(); ++index) {
        text += entryText(timeline.record(), index);
    }
    return text + endText(timeline);
}

Result<std::string> checkedReplayText(const Timeline& timeline) {
    const Record& record = timeline.record();
    return Timeline::begin(*record.opening, record.content, *timeline.game().api).map([&](Timeline again) {
        again.keepChecksums();
        again.runAgain({record.entries.begin(), record.entries.begin() + timeline.pastEntries()}, timeline.now());
        return replayText(again);
    });
}

Result<ReplayWriter> ReplayWriter::open(const std::filesystem::path& file, Timeline& timeline) {
    File opened(std::fopen(file.string().c_str(), "wb"), std::fclose);
    if (!opened) {
        return fail("{}: cannot write it: {}", file.string(), std::strerror(errno));
    }
    timeline.keepChecksums();
    ReplayWriter writer(file, std::move(opened));
    return writer.follow(timeline).map([&] { return std::move(writer); });
}

Result<> ReplayWriter::follow(const Timeline& timeline) {
    const Record& record = timeline.record();
    const bool sameHead = opening_ == record.opening;
    // Serials only grow along a record, so where the last one agrees, all before it do.
    while (!marks_.empty() && (!sameHead || marks_.size() > timeline.pastEntries() ||
                               marks_.back().serial != record.entries[marks_.size() - 1].serial)) {
        marks_.pop_back();
    }
    const auto last = [this] { return marks_.empty() ? head_ : marks_.back(); };
    const auto markAfter = [](Mark before, std::uint64_t serial, std::string_view added) {
        return Mark{serial, before.size + added.size(), before.lines + std::ranges::count(added, '\n')};
    };
    const std::uint64_t kept = sameHead ? last().size : 0;
    std::string text;
    if (!sameHead) {
        text = headText(*record.opening);
        opening_ = record.opening;
        head_ = markAfter({}, 0, text);
    }
    for (std::size_t index = marks_.size(); index < timeline.pastEntries(); ++index) {
        const std::string entry = entryText(record, index);
        marks_.push_back(markAfter(last(), record.entries[index].serial, entry));
        text += entry;
    }
    if (constexpr std::size_t roomToEnd = 1000;
        last().size + roomToEnd > maxReplayBytes || last().lines + roomToEnd > maxReplayLines) {
        return fail("{}: a replay may have {} lines and {} MB, so this one ends before step {}", path_.string(),
                    maxReplayLines, maxReplayBytes >> 20, timeline.now());
    }
    return cutTo(kept).and_then([&] { return write(text); });
}

Result<> ReplayWriter::finish(const Timeline& timeline) {
    return follow(timeline).and_then([&] { return write(endText(timeline)); });
}

Result<> ReplayWriter::cutTo(std::uint64_t size) {
    if (std::exchange(size_, size) == size) {
        return {};
    }
    std::error_code error;
    std::filesystem::resize_file(path_, size, error);
    if (error || std::fseek(file_.get(), 0, SEEK_END) != 0) {
        return fail("{}: cannot cut it back to the present step: {}", path_.string(),
                    error ? error.message() : std::strerror(errno));
    }
    return {};
}

Result<> ReplayWriter::write(std::string_view text) {
    size_ += text.size();
    if (!text.empty() &&
        (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() || std::fflush(file_.get()) != 0)) {
        return fail("{}: cannot write it: {}", path_.string(), std::strerror(errno));
    }
    return {};
}

} // namespace stillwell::timeline
