#include "pages/pages.h"

namespace stillwell::pages {
namespace {

/// 0 is automatic.
constexpr std::array<float, 8> overlayScales{0, 1, 1.25F, 1.5F, 2, 2.5F, 3, 4};

void addPacing(Workbench& bench, Page& page) {
    if (!bench.realTime) {
        page.add(Watch("FPS cap", "none: test mode has no clock"));
        return;
    }
    page.add(Number("FPS cap", &bench.pacing.fpsCap)
                 .range(0, 1000, 30)
                 .fineSteps(1)
                 .calling(0, "uncapped")
                 .resetsTo(0)
                 .describe("0 is uncapped. 30 runs one step a frame; any other blends between steps"));
    page.add(Toggle("Vsync", &bench.pacing.vsync).resetsTo(true));
}

void addOverlayScale(Extras& extras, Page& page) {
    Lines labels;
    for (const float scale : overlayScales) {
        labels.push_back(scale == 0 ? "Auto" : fmt::format("{}x", scale));
    }
    page.add(Choice(
                 "Debug UI scale", std::move(labels),
                 [&extras] { return std::ranges::find(overlayScales, extras.overlayScale) - overlayScales.begin(); },
                 [&extras](std::size_t index) { extras.overlayScale = overlayScales[index]; })
                 .resetsTo("Auto")
                 .describe("The overlay's size. Auto is the window's height over 1080, from 1x to 4x"));
    page.add(Watch("Debug UI scale now", [&extras] {
                 return extras.overlayScale > 0 ? extras.overlayScale : extras.automaticScale;
             }).units("x"));
}

void fillDisplay(Workbench& bench, Page& page) {
    const auto add = [&](std::string label, bool Extras::* field, std::string help) {
        page.add(Toggle(std::move(label), &(bench.extras.*field)).resetsTo(Extras{}.*field).describe(std::move(help)));
    };
    add("Frame stats", &Extras::frameStats, "The frame and step counts, and any time scale but 1x");
    add("FPS counter", &Extras::fpsCounter, "Frames a second, frame time and steps a second, over each half second");
    addPacing(bench, page);
    add("Coordinates", &Extras::coordinates, "Player 1's feet in metres, and his heading");
    add("GUI safe area", &Extras::safeArea, "Outlines the area that the HUD is laid out in");
    add("Logical screen", &Extras::logicalScreen, "Outlines the 640 x 448 screen");
    add("Pinned watches", &Extras::pinnedWatches, "Keeps the watches of Favourites on screen during play");
    addOverlayScale(bench.extras, page);
}

} // namespace

Submenu displayPage(Workbench& bench) {
    return Submenu("Display", std::bind_front(fillDisplay, std::ref(bench)))
        .describe("Counters, guides, pacing and the overlay's size");
}

} // namespace stillwell::pages
