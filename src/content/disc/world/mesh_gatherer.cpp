#include "content/disc/world/mesh_gatherer.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

Color lightOf(const PackedVertex& vertex, const StripUse& use) {
    constexpr Vec3 toMoon{-0.391F, 0.474F, 0.789F};
    const Vec3 normal = use.toGame * Vec4(Atomic::normalOf(vertex), 0);
    const float added = use.light.x + use.light.y * (0.5F + 0.5F * glm::dot(normal, toMoon));
    const Vec3 light = glm::min(decodeLight(vertex.prelight) + added, 1.0F);
    return encodeLight(light * Vec3(use.tint.r, use.tint.g, use.tint.b) / 255.0F);
}

/// The console blends everything, and keeps the depth of what is over half solid. These come to nearly the same.
std::vector<Blend> passesFor(ShelvedTexture::Alpha alpha) {
    switch (alpha) {
    case ShelvedTexture::Alpha::Opaque: return {Blend::Opaque};
    case ShelvedTexture::Alpha::Holes: return {Blend::Cutout};
    case ShelvedTexture::Alpha::SoftEdged: return {Blend::Cutout, Blend::Alpha};
    case ShelvedTexture::Alpha::Sheer: break;
    }
    return {Blend::Alpha};
}

} // namespace

std::vector<std::uint32_t>& MeshGatherer::indicesOf(const Material& material, int group) {
    const auto batch = std::ranges::find(batches_, material, &Batch::material);
    return (batch != batches_.end() ? *batch : batches_.emplace_back(Batch{material})).groups[group];
}

void MeshGatherer::add(const Atomic& atomic, const Strip& strip, const ShelvedTexture& texture, const StripUse& use) {
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (const PackedVertex& vertex : strip.vertices) {
        const Vec4 uv = atomic.uvOf(vertex);
        mesh_.vertices.push_back({use.toGame * Vec4(atomic.positionOf(vertex), 1),
                                  use.secondUv ? Vec2(uv.z, uv.w) : Vec2(uv), Vec2(texture.layer, 0),
                                  lightOf(vertex, use)});
    }
    for (const Blend blend : passesFor(texture.alpha)) {
        auto& indices = indicesOf({.texture = texture.texture, .blend = blend, .coat = use.coat}, use.group);
        strip.forEachTriangle([&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            indices.insert(indices.end(), {first + a, first + b, first + c});
            if (use.twoSided) {
                indices.insert(indices.end(), {first + c, first + b, first + a});
            }
        });
    }
}

Mesh MeshGatherer::finish() && {
    for (const Batch& batch : batches_) {
        for (const auto& [group, indices] : batch.groups) {
            MeshPart part{batch.material, static_cast<std::uint32_t>(mesh_.indices.size()),
                          static_cast<std::uint32_t>(indices.size())};
            for (const std::uint32_t index : indices) {
                part.bounds = part.bounds.including(mesh_.vertices[index].position);
            }
            if (!indices.empty()) {
                mesh_.indices.insert(mesh_.indices.end(), indices.begin(), indices.end());
                mesh_.parts.push_back(part);
            }
        }
    }
    return std::move(mesh_);
}

} // namespace stillwell::content::disc
