#pragma once

#include "base/pad.h"
#include "game/edit.h"
#include "timeline/history/checksum.h"
#include "timeline/history/opening.h"

#include <deque>

namespace stillwell::timeline {

/// Before any change: port 1 is plugged in, and port 2 is not.
constexpr PadSamples startingPads{PadSample{}, unplugged};

/// Something that happened while the step count was `step`. Pads are those of the step that follows, and of every
/// later one until they change. Within a step, its checksum comes first, then its edits, then its pads.
struct Entry {
    std::int64_t step = 0;
    std::uint64_t serial = 0; ///< Two branches of a timeline have an entry in common if these are equal.
    std::variant<PadSamples, game::Edit, Checksum> what;
    bool failed = false; ///< An edit that ended in an error, perhaps with half of its work done.
};

/// All that went into a game, from which any of its steps can be made again.
struct Record {
    std::shared_ptr<const Opening> opening;
    std::shared_ptr<const Content> content; ///< With the opening's files in it.
    std::deque<Entry> entries;
    std::vector<std::int64_t> levelLoads; ///< The step counts from which a step loaded a level.
    std::int64_t end = 0;

    /// The index of the first entry at or after this step.
    [[nodiscard]] std::size_t firstEntryAt(std::int64_t step) const {
        return std::ranges::lower_bound(entries, step, {}, &Entry::step) - entries.begin();
    }
};

/// How far a game is along its record.
struct Cursor {
    std::size_t next = 0; ///< The first entry that it has not had.
    PadSamples pads = startingPads;
};

} // namespace stillwell::timeline
