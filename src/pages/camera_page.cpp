#include "pages/pages.h"

namespace stillwell::pages {
namespace {

void addFollowCamera(Workbench& bench, Page& page) {
    const sim::FollowCamera& camera = bench.world().players[0].camera;
    page.add(Watch("Eye", [&camera] { return pointText(camera.eye); }));
    page.add(Watch("Target", [&camera] { return pointText(camera.lookAt); }));
    page.add(Watch("Distance", [&camera] { return glm::distance(camera.eye, camera.lookAt); })
                 .units("m")
                 .plotting(&bench.plots.cameraDistance));
    page.add(Action("Reset behind player", [&bench] {
                 return bench.edit("Dev.ResetCamera");
             }).describe("Places the follow camera again, so that its leash, pitch and look-at height apply at once"));
    page.add(Submenu("Values",
                     [&bench](Page& values) {
                         for (const auto nodes = bench.menu.children(**bench.menu.find("Tunables/Follow camera"));
                              const NodePtr& node : *nodes) {
                             values.add(node->item);
                         }
                     })
                 .sealed()
                 .describe("The Follow camera tunables"));
}

void fillCamera(Workbench& bench, Page& page) {
    if (bench.player() != nullptr) {
        addFollowCamera(bench, page);
    } else {
        page.add(Watch("No player", "so there is no follow camera"));
    }
    viewer::Viewer& viewer = bench.viewer;
    page.add(Toggle(
                 "Free camera", [&viewer] { return viewer.freeCamera().has_value(); },
                 [&bench](bool on) { bench.viewer.setFreeCamera(on, bench.game); })
                 .resetsTo(false)
                 .describe("Pad 1 flies it while the player stands: the sticks move and turn, R2 and L2 rise and sink, "
                           "R1 hurries"));
    page.add(Watch("Free camera at", [&viewer]() -> std::string {
        const auto& camera = viewer.freeCamera();
        return camera ? fmt::format("{}, heading {:.0f}°, pitch {:.0f}°", pointText(camera->position),
                                    toDegrees(camera->heading), toDegrees(camera->pitch))
                      : "off";
    }));
}

} // namespace

Submenu cameraPage(Workbench& bench) {
    return Submenu("Camera", std::bind_front(fillCamera, std::ref(bench)))
        .describe("The follow camera, and a free one");
}

} // namespace stillwell::pages
