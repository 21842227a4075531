#pragma once

#include "assets/level_scenery.h"
#include "output/render/body_light.h"
#include "output/render/lens.h"

namespace stillwell::render {

struct VisiblePart {
    const MeshPart* part = nullptr;
    float distance = 0;
};

struct FigureInstance {
    BodyLight light;
    Vec3 aura{};
};

/// Figures that share a mesh, and so a draw call.
struct FigureBatch {
    std::shared_ptr<const Figure> figure;
    const FigureMesh* mesh = nullptr;
    std::vector<FigureInstance> instances;
    std::vector<PerJoint<SkinMatrix>> skins;
};

/// Geometry that is made anew for each view, as lists of triangles, in drawing order.
struct EffectLayers {
    std::vector<MeshVertex> solids;      ///< Opaque and untextured.
    std::vector<MeshVertex> reflections; ///< Added: ripples, within a soft spot.
    std::vector<MeshVertex> smudges;     ///< Soft spots, blended: shadows, steam and spray paint.
    std::vector<MeshVertex> films;       ///< Blended and untextured: glass, rings.
    std::vector<MeshVertex> glows;       ///< Soft spots, added.
    std::vector<MeshVertex> lines;       ///< Pairs, not triangles.
};

/// All the work on a view that comes before OpenGL: culling, sorting, posing, lighting, particles.
/// It keeps its memory from frame to frame.
struct ViewPlan {
    bool frugal = true; ///< In a crowd, few figures get their near mesh, and reflections and steam fade away.

    Lens lens;
    std::vector<VisiblePart> parts; ///< By material; within one, the nearest first.
    std::vector<FigureBatch> figures;
    EffectLayers effects;
    std::vector<float> depths; ///< Scratch memory.

    void make(const viewer::Scene& scene, const Scenery& scenery, const viewer::SceneView& view, const Rect& area);
};

} // namespace stillwell::render
