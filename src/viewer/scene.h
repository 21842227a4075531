#pragma once

#include "assets/figure.h"
#include "assets/level.h"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace stillwell::viewer {

/// Tells which entries of two scenes are the same thing on an unbroken path. Only those are blended.
using Track = std::uint64_t;

struct SceneView {
    Track track = 0;
    Vec3 eye{0, -1, 0};
    Vec3 target{0};
    float fieldOfView = 65; ///< Degrees across a 4:3 picture. A wider one shows more at its sides, a taller one above.
};

struct SceneFigure {
    Track track = 0;
    std::shared_ptr<const Figure> figure;
    RigidTransform placement; ///< Of the feet.
    float scale = 1;
    AnimationState animation;
    float groundHeight = 0; ///< Where the shadow lies.
    Vec3 groundNormal{0, 0, 1};
    Vec3 aura{0};          ///< Light round the outline: rage, or a selection.
    bool starring = false; ///< A player: he keeps his detail in any crowd.
    std::string_view held; ///< A model's name, or empty. Always a literal.
    bool wearsHat = false;
};

/// One of `Scenery::models`.
struct SceneObject {
    Track track = 0;
    std::string_view model; ///< Always a literal.
    RigidTransform placement;
    Vec3 scale{1};
    Vec3 beacon{0};    ///< The colour of a glow that draws the eye to it.
    Vec2 footprint{0}; ///< Width and depth of its contact shadow.
};

/// An object that has a model of its own: see `Content::prop`.
struct SceneProp {
    std::shared_ptr<const Figure> model;
    RigidTransform placement;
};

/// Glass: an upright rectangle that stands on its place and faces its +y.
struct ScenePane {
    RigidTransform placement;
    Vec2 size{1};
};

/// A line to spray on a wall, in a rectangle placed as a pane is.
struct SceneTag {
    RigidTransform placement;
    Vec2 size{1};
    std::span<const Vec2> pattern; ///< Its corners, each 0 to 1 across and up. It is in static storage.
    float progress = 0;            ///< How much is sprayed, 0 to 1, with an equal share for each stroke.
};

/// A spray of particles. It has no state: its look follows from its age and seed.
struct SceneBurst {
    enum class Kind : std::uint8_t { Sparks, Block, Glass, Splinters };

    Kind kind = Kind::Sparks;
    Vec3 position{};
    float size = 1; ///< 1 for an ordinary blow.
    float age = 0;  ///< Seconds.
    std::uint32_t seed = 0;
};

/// A glowing place to go to.
struct SceneMarker {
    Vec3 position{};
    Vec3 color{1, 0.72F, 0.2F};
};

/// A meter on the ground round a figure's feet. It runs clockwise from the near right, as each view sees it.
struct SceneRing {
    std::size_t figure = 0; ///< Its index in `Scene::figures`.
    float radius = 0;       ///< Metres.
    float capacity = 1;     ///< The share of the circle that it takes when full.
    float fill = 1;         ///< 0 to 1.
    Color color;
    float opacity = 1;
};

/// A pixel wide, and hidden by what is in front of it.
struct SceneLine {
    Vec3 from{};
    Vec3 to{};
    Color color = white;
};

/// Everything that a picture of the world needs, as plain data that outlives the step it was read from.
struct Scene {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const AnimationSet> animations;
    double seconds = 0;   ///< Game time, for what pulses and flickers.
    float stepsAhead = 0; ///< From -1 to 0: how far before their animations' time the figures are posed.

    std::vector<SceneView> views;          ///< They share the picture equally.
    std::vector<SceneFigure> figures;      ///< In rising order of track.
    std::vector<SceneObject> objects;      ///< In rising order of track.
    std::vector<CollisionTriangle> solids; ///< Shapes added in play, drawn in one plain colour.
    std::vector<SceneProp> props;
    std::vector<ScenePane> panes;
    std::vector<SceneTag> tags;
    std::vector<SceneBurst> bursts;
    std::vector<SceneMarker> markers;
    std::vector<SceneRing> rings;
    std::vector<SceneLine> lines;
};

/// Makes `blended` the scene `share` (0 to 1) of the way between those of two steps in a row. It reuses its memory.
void blendScenes(const Scene& before, const Scene& after, float share, Scene& blended);

} // namespace stillwell::viewer
