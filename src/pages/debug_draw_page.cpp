#include "pages/pages.h"

namespace stillwell::pages {
namespace {

void fillDebugDraw(viewer::DebugDraw& draw, Page& page) {
    using viewer::DebugDraw;
    const auto add = [&](std::string label, bool DebugDraw::* field, std::string help) {
        page.add(Toggle(std::move(label), &(draw.*field)).resetsTo(DebugDraw{}.*field).describe(std::move(help)));
    };
    add("Collision", &DebugDraw::collision, "The collision triangles near the player, at most 6,000");
    add("Wall classes", &DebugDraw::wallClasses,
        "Collision by class: red wall, yellow too low or thin, green floor, blue ceiling, grey disabled, magenta "
        "degenerate");
    page.add(Number("Radius", &draw.radius)
                 .range(1, 100)
                 .units("m")
                 .resetsTo(DebugDraw{}.radius)
                 .describe("How far from the player collision is drawn"));
    add("Player", &DebugDraw::player, "A cross at his feet, his heading in yellow and his velocity in cyan");
    add("Ground normal", &DebugDraw::groundNormal, "The normal of the ground under him");
    add("Camera", &DebugDraw::camera, "The follow camera's wanted position and look-at point");
    add("Places", &DebugDraw::places, "Spawns in green and flags in orange, with their headings");
    add("Paths", &DebugDraw::paths, "The level's paths in yellow, each AI's route in blue, and a disc's path data");
    add("Triggers", &DebugDraw::triggers, "Volume boxes and trigger spheres: green while someone is inside");
    add("Shapes", &DebugDraw::shapes,
        "Cyan walking sphere, magenta air sphere, grey capsule, green ground ray, orange climb");
    add("Shapes on all humans", &DebugDraw::shapesOnAll,
        "Off: only on the player and the Entity inspector's selection");
    add("Strike shapes", &DebugDraw::strikeShapes,
        "Blows in red, and in yellow the spines and heads that they are tested against");
    add("Contacts", &DebugDraw::contacts, "Each normal that the last walking sweep slid along");
}

} // namespace

Submenu debugDrawPage(Workbench& bench) {
    return Submenu("Debug draw", std::bind_front(fillDebugDraw, std::ref(bench.debugDraw)))
        .describe("Lines in the scene: collision, shapes, paths");
}

} // namespace stillwell::pages
