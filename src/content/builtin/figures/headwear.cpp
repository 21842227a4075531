#include "content/builtin/figures/parts.h"

#include <algorithm>
#include <cmath>

namespace stillwell::content::modelling {

namespace {

constexpr Skinning onScalp{Joint::Head};
constexpr Vec3 scalpCentre{0, 0.008F, 1.705F};
constexpr Vec3 scalpRadii{0.088F, 0.106F, 0.098F};

struct Haircut {
    float volume; ///< Metres beyond the scalp.
    // The height of the hair's edge at the brow, over the ear and at the nape.
    float brow, ear, nape;
};

Haircut haircutOf(Hair hair) {
    switch (hair) {
    case Hair::Shaggy: return {0.024F, 1.742F, 1.66F, 1.585F};
    case Hair::Long: return {0.02F, 1.755F, 1.56F, 1.51F};
    case Hair::Afro: return {0.056F, 1.752F, 1.675F, 1.62F};
    default: return {0.011F, 1.758F, 1.705F, 1.625F};
    }
}

/// Hair is a dome over the scalp that hangs straight below its widest part.
Vec3 hairPoint(Vec2 around, float z, float volume) {
    const Vec3 radii = scalpRadii + volume;
    const float rise = std::clamp((z - scalpCentre.z) / radii.z, -0.55F, 0.99F);
    const float spread = std::sqrt(1 - rise * rise);
    return {around.x * radii.x * spread, scalpCentre.y + around.y * radii.y * spread, z};
}

void modelHair(Modeller& model, const Face& face) {
    const bool covered = face.hat != Hat::None && face.hat != Hat::Headband;
    Haircut cut = haircutOf(face.hair);
    cut.volume = covered ? 0.009F : cut.volume;
    const float crown = covered ? 1.775F : scalpCentre.z + (scalpRadii.z + cut.volume) * 0.97F;
    const LoftRing circle = makeRing(levelRing(0, 1, 1, -1, 0.2F), model.sides(10, 6), onScalp, face.hairColor);
    // Each row is a share of the way from the edge to the crown. The first tucks in against the head.
    const std::vector<float> shares = covered            ? std::vector{0.06F, 0.6F, 1.0F}
                                      : model.detailed() ? std::vector{0.0F, 0.12F, 0.48F, 0.8F, 1.0F}
                                                         : std::vector{0.0F, 0.5F, 1.0F};
    std::vector<LoftRing> rings;
    for (const float share : shares) {
        for (LoftPoint& point : rings.emplace_back(circle)) {
            const Vec2 around{point.position};
            const float edge = around.y > 0.6F ? cut.brow
                               : around.y > 0  ? std::max(cut.ear, 1.64F) + 0.01F
                                               : glm::mix(cut.ear, cut.nape, std::min(-around.y * 1.3F, 1.0F));
            point.position = hairPoint(around, glm::mix(edge, crown, share), share > 0 ? cut.volume : 0.002F);
        }
    }
    model.loft(rings);
}

void modelMohawk(Modeller& model, Color color) {
    std::vector<LoftRing> rings;
    const int tufts = model.sides(7, 4);
    for (int tuft = 0; tuft < tufts; ++tuft) {
        const float angle = glm::mix(-0.3F, 2.4F, static_cast<float>(tuft) / static_cast<float>(tufts - 1));
        const Vec3 out{0, -std::cos(angle), std::sin(angle)};
        const float height = tuft % 2 == 0 ? 0.036F : 0.055F;
        rings.push_back(makeRing({scalpCentre + out * 0.105F, out * height, {0.024F, 0, 0}}, 4, onScalp, color));
    }
    model.loft(rings);
}

struct HatRow {
    float z;
    float size; ///< Metres beyond the widest part of the scalp.
    Color color;
    float peak = 0; ///< How much further the front juts.
    bool detail = false;
};

void loftHat(Modeller& model, std::initializer_list<HatRow> rows) {
    constexpr float tilt = 0.14F;
    std::vector<LoftRing> rings;
    for (const HatRow& row : rows) {
        if (row.detail && !model.detailed()) {
            continue;
        }
        const float depth = scalpRadii.y + row.size;
        const RingShape shape =
            levelRing(row.z, scalpRadii.x + row.size, scalpCentre.y + depth, scalpCentre.y - depth, 0.2F);
        for (LoftPoint& point : rings.emplace_back(makeRing(shape, model.sides(10, 6), onScalp, row.color))) {
            point.position.z += tilt * point.position.y;
            point.position.y += point.position.y > depth * 0.45F ? row.peak : 0;
        }
    }
    model.loft(rings);
}

void modelHat(Modeller& model, const Outfit& outfit) {
    const Color felt = outfit.face.hatColor;
    const Color under = felt.brightened(0.7F);
    const Color trim = outfit.colors.trim;
    constexpr Color visor{26, 26, 30};
    switch (outfit.face.hat) {
    case Hat::Headband: {
        const float snug = std::min(haircutOf(outfit.face.hair).volume, 0.02F);
        loftHat(model, {{1.714F, snug, felt}, {1.746F, snug + 0.002F, felt}});
        break;
    }
    case Hat::Wrap:
        loftHat(model, {{1.712F, 0.011F, under, 0, true},
                        {1.74F, 0.014F, felt},
                        {1.788F, -0.008F, felt},
                        {1.816F, -0.055F, felt}});
        break;
    case Hat::Cap:
        loftHat(model, {{1.72F, 0.012F, trim, 0.075F},
                        {1.732F, 0.012F, felt},
                        {1.79F, -0.002F, felt, 0, true},
                        {1.822F, -0.048F, felt}});
        break;
    case Hat::PeakedCap:
        loftHat(model, {{1.712F, 0.012F, visor, 0.055F},
                        {1.735F, 0.01F, trim},
                        {1.745F, 0.01F, felt, 0, true},
                        {1.795F, 0.036F, felt},
                        {1.818F, -0.02F, felt, 0, true}});
        break;
    case Hat::HardHat:
        loftHat(model, {{1.722F, 0.034F, under, 0.025F},
                        {1.738F, 0.014F, felt},
                        {1.8F, 0.002F, felt, 0, true},
                        {1.84F, -0.05F, felt}});
        break;
    case Hat::Fedora:
        loftHat(
            model,
            {{1.728F, 0.072F, felt}, {1.742F, 0.008F, trim}, {1.768F, 0.004F, felt, 0, true}, {1.84F, -0.018F, felt}});
        break;
    case Hat::TopHat:
        loftHat(
            model,
            {{1.732F, 0.056F, felt}, {1.744F, 0.004F, outfit.colors.coat}, {1.785F, 0, felt}, {1.93F, 0.012F, felt}});
        break;
    case Hat::None: break;
    }
}

} // namespace

void modelHairAndHat(Modeller& model, const Outfit& outfit) {
    if (outfit.face.hair == Hair::Mohawk) {
        modelMohawk(model, outfit.face.hairColor);
    } else if (outfit.face.hair != Hair::Bald) {
        modelHair(model, outfit.face);
    }
    modelHat(model, outfit);
}

} // namespace stillwell::content::modelling
