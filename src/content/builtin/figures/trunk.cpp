#include "content/builtin/figures/parts.h"

#include <algorithm>
#include <cmath>

namespace stillwell::content::modelling {

namespace {

constexpr Color beltLeather{44, 32, 28};
constexpr Color buckleMetal{206, 190, 150};
constexpr float hemHeight = 1.035F;

Skinning trunkSkinning(Vec3 point) {
    const bool left = point.x < 0;
    if (point.z < 0.9F) {
        return {Joint::Hips, left ? Joint::LeftThigh : Joint::RightThigh,
                std::min(std::abs(point.x) * 14, 1.0F) * std::min((0.96F - point.z) * 5, 0.95F)};
    }
    if (point.z < 1.1F) {
        return {Joint::Hips, Joint::Spine, std::clamp((point.z - 1.0F) / 0.15F, 0.0F, 1.0F)};
    }
    if (point.z < 1.4F) {
        return {Joint::Spine, Joint::Chest, std::clamp((point.z - 1.07F) / 0.16F, 0.0F, 1.0F)};
    }
    return {Joint::Chest, left ? Joint::LeftClavicle : Joint::RightClavicle,
            std::clamp((std::abs(point.x) - 0.1F) * 9, 0.0F, 0.9F)};
}

struct TrunkRow {
    float z, halfWidth, front, back;
    Color color;
    float opening = 0; ///< A multiple of the outfit's.
    bool detail = false;
};

LoftRing trunkRing(const Modeller& model, const Outfit& outfit, const TrunkRow& row) {
    const Build& build = outfit.build;
    const float upper = std::clamp((row.z - 1.12F) / 0.18F, 0.0F, 1.0F);
    const float girth = row.z < 0.96F ? build.legs : glm::mix(build.waist, build.chest, upper);
    const RingShape shape =
        levelRing(row.z, row.halfWidth * std::sqrt(girth), row.front * girth, row.back * girth, 0.4F);
    LoftRing ring = makeRing(shape, model.sides(12, 6), {}, row.color);
    if (row.opening > 0 && model.detailed()) {
        ring[1].position.x = -outfit.clothes.opening * row.opening;
        ring.back().position.x = outfit.clothes.opening * row.opening;
        ring.front().position.y -= 0.012F;
        ring.front().color = ring.back().color = row.z < 1 ? outfit.clothes.trousers : outfit.clothes.shirt;
    }
    for (LoftPoint& point : ring) {
        point.skinning = trunkSkinning(point.position);
    }
    return ring;
}

void loftTrunk(Modeller& model, const Outfit& outfit, std::initializer_list<TrunkRow> rows) {
    std::vector<LoftRing> rings;
    for (const TrunkRow& row : rows) {
        if (model.detailed() || !row.detail) {
            rings.push_back(trunkRing(model, outfit, row));
        }
    }
    model.loft(rings);
}

/// Paints shapes given in a square from -1 to 1.
struct Stencil {
    Modeller* model;
    Modeller::Facing facing;
    Vec2 centre;
    float size;

    void paint(Color color, std::vector<Vec2> outline) const {
        for (Vec2& point : outline) {
            point = centre + point * size;
        }
        model->decal(outline, facing, color);
    }
};

void paintEmblem(const Stencil& stencil, const Colors& colors) {
    switch (colors.emblem) {
    case Emblem::Bolt:
        stencil.paint(colors.trim, {{0, 0},
                                    {0.1F, 0.18F},
                                    {0.36F, 0.86F},
                                    {-0.5F, -0.16F},
                                    {-0.1F, -0.18F},
                                    {-0.36F, -0.86F},
                                    {0.5F, 0.16F},
                                    {0.1F, 0.18F}});
        break;
    case Emblem::Bird:
        stencil.paint(colors.trim, {{0, -0.1F},
                                    {0, 0.44F},
                                    {0.16F, 0.16F},
                                    {0.88F, 0.42F},
                                    {0.5F, -0.14F},
                                    {0.14F, -0.28F},
                                    {0, -0.8F},
                                    {-0.14F, -0.28F},
                                    {-0.5F, -0.14F},
                                    {-0.88F, 0.42F},
                                    {-0.16F, 0.16F},
                                    {0, 0.44F}});
        break;
    case Emblem::Flame:
        stencil.paint(colors.trim, {{0, -0.72F},
                                    {0.5F, -0.42F},
                                    {0.58F, 0.3F},
                                    {0.26F, 0.04F},
                                    {0.04F, 0.86F},
                                    {-0.24F, 0.08F},
                                    {-0.52F, 0.44F},
                                    {-0.52F, -0.42F}});
        break;
    case Emblem::Moon:
        stencil.paint(colors.trim, {{-0.7F, 0},
                                    {-0.48F, 0.54F},
                                    {0.3F, 0.74F},
                                    {-0.14F, 0.36F},
                                    {-0.24F, 0},
                                    {-0.14F, -0.36F},
                                    {0.3F, -0.74F},
                                    {-0.48F, -0.54F}});
        break;
    case Emblem::Badge:
        stencil.paint(colors.trim, {{0, -0.9F}, {0.65F, -0.2F}, {0.65F, 0.7F}, {-0.65F, 0.7F}, {-0.65F, -0.2F}});
        break;
    case Emblem::None: break;
    }
}

void paintBackPatch(Modeller& model, const Colors& colors) {
    const Stencil back{&model, Modeller::Facing::Back, {0, 1.3F}, model.detailed() ? 0.108F : 0.09F};
    const int corners = model.sides(12, 6);
    std::vector<Vec2> disc{{0, 0}};
    for (int corner = 0; corner <= corners; ++corner) {
        const float angle = 2 * pi * static_cast<float>(corner) / static_cast<float>(corners);
        disc.emplace_back(std::sin(angle), std::cos(angle));
    }
    back.paint(colors.patch, disc);
    paintEmblem(back, colors);
    if (model.detailed()) {
        for (const float side : {-1.0F, 1.0F}) {
            back.paint(colors.trim, {{0, -1.2F}, {side * 0.8F, -1.05F}, {side * 0.9F, -1.32F}, {0, -1.5F}});
        }
    }
}

} // namespace

void modelTrunk(Modeller& model, const Outfit& outfit) {
    const Color coat = outfit.colors.coat;
    const Color trousers = outfit.clothes.trousers;
    const Color collar = coat.brightened(0.72F);
    loftTrunk(model, outfit,
              {
                  {0.86F, 0.12F, 0.045F, -0.06F, trousers},
                  {0.93F, 0.172F, 0.096F, -0.116F, trousers, 0, true},
                  {1.0F, 0.16F, 0.1F, -0.108F, model.detailed() ? beltLeather : coat},
                  {hemHeight + 0.005F, 0.156F, 0.1F, -0.1F, collar, 1.2F, true},
                  {hemHeight, 0.168F, 0.112F, -0.112F, coat, 1.2F, true},
                  {1.15F, 0.154F, 0.106F, -0.104F, coat, 0.9F, true},
                  {1.28F, 0.184F, 0.13F, -0.134F, coat, 0.8F},
                  {1.39F, 0.198F, 0.12F, -0.14F, coat, 1, true},
                  {1.478F, 0.205F, 0.05F, -0.115F, coat, 1.1F},
                  {1.535F, 0.075F, 0.022F, -0.095F, collar, 0.9F},
              });
    if (outfit.clothes.longCoat) {
        loftTrunk(model, outfit,
                  {
                      {0.68F, 0.25F, 0.14F, -0.15F, coat, 2.4F},
                      {0.88F, 0.215F, 0.134F, -0.145F, coat, 1.7F},
                      {hemHeight + 0.01F, 0.167F, 0.111F, -0.112F, coat, 1.2F},
                  });
    }
    const Emblem emblem = outfit.colors.emblem;
    if (emblem != Emblem::None && emblem != Emblem::Badge) {
        paintBackPatch(model, outfit.colors);
    }
    if (model.detailed()) {
        paintEmblem({&model, Modeller::Facing::Front, {-0.115F, 1.34F}, 0.038F}, outfit.colors);
        Stencil{&model, Modeller::Facing::Front, {0, 1.016F}, 0.015F}.paint(
            buckleMetal, {{0, -1}, {1.6F, -1}, {1.6F, 1}, {0, 1}, {-1.6F, 1}, {-1.6F, -1}});
    }
}

} // namespace stillwell::content::modelling
