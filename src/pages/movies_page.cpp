#include "base/text.h"
#include "game/modes/movies.h"
#include "pages/pages.h"

namespace stillwell::pages {
namespace {

/// A movie's place on the page, and what plays it in the game. Its name tells both.
struct MovieListing {
    enum class Group : std::uint8_t { Boot, Other, Level };

    Group group = Group::Other;
    std::ptrdiff_t number = 0;
    std::string name;
    std::string tag;

    auto operator<=>(const MovieListing&) const = default;
};

MovieListing listingOf(const std::string& name) {
    if (const auto* boot = std::ranges::find(game::bootMovies, name); boot != game::bootMovies.end()) {
        return {MovieListing::Group::Boot, boot - game::bootMovies.begin(), name, "start-up"};
    }
    const std::vector<std::string_view> parts = splitAt(name, '_');
    const auto level = name.starts_with('L') ? parseNumber<int>(parts.front().substr(1)) : std::nullopt;
    if (level && parts.size() == 2 && (parts[1] == "IN" || parts[1] == "OUT")) {
        return {MovieListing::Group::Level, *level, name,
                fmt::format("level{} {}", *level, parts[1] == "IN" ? "intro" : "outro")};
    }
    return {.name = name};
}

class MoviesPage {
public:
    explicit MoviesPage(Workbench& bench) : bench_(bench) {}

    void fill(Page& page) {
        page.add(Toggle("Captions always", &captionsAlways_)
                     .resetsTo(true)
                     .describe("Off, the game's subtitle option decides"));
        std::vector<MovieListing> listings;
        std::ranges::transform(bench_.game.content->movieNames(), std::back_inserter(listings), listingOf);
        std::ranges::sort(listings);
        for (const MovieListing& listing : listings) {
            page.add(Action(listing.name, [this, name = listing.name] { return play(name); })
                         .closingMenu()
                         .tagged(listing.tag)
                         .describe("Plays it over the game, which then carries on as it was"));
        }
        if (listings.empty()) {
            page.add(Watch("No movies", "the disc has no PSS folder"));
        }
    }

private:
    [[nodiscard]] Result<> play(const std::string& name) const {
        return bench_.edit("Dev.PlayMovie", {name, plain(captionsAlways_)});
    }

    Workbench& bench_;
    bool captionsAlways_ = true;
};

} // namespace

Submenu moviesPage(Workbench& bench) {
    return Submenu("Movies", fillFrom<MoviesPage>(bench)).describe("Watch a movie, and carry on where you were");
}

} // namespace stillwell::pages
