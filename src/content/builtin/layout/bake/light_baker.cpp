#include "content/builtin/layout/bake/light_baker.h"

#include "base/hasher.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace stillwell::content {
namespace {

/// Samples are spread further apart in a level that would need more than this.
constexpr double sampleBudget = 600'000;
constexpr int mostSamplesAcross = 1000;
constexpr int mostShadowRays = 16;   // for one sample; further lamps are taken to reach it
constexpr float sampleLift = 0.015F; // metres off the surface and in from its edges
constexpr float sunDistance = 400;

/// Interpolates as the face's two triangles will.
Vec3 acrossFace(const Corners& corners, Vec2 place) {
    const auto& [a, b, c, d] = corners;
    return place.x >= place.y ? a + (b - a) * place.x + (c - b) * place.y : a + (c - d) * place.x + (d - a) * place.y;
}

Vec2 faceExtent(const DrawnFace& face) {
    const auto& [a, b, c, d] = face.corners;
    return {std::max(glm::distance(a, b), glm::distance(d, c)), std::max(glm::distance(a, d), glm::distance(b, c))};
}

/// Leaves light up to 1 as it is, and bends the rest toward the most that can be stored without changing its hue.
Vec3 withShoulder(Vec3 light) {
    const float peak = std::max({light.x, light.y, light.z});
    return peak <= 1 ? light : light * ((2 - std::exp(1 - peak)) / peak);
}

struct SampleGrid {
    glm::ivec2 size;
    std::vector<std::optional<Vec3>> samples = std::vector<std::optional<Vec3>>(std::size_t(size.x) * size.y);

    std::optional<Vec3>& operator[](glm::ivec2 cell) { return samples[cell.y * size.x + cell.x]; }
    /// A cell outside the grid reads as the nearest inside.
    [[nodiscard]] const std::optional<Vec3>& near(glm::ivec2 cell) const {
        cell = glm::clamp(cell, {0, 0}, size - 1);
        return samples[cell.y * size.x + cell.x];
    }

    /// A grid of `function(cell)`.
    template <typename Function>
    [[nodiscard]] SampleGrid mapped(const Function& function) const {
        SampleGrid next{size};
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                next[{x, y}] = function(glm::ivec2{x, y});
            }
        }
        return next;
    }
};

/// The mean of those samples that exist.
struct SampleMean {
    Vec4 sum{0};

    void add(const std::optional<Vec3>& sample, float weight = 1) {
        if (sample) {
            sum += Vec4{*sample, 1} * weight;
        }
    }
    [[nodiscard]] std::optional<Vec3> value() const {
        return sum.w > 0 ? std::optional(Vec3(sum) / sum.w) : std::nullopt;
    }
};

constexpr std::array<glm::ivec2, 2> gridAxes{{{1, 0}, {0, 1}}};

bool onShadowEdge(const SampleGrid& grid, glm::ivec2 cell) {
    constexpr float visibleKink = 0.11F;
    return std::ranges::any_of(gridAxes, [&](glm::ivec2 step) {
        const auto& before = grid.near(cell - step);
        const auto& here = grid.near(cell);
        const auto& after = grid.near(cell + step);
        return before && here && after && glm::length(*before + *after - 2.0F * *here) > visibleKink;
    });
}

/// Blurs along one axis, and gives buried samples their neighbours' light so that no darkness seeps out of them.
/// Samples on the face's edge stay as they are, to match the next face's.
SampleGrid softened(const SampleGrid& grid, int axis) {
    return grid.mapped([&](glm::ivec2 cell) {
        if (grid.near(cell) && (cell[axis] == 0 || cell[axis] == grid.size[axis] - 1)) {
            return grid.near(cell);
        }
        SampleMean mean;
        mean.add(grid.near(cell), 3);
        mean.add(grid.near(cell - gridAxes[axis]));
        mean.add(grid.near(cell + gridAxes[axis]));
        return mean.value();
    });
}

BakedLight emptyRecordOf(const Blueprint& blueprint) {
    const Atmosphere& air = blueprint.atmosphere;
    return {hashOf(std::tuple(air.sunDirection, air.sunColor != Vec3{0}, blueprint.bake.sunShadows)),
            blueprint.occluders, air.lights};
}

/// Calls `work(index)` for each index under `count`, on a few cores.
template <typename Work>
void shareOut(std::size_t count, const Work& work) {
    constexpr unsigned mostThreads = 4;
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> others;
    for (unsigned thread = 1; thread < std::min(std::thread::hardware_concurrency(), mostThreads); ++thread) {
        others.push_back(std::async(drain));
    }
    drain();
    std::ranges::for_each(others, &std::future<void>::get);
}

} // namespace

LightBaker::LightBaker(const Blueprint& blueprint, const BakedLight& earlier)
    : blueprint_(&blueprint), earlier_(&earlier), record_(emptyRecordOf(blueprint)), changes_(earlier, record_),
      casters_(blueprint.occluders), spacing_(blueprint.bake.spacing) {
    const auto samplesNeeded = [&] {
        double count = 0;
        for (const DrawnFace& face : blueprint.faces) {
            const glm::ivec2 grid = gridOf(face);
            count += face.paint.glows ? 0 : grid.x * grid.y - 4;
        }
        return count;
    };
    while (samplesNeeded() > sampleBudget) {
        spacing_ *= 1.2F;
    }
}

glm::ivec2 LightBaker::gridOf(const DrawnFace& face) const {
    const bool underside = face.normals[0].z < -0.9F;
    const Vec2 cells =
        glm::ceil(faceExtent(face) / (spacing_ * face.paint.lightSpacing * (underside ? 4.0F : 1.0F)) - 0.15F);
    return glm::clamp(cells + 1.0F, Vec2{2}, Vec2{mostSamplesAcross});
}

std::uint64_t LightBaker::keyOf(const DrawnFace& face) const {
    const std::uint64_t owner = face.owner == DrawnFace::noOwner ? 0 : fingerprintOf(blueprint_->occluders[face.owner]);
    return hashOf(std::tuple(blueprint_->bake.occlusionRadius, face.corners, face.normals, gridOf(face), owner));
}

bool LightBaker::hasChangedAt(Vec3 point, std::span<const Light> lights) const {
    const Atmosphere& air = blueprint_->atmosphere;
    const bool sunShades = blueprint_->bake.sunShadows && air.sunColor != Vec3{0};
    return changes_.reach(point, blueprint_->bake.occlusionRadius,
                          sunShades ? std::optional(point - air.sunDirection * sunDistance) : std::nullopt, lights);
}

bool LightBaker::isSunlit(Vec3 point, Vec3 normal, int owner) const {
    const Atmosphere& air = blueprint_->atmosphere;
    return glm::dot(normal, air.sunDirection) < 0 && air.sunColor != Vec3{0} &&
           !(blueprint_->bake.sunShadows && casters_.blocks(point, point - air.sunDirection * sunDistance, owner));
}

FaceSamples::Sample LightBaker::exposureAt(Vec3 point, Vec3 normal, int owner, std::span<const Light> lights) const {
    const auto crowding = casters_.crowding(point, normal, blueprint_->bake.occlusionRadius, owner);
    if (!crowding) {
        return std::nullopt;
    }

    Vec3 lamplight{0};
    // A little of each lamp ignores slope and shadow, in place of the light that would bounce.
    constexpr float bounced = 0.12F;
    int raysLeft = mostShadowRays;
    for (const Light& light : lights) {
        const float share = light.shareAt(point);
        if (share < 0.004F) {
            continue;
        }
        const Vec3 toLight = light.position - point;
        const float slope = glm::dot(normal, toLight) / std::max(glm::length(toLight), 0.01F);
        const bool lit = slope > 0 && (raysLeft-- <= 0 || !casters_.blocks(point, light.position, owner));
        lamplight += light.color * share * (bounced + (lit ? (1 - bounced) * std::sqrt(slope) : 0));
    }
    return Exposure{lamplight, *crowding, isSunlit(point, normal, owner)};
}

FaceSamples::Sample LightBaker::exposureAt(Vec3 point, Vec3 normal, int owner, std::span<const Light> lights,
                                           const FaceSamples::Sample* known) const {
    if (known == nullptr || hasChangedAt(point, lights)) {
        return exposureAt(point, normal, owner, lights);
    }
    FaceSamples::Sample exposure = *known;
    if (exposure && record_.sun != earlier_->sun) {
        exposure->sunlit = isSunlit(point, normal, owner);
    }
    return exposure;
}

Vec3 LightBaker::lightOf(const Exposure& exposure, Vec3 normal) const {
    const Atmosphere& air = blueprint_->atmosphere;
    const float sunSlope = exposure.sunlit ? -glm::dot(normal, air.sunDirection) : 0;
    const Vec3 direct = air.sunColor * sunSlope + exposure.lamplight;
    const float shade = blueprint_->bake.occlusionStrength * exposure.crowding;
    return withShoulder(air.ambientOn(normal) * (1 - shade) + direct * (1 - shade / 2));
}

std::vector<Image> LightBaker::bakeAll() {
    const std::vector<DrawnFace>& faces = blueprint_->faces;
    std::vector<Image> patches(faces.size());
    std::vector<FaceSamples> found(faces.size());
    shareOut(faces.size(), [&](std::size_t index) { patches[index] = bake(faces[index], found[index]); });
    for (std::size_t index = 0; index < faces.size(); ++index) {
        if (!found[index].grid.empty()) {
            record_.faces[keyOf(faces[index])] = std::move(found[index]);
        }
    }
    return patches;
}

Image LightBaker::bake(const DrawnFace& face, FaceSamples& found) const {
    if (face.paint.glows || isBuried(face)) {
        return {};
    }
    std::vector<Light> lights;
    const Bounds bounds = boundsOf(face.corners);
    std::ranges::copy_if(blueprint_->atmosphere.lights, std::back_inserter(lights),
                         [&](const Light& light) { return distanceTo(bounds, light.position) < light.range; });

    const glm::ivec2 size = gridOf(face);
    const Vec2 inset = glm::min(sampleLift / faceExtent(face), 0.05F);
    const auto sample = [&](Vec2 cell, const FaceSamples::Sample* known, FaceSamples::Sample& kept) {
        const Vec2 place = glm::clamp(cell / Vec2(size - 1), inset, 1.0F - inset);
        const Vec3 normal = glm::normalize(acrossFace(face.normals, place));
        const Vec3 point = acrossFace(face.corners, place) + normal * sampleLift;
        kept = exposureAt(point, normal, face.owner, lights, known);
        return kept ? std::optional(lightOf(*kept, normal)) : std::nullopt;
    };
    const auto remembered = earlier_->faces.find(keyOf(face));
    const FaceSamples* before = remembered != earlier_->faces.end() ? &remembered->second : nullptr;
    const auto indexOf = [&](glm::ivec2 cell) { return cell.y * size.x + cell.x; };

    found.grid.resize(std::size_t(size.x) * size.y);
    SampleGrid grid = SampleGrid{size}.mapped([&](glm::ivec2 cell) {
        return sample(cell, before != nullptr ? &before->grid[indexOf(cell)] : nullptr, found.grid[indexOf(cell)]);
    });
    if (size.x > 2 && size.y > 2) {
        grid = grid.mapped([&](glm::ivec2 cell) {
            constexpr std::array<Vec2, 4> offsets{{{0.15F, 0.4F}, {-0.4F, 0.15F}, {-0.15F, -0.4F}, {0.4F, -0.15F}}};
            SampleMean mean;
            mean.add(grid.near(cell));
            if (onShadowEdge(grid, cell)) {
                const int index = indexOf(cell);
                const auto* known =
                    before != nullptr && before->around.contains(index) ? before->around.at(index).data() : nullptr;
                auto& around = found.around[index];
                for (std::size_t i = 0; i < offsets.size(); ++i) {
                    mean.add(sample(Vec2(cell) + offsets[i], known != nullptr ? known + i : nullptr, around[i]));
                }
            }
            return mean.value();
        });
    }

    SampleMean overall;
    for (const auto& light : grid.samples) {
        overall.add(light);
    }
    grid = softened(softened(grid, 0), 1);
    const Vec3 fallback = overall.value().value_or(blueprint_->atmosphere.ambientOn(face.normals[0]));
    Image patch(size.x, size.y);
    std::ranges::transform(grid.samples, patch.pixels.begin(),
                           [&](const std::optional<Vec3>& light) { return encodeLight(light.value_or(fallback)); });
    return patch;
}

bool LightBaker::isBuried(const DrawnFace& face) const {
    Corners lifted = face.corners;
    for (Vec3& corner : lifted) {
        corner = glm::mix(corner, acrossFace(face.corners, {0.6F, 0.4F}), 1e-3F) + face.normals[0] * 0.001F;
    }
    return casters_.encloses(lifted, face.owner);
}

} // namespace stillwell::content
