#include "devmenu/tunables.h"

#include "base/fields.h"
#include "base/text.h"

namespace stillwell::devmenu {

Tunables::Tunables(Menu& menu, const std::filesystem::path& file)
    : menu_(menu), page_(menu.addPage(
                       std::string(pageLabel), [this](Page& page) { fillPage(page); },
                       "Tuned values, by category, and the file that keeps them")) {
    if (!file.empty()) {
        file_.emplace(file, "Tunable overrides: category/name = value");
    }
}

Registration Tunables::add(std::string_view category, Item item) {
    keepInitial(item);
    const Entry entry{std::string(category), fmt::format("{}/{}", category, captionOf(item).label), std::move(item)};
    std::erase_if(waiting_, [&](const Setting& setting) {
        return equalIgnoringCase(setting.name, entry.name) && queue(entry, setting.value);
    });
    // The empty source tells the menu when this tunable comes and goes.
    auto both = std::make_shared<std::pair<Registration, Registration>>(
        entries_.add(entry), menu_.addItems(pageLabel, [](Page& /*page*/) {}));
    return Registration([both]() mutable { both.reset(); });
}

const Tunables::Entry* Tunables::entryNamed(std::string_view name) const {
    for (const Entry& entry : entries_.entries()) {
        if (equalIgnoringCase(entry.name, name)) {
            return &entry;
        }
    }
    return nullptr;
}

Value Tunables::valueOf(const Entry& entry) const {
    const auto change = std::ranges::find(pending_, entry.name, &Change::name);
    return change != pending_.end() ? change->value : read(entry.item);
}

Result<> Tunables::queue(const Entry& entry, const Value& value) {
    return admit(entry.item, value).map([&](const Value& admitted) {
        std::erase_if(pending_, [&](const Change& change) { return change.name == entry.name; });
        if (admitted != read(entry.item)) {
            pending_.push_back({entry.name, admitted});
        }
    });
}

Result<> Tunables::applyQueue() {
    Result<> first;
    for (const Change& change : std::exchange(pending_, {})) {
        const Entry* entry = entryNamed(change.name);
        if (const Outcome outcome = entry != nullptr ? write(entry->item, change.value) : ""; !outcome && first) {
            first = fail(outcome.error());
        }
    }
    return first;
}

void Tunables::resetAll() {
    pending_.clear();
    for (const Entry& entry : entries_.entries()) {
        if (const Value& initial = captionOf(entry.item).initial; initial != read(entry.item)) {
            pending_.push_back({entry.name, initial});
        }
    }
}

Result<> Tunables::load() {
    if (!file_) {
        return fail("this run has no overrides file");
    }
    resetAll();
    waiting_.clear();
    return file_->load([this](std::string_view name, std::string_view value) -> Result<> {
        if (name.find('/') == std::string_view::npos) {
            return fail("expected category/name = value, but '{}' has no category", name);
        }
        if (const Entry* entry = entryNamed(name)) {
            return queue(*entry, std::string(value));
        }
        waiting_.push_back({std::string(name), std::string(value)});
        return {};
    });
}

std::vector<Setting> Tunables::overrides() const {
    std::vector<Setting> settings;
    for (const Entry& entry : entries_.entries()) {
        if (const Value value = valueOf(entry); value != captionOf(entry.item).initial) {
            settings.push_back({entry.name, toText(value)});
        }
    }
    return settings;
}

Result<> Tunables::save() {
    if (!file_) {
        return fail("this run has no overrides file");
    }
    return file_->save(overrides(), [this](std::string_view name) { return entryNamed(name) != nullptr; });
}

/// The entry's item, made to read and write the queue.
Item Tunables::queued(const Entry& entry) {
    const auto value = [this, &entry] { return valueOf(entry); };
    const auto change = [this, &entry](auto to) { return queue(entry, toValue(std::move(to))); };
    Item item = entry.item;
    std::visit(Overloaded{
                   [&](Toggle& toggle) {
                       toggle.get = [value] { return std::get<bool>(value()); };
                       toggle.set = change;
                   },
                   [&](Number& number) {
                       number.get = [value] { return std::get<double>(value()); };
                       number.set = change;
                   },
                   [&](Choice& choice) {
                       choice.get = [value, options = choice.options] {
                           return std::ranges::find(options, toText(value())) - options.begin();
                       };
                       choice.set = [change, options = choice.options](std::size_t to) { return change(options[to]); };
                   },
                   [&](Text& text) {
                       text.get = [value] { return toText(value()); };
                       text.set = change;
                   },
                   [](const auto& /*holdsNoSetting*/) {},
               },
               item);
    return item;
}

void Tunables::fillPage(Page& page) {
    Lines categories;
    for (const Entry& entry : entries_.entries()) {
        if (std::ranges::find(categories, entry.category) == categories.end()) {
            categories.push_back(entry.category);
        }
    }
    for (const std::string& category : categories) {
        const auto fill = [this, category](Page& items) {
            for (const Entry& entry : entries_.entries()) {
                if (entry.category == category) {
                    items.add(queued(entry));
                }
            }
        };
        const auto count = std::ranges::count(entries_.entries(), category, &Entry::category);
        page.add(Submenu(category, fill).tagged(std::to_string(count)));
    }
    addFileActions(page);
}

void Tunables::addFileActions(Page& page) {
    const std::string file = file_ ? file_->path().string() : "a file, but this run has none";
    const auto report = [this, file](std::string_view verb, std::string_view preposition) {
        const std::size_t count = overrides().size();
        return fmt::format("{} {} override{} {} {}", verb, count, count == 1 ? "" : "s", preposition, file);
    };
    page.add(Action("Reset all", [this] {
                 resetAll();
                 return "Every tunable has its default";
             }).describe("Gives every tunable its default"));
    page.add(Action("Save overrides", [this, report] {
                 return save().map([&] { return report("Saved", "to"); });
             }).describe("Writes the values that differ from their defaults to " + file));
    page.add(Action("Load overrides", [this, report] {
                 return load().map([&] { return report("Loaded", "from"); });
             }).describe("Takes every value from " + file));
}

} // namespace stillwell::devmenu
