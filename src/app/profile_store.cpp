#include "app/profile_store.h"

#include "app/config_folder.h"
#include "base/files.h"
#include "game/profile/profile_text.h"

#include <SDL_filesystem.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace stillwell::app {
namespace {

/// Keeps other running copies out of a folder between a read and the write that follows it.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder)
        : descriptor_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
        ::flock(descriptor_, LOCK_EX);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { ::close(descriptor_); }

private:
    int descriptor_;
};

bool isThere(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
}

Result<game::ProfileFile> readProfile(const std::filesystem::path& file) {
    constexpr std::size_t largestProfile = std::size_t{1} << 20;
    return readFile(file, largestProfile).and_then([&](const std::string& text) {
        return game::parseProfile(text, file.string());
    });
}

} // namespace

ProfileStore::ProfileStore(std::filesystem::path folder, const game::ProfileSlots& known, Log& log)
    : folder_(std::move(folder)), log_(log) {
    for (int slot = 0; slot < game::profileSlotCount; ++slot) {
        entries_[slot] = {slot + 1, known[slot]};
    }
}

std::filesystem::path ProfileStore::folderFor(const Options& options) {
    if (!options.profiles.empty() || options.testMode()) {
        return options.profiles;
    }
    return configFolder() / "profiles";
}

std::filesystem::path ProfileStore::fileOf(int number) const {
    return folder_ / fmt::format("profile-{}.sav", number);
}

game::ProfileSlots ProfileStore::load() {
    game::ProfileSlots slots;
    for (int slot = 0; slot < game::profileSlotCount; ++slot) {
        if (inUse() && isThere(fileOf(slot + 1))) {
            const auto file = readProfile(fileOf(slot + 1));
            if (!file) {
                log_.write(Severity::Warning, file.error().message + "; this profile is left as it is");
            }
            slots[slot] = file ? game::ProfileSlot{file->profile} : game::ProfileSlot{.damaged = true};
        }
        entries_[slot] = {slot + 1, slots[slot]};
    }
    return slots;
}

std::vector<game::Edit> ProfileStore::reload() {
    std::vector<game::Edit> edits;
    for (const game::ProfileSlot& slot : load()) {
        edits.emplace_back(
            game::CallEdit{"Dev.PutProfile",
                           {static_cast<double>(edits.size()), slot.profile ? game::profileText({*slot.profile}) : "",
                            slot.damaged ? 1.0 : 0.0}});
    }
    return edits;
}

void ProfileStore::save(int slot, std::string_view text) {
    if (!inUse()) {
        return;
    }
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(folder_, reportedByTheWrite);
    const FolderLock lock(folder_);
    Entry& entry = entries_[slot];
    const auto writeFileOf = [&](const game::ProfileFile& file) { return write(entry, file.profile); };
    if (const auto done = text.empty() ? remove(entry) : game::parseProfile(text, "profile").and_then(writeFileOf);
        !done) {
        log_.write(Severity::Error, done.error().message);
    }
}

Result<> ProfileStore::write(Entry& entry, const game::Profile& profile) {
    game::ProfileFile file{profile};
    const auto onDisk = readProfile(fileOf(entry.fileNumber));
    if (onDisk && entry.known.profile && onDisk->profile.name == profile.name) {
        file = {game::mergeProfiles(*entry.known.profile, profile, onDisk->profile), onDisk->unknownLines};
    } else if (isThere(fileOf(entry.fileNumber))) {
        // Another copy has taken the file since we read it, or it has been damaged.
        const std::filesystem::path taken = fileOf(entry.fileNumber);
        for (entry.fileNumber = 1; isThere(fileOf(entry.fileNumber));) {
            ++entry.fileNumber;
        }
        log_.write(
            Severity::Warning,
            fmt::format("{} holds something else now, so {} is saved as {}{}", taken.string(), profile.name,
                        fileOf(entry.fileNumber).string(),
                        entry.fileNumber > game::profileSlotCount ? "; give it a number from 1 to 6 to use it" : ""));
    }
    return writeFile(fileOf(entry.fileNumber), game::profileText(file)).map([&] { entry.known = {profile}; });
}

Result<> ProfileStore::remove(Entry& entry) {
    const game::ProfileSlot known = std::exchange(entry.known, {});
    const std::filesystem::path file = fileOf(entry.fileNumber);
    const auto onDisk = readProfile(file);
    std::error_code error;
    if (onDisk && known.profile && onDisk->profile.name == known.profile->name) {
        std::filesystem::remove(file, error);
    } else if (!onDisk && isThere(file)) {
        // What cannot be read may still be mended by hand, so it is only moved out of the way.
        std::filesystem::path aside = file;
        while (isThere(aside)) {
            aside += ".damaged";
        }
        std::filesystem::rename(file, aside, error);
    }
    if (error) {
        return fail("{}: cannot remove it: {}", file.string(), error.message());
    }
    return {};
}

} // namespace stillwell::app
