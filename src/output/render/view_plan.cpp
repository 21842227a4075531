#include "output/render/view_plan.h"

#include "base/game_time.h"
#include "output/render/effects.h"

#include <algorithm>

namespace stillwell::render {
namespace {

constexpr float figureHeight = 1.8F;
constexpr float figureReach = 1.6F;    // metres from the waist that any pose stays within
constexpr float nearMeshHeight = 0.2F; // of the view's 4:3 frame; a smaller figure gets the far mesh
constexpr float lensClearance = 0.55F; // metres; anyone nearer would show only his insides
constexpr std::size_t frugalNearMeshes = 6;
constexpr std::size_t mostNearMeshes = 100;
constexpr float smallCrowd = 20; // figures in view
constexpr float largeCrowd = 55;

void findVisibleParts(const Mesh& mesh, const Lens& lens, std::vector<VisiblePart>& visible) {
    visible.clear();
    for (const MeshPart& part : mesh.parts) {
        const float distance = distanceTo(part.bounds, lens.eye);
        if (distance < part.drawDistance && lens.sees(part.bounds)) {
            visible.push_back({&part, distance});
        }
    }
    // Blended parts keep the order in which they were laid on.
    const auto order = [](const VisiblePart& entry) {
        const Material& material = entry.part->material;
        return std::tuple(material.blend, material.coat, material, material.blend <= Blend::Cutout ? entry.distance : 0,
                          entry.part);
    };
    std::ranges::sort(visible, {}, order);
}

/// The depth within which figures get their near mesh. It shrinks in a crowd, to hold the frame's cost.
float nearMeshDepth(const viewer::Scene& scene, const Lens& lens, std::size_t budget, std::vector<float>& depths) {
    const float frameSpread = std::min(lens.spread.y, lens.spread.x * 3 / 4);
    const float farthest = figureHeight / (nearMeshHeight * 2 * frameSpread);
    depths.clear();
    for (const viewer::SceneFigure& figure : scene.figures) {
        const float depth = lens.depthOf(figure.placement.position);
        if (depth < farthest && lens.sees(figure.placement.position, figureReach)) {
            depths.push_back(depth);
        }
    }
    if (depths.size() <= budget) {
        return farthest;
    }
    std::ranges::nth_element(depths, depths.begin() + static_cast<std::ptrdiff_t>(budget));
    return depths[budget];
}

FigureBatch& batchFor(std::vector<FigureBatch>& batches, const std::shared_ptr<const Figure>& figure, bool near) {
    const FigureMesh* mesh = near || figure->farMesh.indices.empty() ? &figure->nearMesh : &figure->farMesh;
    const auto batch = std::ranges::find(batches, mesh, &FigureBatch::mesh);
    return batch != batches.end() ? *batch : batches.emplace_back(FigureBatch{figure, mesh});
}

void planFigures(const viewer::Scene& scene, const Stage& stage, float nearDepth, std::vector<FigureBatch>& batches) {
    for (FigureBatch& batch : batches) {
        batch.instances.clear();
        batch.skins.clear();
    }
    for (const viewer::SceneFigure& figure : scene.figures) {
        const RigidTransform& placement = figure.placement;
        const Vec3 waist = placement.position + Vec3{0, 0, figure.scale};
        const bool inLens = glm::distance(waist + Vec3{0, 0, 0.45F * figure.scale}, stage.lens.eye) < lensClearance;
        if (!figure.figure || inLens || !stage.lens.sees(waist, figureReach * figure.scale)) {
            continue;
        }
        // Each has a clock of his own, so that a crowd does not breathe in step.
        const double clock = scene.seconds * stepsPerSecond + static_cast<double>(figure.track * 37 % 1009);
        const Pose pose = figurePose(*figure.figure, *scene.animations, figure.animation, scene.stepsAhead, clock);
        const JointFrames frames = jointFrames(figure.figure->skeleton, pose);
        const BodyLight light(stage.scenery.atmosphere, waist);

        const bool near = figure.starring || stage.lens.depthOf(placement.position) < nearDepth;
        FigureBatch& batch = batchFor(batches, figure.figure, near);
        batch.instances.push_back({light, figure.aura});
        batch.skins.push_back(skinMatrices(*figure.figure, frames, placement, figure.scale));

        addContactShadow(stage, figure, frames);
        if (near) {
            addCastShadow(stage, figure, frames, light);
        }
        if (figure.wearsHat) {
            addModel(stage, "hat", placement * hatFrame(frames, figure.scale), Vec3{figure.scale}, light);
        }
        if (!figure.held.empty()) {
            RigidTransform grip = gripFrame(frames);
            grip.position *= figure.scale;
            addModel(stage, figure.held, placement * grip, Vec3{1}, light);
        }
    }
}

void planProps(const viewer::Scene& scene, const Stage& stage, std::vector<FigureBatch>& batches) {
    for (const auto& [model, placement] : scene.props) {
        if (stage.lens.sees(placement.position, model->reach)) {
            FigureBatch& batch = batchFor(batches, model, true);
            batch.instances.push_back({BodyLight(stage.scenery.atmosphere, placement.position)});
            batch.skins.push_back(skinMatrices(*model, {}, placement));
        }
    }
}

void orderBatches(std::vector<FigureBatch>& batches) {
    // An order that owes nothing to earlier frames, so that equal scenes give equal pixels.
    std::erase_if(batches, [](const FigureBatch& batch) { return batch.instances.empty(); });
    std::ranges::sort(batches, {}, [](const FigureBatch& batch) {
        return std::pair(batch.mesh == &batch.figure->farMesh, std::string_view(batch.figure->name));
    });
}

float figureCount(std::span<const FigureBatch> batches) {
    std::size_t count = 0;
    for (const FigureBatch& batch : batches) {
        count += batch.instances.size();
    }
    return static_cast<float>(count);
}

} // namespace

void ViewPlan::make(const viewer::Scene& scene, const Scenery& scenery, const viewer::SceneView& view,
                    const Rect& area) {
    lens = Lens(view, area, scenery.atmosphere.fogEnd);
    findVisibleParts(scenery.world, lens, parts);

    for (auto* layer :
         {&effects.solids, &effects.reflections, &effects.smudges, &effects.films, &effects.glows, &effects.lines}) {
        layer->clear();
    }
    Stage stage{scenery, lens, scene.seconds, effects};
    planFigures(scene, stage, nearMeshDepth(scene, lens, frugal ? frugalNearMeshes : mostNearMeshes, depths), figures);
    if (frugal) {
        stage.garnish = 1 - glm::smoothstep(smallCrowd, largeCrowd, figureCount(figures));
    }
    planProps(scene, stage, figures);
    orderBatches(figures);
    for (const viewer::SceneObject& object : scene.objects) {
        addObject(stage, object);
    }
    for (const CollisionTriangle& triangle : scene.solids) {
        addSolid(stage, triangle);
    }
    for (const viewer::ScenePane& pane : scene.panes) {
        addPane(stage, pane);
    }
    for (const viewer::SceneTag& tag : scene.tags) {
        addTag(stage, tag);
    }
    for (const Light& light : scenery.atmosphere.lights) {
        addLightEffects(stage, light);
    }
    for (const Plume& plume : scenery.atmosphere.plumes) {
        addPlume(stage, plume);
    }
    for (const viewer::SceneMarker& marker : scene.markers) {
        addMarker(stage, marker);
    }
    for (const viewer::SceneRing& ring : scene.rings) {
        addRing(stage, ring, scene.figures[ring.figure]);
    }
    for (const viewer::SceneBurst& burst : scene.bursts) {
        addBurst(stage, burst);
    }
    for (const viewer::SceneLine& line : scene.lines) {
        const Color color = encodeLight(Vec3(line.color.r, line.color.g, line.color.b) / 255.0F);
        effects.lines.push_back({.position = line.from, .prelight = color});
        effects.lines.push_back({.position = line.to, .prelight = color});
    }
}

} // namespace stillwell::render
