#pragma once

#include "sim/handle.h"
#include "viewer/scene.h"

namespace stillwell::sim {
struct World;
}

namespace stillwell::viewer {

/// Which lines are drawn into the scene, and which entity is being inspected.
struct DebugDraw {
    static constexpr std::size_t mostTriangles = 6000;

    bool collision = false;
    bool wallClasses = false;
    float radius = 12; ///< Metres round the player within which collision is drawn.
    bool player = false;
    bool groundNormal = false;
    bool camera = false;
    bool places = false;
    bool paths = false;
    bool triggers = false;
    bool shapes = false;
    bool shapesOnAll = true;
    bool strikeShapes = false;
    bool contacts = false;

    sim::Handle selection = sim::Handle::None;
    bool highlight = true;
};

/// Adds the lines to a scene of this world. Those of a human go where his figure is drawn, which may be between steps.
void addDebugLines(const DebugDraw& draw, const sim::World& world, Scene& scene);

} // namespace stillwell::viewer
