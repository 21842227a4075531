#pragma once

#include "pages/workbench.h"

// The pages, in menu order. What a page keeps between visits lives in its `Submenu`.
namespace stillwell::pages {

Submenu timePage(Workbench& bench);
Submenu nativesPage(Workbench& bench);
Submenu consolePage(Workbench& bench);
Submenu cheatsPage(Workbench& bench);
Submenu levelsPage(Workbench& bench);
Submenu missionsPage(Workbench& bench);
Submenu moviesPage(Workbench& bench);
Submenu playerPage(Workbench& bench);
Submenu cameraPage(Workbench& bench);
Submenu spawnerPage(Workbench& bench);
Submenu fightersPage(Workbench& bench);
Submenu animationPage(Workbench& bench);
Submenu hudPage(Workbench& bench);
Submenu debugDrawPage(Workbench& bench);
Submenu inspectorPage(Workbench& bench);
Submenu displayPage(Workbench& bench);
Submenu audioPage(Workbench& bench);
Submenu networkPage(Workbench& bench);
Submenu inputPage(Workbench& bench);
Submenu scriptsPage(Workbench& bench);
Submenu performancePage(Workbench& bench);

/// The pages that scripts have made with `Dev.AddAction` and its like.
void addModPages(Workbench& bench, Page& root);

/// A page that acts on player 1, and says so when there is none.
inline Submenu pageWithPlayer(Workbench& bench, std::string label, Fill fill) {
    return {std::move(label), [&bench, fill = std::move(fill)](Page& page) {
                bench.player() != nullptr ? fill(page) : page.add(Watch("No player", "start a level from Levels"));
            }};
}

/// For a page with state: makes and keeps a `Content`, whose `fill(Page&)` fills the page.
template <typename Content>
Fill fillFrom(Workbench& bench) {
    return [content = std::make_shared<Content>(bench)](Page& page) { content->fill(page); };
}

} // namespace stillwell::pages
