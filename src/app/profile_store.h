#pragma once

#include "app/options.h"
#include "base/log.h"
#include "game/edit.h"

namespace stillwell::app {

/// The profile files of one folder, which other running copies may be using too.
class ProfileStore {
public:
    /// With an empty folder nothing is read or written. `known` is what the game began with.
    ProfileStore(std::filesystem::path folder, const game::ProfileSlots& known, Log& log);

    /// `--profiles`; else the user's own folder, which a scripted run does without.
    static std::filesystem::path folderFor(const Options& options);

    [[nodiscard]] bool inUse() const { return !folder_.empty(); }
    /// Reads every slot afresh, and reports each file that cannot be used.
    game::ProfileSlots load();
    /// Likewise, as the edits that tell a running game.
    std::vector<game::Edit> reload();
    /// Merges the profile into its file. Empty text deletes it. A failure is logged.
    void save(int slot, std::string_view text);

private:
    struct Entry {
        int fileNumber = 0;
        game::ProfileSlot known; ///< What the game last took the file to hold.
    };

    [[nodiscard]] std::filesystem::path fileOf(int number) const;
    Result<> write(Entry& entry, const game::Profile& profile);
    Result<> remove(Entry& entry);

    std::filesystem::path folder_;
    std::array<Entry, game::profileSlotCount> entries_;
    Log& log_;
};

} // namespace stillwell::app
