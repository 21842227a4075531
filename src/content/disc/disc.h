#pragma once

#include "content/disc/archive/archive.h"
#include "content/disc/archive/global_lists.h"
#include "content/disc/archive/name_hash.h"

#include <functional>
#include <mutex>
#include <set>

namespace stillwell::content::disc {

/// The user's disc, opened: its files, its archive and the lists that name what is in it.
class Disc {
public:
    using Complain = std::function<void(const Error&)>;

    /// Reads the archive's directory and the global lists, and nothing else. An error says what was found.
    /// `complain` hears once of each damaged asset that is left out, then or later.
    static Result<std::shared_ptr<const Disc>> open(const std::filesystem::path& path, Complain complain = {});

    Disc(std::shared_ptr<const Volume> volume, Archive archive, Complain complain);

    [[nodiscard]] const std::shared_ptr<const Volume>& volume() const { return volume_; }
    [[nodiscard]] const Archive& archive() const { return archive_; }
    /// Empty if they are absent or damaged.
    [[nodiscard]] const GlobalLists& lists() const { return lists_; }

    /// Part of a file beside the archive. Throws Damage.
    [[nodiscard]] ByteReader readFile(std::string_view name, std::uint64_t offset, std::size_t size) const;
    /// The entry of that name, which is one resource: "level99.lev". Throws Damage.
    [[nodiscard]] Resource resource(std::string_view entryName) const;
    /// A model, a texture, a sheet or a character's data. Throws Damage.
    [[nodiscard]] Resource resource(std::uint32_t hash) const;
    [[nodiscard]] bool hasResource(std::uint32_t hash) const;

    /// Runs a reader of something that the game can do without. None, after one complaint, if it meets damage.
    template <typename Reader>
    auto unlessDamaged(const Reader& read) const -> std::optional<decltype(read())> {
        auto result = attempt(read);
        if (!result) {
            complain(result.error());
            return std::nullopt;
        }
        return std::move(*result);
    }
    void complain(const Error& error) const;

private:
    std::shared_ptr<const Volume> volume_;
    Archive archive_;
    Complain complain_;
    mutable std::mutex complaintsMutex_;
    mutable std::set<std::string> complaints_;
    GlobalLists lists_;
};

} // namespace stillwell::content::disc
