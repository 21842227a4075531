#pragma once

#include "output/render/view_plan.h"

namespace stillwell::render {

/// What every effect is made from, and where it goes.
struct Stage {
    const Scenery& scenery;
    const Lens& lens;
    double seconds;
    EffectLayers& layers;
    float garnish = 1; ///< The strength, 0 to 1, of effects that cover many pixels and that nobody would miss.

    /// Rises from 0 to 1 and starts again, every `period` seconds.
    [[nodiscard]] float cycle(double period) const { return static_cast<float>(glm::fract(seconds / period)); }
};

/// What lies on the ground is lifted this far, in metres, to stay clear of it.
constexpr float groundClearance = 0.012F;

inline void addQuad(std::vector<MeshVertex>& layer, const std::array<MeshVertex, 4>& corners) {
    layer.insert(layer.end(), {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

/// A parallelogram that holds one soft spot.
inline void addSpot(std::vector<MeshVertex>& layer, Vec3 centre, Vec3 halfAcross, Vec3 halfUp, Color color) {
    addQuad(layer, {{{centre - halfAcross - halfUp, {}, {0, 1}, color},
                     {centre + halfAcross - halfUp, {}, {1, 1}, color},
                     {centre + halfAcross + halfUp, {}, {1, 0}, color},
                     {centre - halfAcross + halfUp, {}, {0, 0}, color}}});
}

inline void addBillboard(std::vector<MeshVertex>& layer, const Lens& lens, Vec3 centre, float radius, Color color) {
    addSpot(layer, centre, lens.right * radius, lens.up * radius, color);
}

// object_effects.cpp
void addModel(const Stage& stage, std::string_view name, const RigidTransform& placement, Vec3 scale,
              const BodyLight& light);
void addObject(const Stage& stage, const viewer::SceneObject& object);
void addSolid(const Stage& stage, const CollisionTriangle& triangle);
void addPane(const Stage& stage, const viewer::ScenePane& pane);
void addTag(const Stage& stage, const viewer::SceneTag& tag);
void addContactShadow(const Stage& stage, const viewer::SceneFigure& figure, const JointFrames& frames);
/// A longer, fainter one, which falls away from the key light.
void addCastShadow(const Stage& stage, const viewer::SceneFigure& figure, const JointFrames& frames,
                   const BodyLight& light);

// light_effects.cpp
void addLightEffects(const Stage& stage, const Light& light);
void addMarker(const Stage& stage, const viewer::SceneMarker& marker);

// particle_effects.cpp
void addPlume(const Stage& stage, const Plume& plume);
void addBurst(const Stage& stage, const viewer::SceneBurst& burst);

// ring_effects.cpp
void addRing(const Stage& stage, const viewer::SceneRing& ring, const viewer::SceneFigure& figure);

// ripples.cpp
/// Repeats. Bright where ground is wet enough to reflect.
Image ripplePicture();

} // namespace stillwell::render
