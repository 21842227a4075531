#include "content/movie_shelf.h"

#include "base/text.h"

namespace stillwell::content {

void MovieShelf::put(std::string_view name, Reader reader) {
    entries_[upperCase(name)] = std::make_shared<Entry>(Entry{std::move(reader), std::nullopt});
}

Result<std::shared_ptr<const Movie>> MovieShelf::find(std::string_view name) const {
    const auto found = entries_.find(upperCase(name));
    if (found == entries_.end()) {
        return fail("there is no movie called '{}'; give the name, without its extension, of one of the game's or of "
                    "a video in a mod's movies folder",
                    name);
    }
    Entry& entry = *found->second;
    if (!entry.movie) {
        entry.movie = entry.reader().map([](Movie movie) { return std::make_shared<const Movie>(std::move(movie)); });
    }
    return *entry.movie;
}

std::vector<std::string> MovieShelf::names() const {
    std::vector<std::string> names;
    names.reserve(entries_.size());
    for (const auto& [name, entry] : entries_) {
        names.push_back(name);
    }
    return names;
}

} // namespace stillwell::content
