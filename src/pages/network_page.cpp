#include "pages/pages.h"

namespace stillwell::pages {

Submenu networkPage(Workbench& /*bench*/) {
    return Submenu("Network",
                   [](Page& page) { page.add(Watch("Status", "offline: this version has no network play")); })
        .describe("Play with someone on another machine");
}

} // namespace stillwell::pages
