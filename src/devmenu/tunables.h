#pragma once

#include "base/settings_file.h"
#include "devmenu/menu.h"

#include <optional>

namespace stillwell::devmenu {

/// Values that are tuned while a game runs, and kept in an overrides file. It adds the page "Tunables" to a menu.
///
/// A change waits in a queue until `applyPending`, so that none lands in the middle of a step.
class Tunables {
public:
    static constexpr std::string_view pageLabel = "Tunables";

    /// With no file there is nothing to save or load. The menu must outlive this.
    explicit Tunables(Menu& menu, const std::filesystem::path& file = {});

    /// Takes a number, a toggle, a choice or a text. Its default is its value now, unless it names one.
    /// If the file had a value for it, that is queued.
    Registration add(std::string_view category, Item item);

    /// Call it between two steps. Fails with the first change that was refused; the others still apply.
    Result<> applyPending() { return pending_.empty() ? Result<>() : applyQueue(); }
    void resetAll();

    /// Queues the file's good lines, and the defaults of the tunables that it leaves out. Fails with its first bad
    /// line.
    Result<> load();
    /// Writes the values that differ from their defaults, as `category/name = value`.
    Result<> save();
    /// The file's lines for tunables that have not been added yet.
    [[nodiscard]] const std::vector<Setting>& waiting() const { return waiting_; }

private:
    struct Entry {
        std::string category;
        std::string name; ///< category/label
        Item item;
    };
    struct Change {
        std::string name;
        Value value;
    };

    [[nodiscard]] const Entry* entryNamed(std::string_view name) const;
    [[nodiscard]] Value valueOf(const Entry& entry) const;
    [[nodiscard]] std::vector<Setting> overrides() const;
    Result<> queue(const Entry& entry, const Value& value);
    Result<> applyQueue();
    Item queued(const Entry& entry);
    void fillPage(Page& page);
    void addFileActions(Page& page);

    Menu& menu_;
    std::optional<SettingsFile> file_;
    Registry<Entry> entries_;
    std::vector<Change> pending_;
    std::vector<Setting> waiting_;
    Registration page_;
};

} // namespace stillwell::devmenu
