#pragma once

#include "content/builtin/layout/bake/light_changes.h"

namespace stillwell::content {

/// Works out the light on a level's faces: ambient, occlusion, the sun and every lamp, with their shadows.
/// It takes from an earlier bake every sample that no change can have reached.
class LightBaker {
public:
    LightBaker(const Blueprint& blueprint, const BakedLight& earlier);

    /// For each face, a grid of samples whose corner pixels lie on its corners, 0 at the top left and 1 at the top
    /// right. It is empty if the face glows, or is wholly buried in another shape.
    std::vector<Image> bakeAll();
    /// For the next bake, once `bakeAll` is done.
    BakedLight takeRecord() { return std::move(record_); }

private:
    [[nodiscard]] Image bake(const DrawnFace& face, FaceSamples& found) const;
    /// Nothing where the spot is buried.
    [[nodiscard]] FaceSamples::Sample exposureAt(Vec3 point, Vec3 normal, int owner,
                                                 std::span<const Light> lights) const;
    /// The same, from what an earlier bake found there, if that still holds.
    [[nodiscard]] FaceSamples::Sample exposureAt(Vec3 point, Vec3 normal, int owner, std::span<const Light> lights,
                                                 const FaceSamples::Sample* known) const;
    [[nodiscard]] bool isSunlit(Vec3 point, Vec3 normal, int owner) const;
    [[nodiscard]] Vec3 lightOf(const Exposure& exposure, Vec3 normal) const;
    [[nodiscard]] bool hasChangedAt(Vec3 point, std::span<const Light> lights) const;
    /// Equal for two faces that are sampled at the same spots.
    [[nodiscard]] std::uint64_t keyOf(const DrawnFace& face) const;
    [[nodiscard]] glm::ivec2 gridOf(const DrawnFace& face) const;
    [[nodiscard]] bool isBuried(const DrawnFace& face) const;

    const Blueprint* blueprint_;
    const BakedLight* earlier_;
    BakedLight record_;
    LightChanges changes_;
    ShadowCasters casters_;
    float spacing_;
};

} // namespace stillwell::content
