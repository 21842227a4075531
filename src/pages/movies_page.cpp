#include "pages/pages.h"

namespace stillwell::pages {

Submenu moviesPage(Workbench& /*bench*/) {
    return Submenu("Movies", [](Page& page) { page.add(Watch("No movies", "this version plays none")); })
        .describe("Watch a movie, and carry on where you were");
}

} // namespace stillwell::pages
