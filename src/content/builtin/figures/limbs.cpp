#include "content/builtin/figures/parts.h"

namespace stillwell::content::modelling {

namespace {

constexpr Color gloveLeather{40, 34, 34};
constexpr Color soleRubber{58, 52, 48};

/// A joint of the right side's number, given the left's.
constexpr Joint onSide(Joint left, bool right) {
    const int gap = left >= Joint::LeftThigh ? 3 : 6;
    return right ? static_cast<Joint>(static_cast<int>(left) + gap) : left;
}

/// A cross-section square to a bone. In a bone's frame +z is toward the point of the knee or elbow, or the palm.
struct BoneRow {
    Joint bone;
    float along;
    float depth; ///< The radius along z.
    float width;
    Color color;
    bool detail = false;
    float shift = 0;       ///< Along z.
    float parentShare = 0; ///< How far it stays with the bone's parent.
};

void loftAlongBones(Modeller& model, bool right, int sides, float squareness, std::span<const BoneRow> rows) {
    std::vector<LoftRing> rings;
    for (const BoneRow& row : rows) {
        if (row.detail && !model.detailed()) {
            continue;
        }
        const Joint bone = onSide(row.bone, right);
        const RigidTransform& frame = model.bones()[bone];
        const RingShape shape{frame.apply({row.along, 0, row.shift}), frame.rotation * Vec3{0, 0, row.depth},
                              frame.rotation * Vec3{0, -row.width, 0}, squareness};
        rings.push_back(
            makeRing(shape, sides, {bone, static_cast<Joint>(jointParents[bone]), row.parentShare}, row.color));
    }
    model.loft(rings);
}

void modelArm(Modeller& model, const Outfit& outfit, bool right) {
    const Clothes& clothes = outfit.clothes;
    const bool longSleeves = clothes.sleeves == Sleeves::Long;
    const Color top = clothes.sleeves == Sleeves::None ? outfit.face.skin : clothes.sleeveColor;
    const Color low = longSleeves ? clothes.sleeveColor : outfit.face.skin;
    const Color cuff = longSleeves ? outfit.colors.coat.brightened(0.72F) : clothes.gloves ? gloveLeather : low;
    const float size = outfit.build.arms * (model.detailed() ? 1 : 1.15F);
    const float slack = longSleeves ? 0.008F : 0;
    const auto girth = [=](float radius) { return radius * size + slack; };
    constexpr Joint upper = Joint::LeftUpperArm;
    constexpr Joint lower = Joint::LeftForearm;
    const std::array<BoneRow, 9> rows{{
        {upper, -0.038F, girth(0.032F), girth(0.03F), top},
        {upper, -0.008F, girth(0.058F), girth(0.054F), top, true},
        {upper, 0.055F, girth(0.066F), girth(0.06F), top},
        {upper, 0.16F, girth(0.056F), girth(0.048F), low, true, -0.004F},
        {upper, 0.265F, girth(0.042F), girth(0.04F), low, true},
        {lower, 0, girth(0.043F), girth(0.041F), low, false, 0.006F, 0.5F},
        {lower, 0.06F, girth(0.048F), girth(0.044F), low, true},
        {lower, 0.21F, girth(0.033F), girth(0.029F), cuff, true},
        {lower, 0.262F, girth(0.029F), girth(0.025F), cuff},
    }};
    loftAlongBones(model, right, model.sides(7, 4), 0, rows);
}

void modelHand(Modeller& model, const Outfit& outfit, bool right) {
    const Color skin = outfit.face.skin;
    const Color palm = outfit.clothes.gloves ? gloveLeather : skin;
    const float size = (1 + outfit.build.arms) / 2;
    constexpr Joint hand = Joint::LeftHand;
    constexpr Joint fingers = Joint::LeftFingers;
    if (!model.detailed()) {
        const std::array<BoneRow, 2> rows{{{hand, -0.01F, 0.034F, 0.04F, palm}, {hand, 0.115F, 0.044F, 0.056F, palm}}};
        loftAlongBones(model, right, 4, 0, rows);
        return;
    }
    const std::array<BoneRow, 5> rows{{
        {hand, -0.012F, 0.021F * size, 0.03F * size, palm},
        {hand, 0.045F, 0.027F * size, 0.052F * size, palm, false, 0.004F},
        {hand, 0.1F, 0.022F * size, 0.054F * size, skin},
        {fingers, 0.04F, 0.025F * size, 0.052F * size, skin, false, -0.008F},
        {fingers, 0.085F, 0.016F * size, 0.043F * size, skin, false, 0.004F},
    }};
    loftAlongBones(model, right, 6, 0.4F, rows);

    const Joint joint = onSide(hand, right);
    const RigidTransform& frame = model.bones()[joint];
    const float thumbSide = right ? -size : size;
    const auto thumbRing = [&](Vec3 centre, float radius) {
        const RingShape shape{frame.apply({centre.x, centre.y * thumbSide, centre.z}),
                              frame.rotation * Vec3{-radius / 2, 0, radius}, frame.rotation * Vec3{0, -radius, 0}};
        return makeRing(shape, 4, {joint}, skin);
    };
    model.loft(std::array{thumbRing({0.025F, 0.034F, 0.012F}, 0.022F), thumbRing({0.092F, 0.046F, 0.046F}, 0.014F)});
}

void modelLeg(Modeller& model, const Outfit& outfit, bool right) {
    const Color cloth = outfit.clothes.trousers;
    const float size = outfit.build.legs * (model.detailed() ? 1 : 1.15F);
    const float hem = 0.056F * outfit.clothes.flare * size;
    constexpr Joint thigh = Joint::LeftThigh;
    constexpr Joint shin = Joint::LeftShin;
    const std::array<BoneRow, 7> rows{{
        {thigh, -0.02F, 0.085F * size, 0.062F * size, cloth, false, -0.005F, 0.6F},
        {thigh, 0.11F, 0.1F * size, 0.088F * size, cloth, true, -0.004F, 0.05F},
        {thigh, 0.4F, 0.066F * size, 0.063F * size, cloth, true},
        {shin, 0, 0.066F * size, 0.061F * size, cloth, false, 0.008F, 0.5F},
        {shin, 0.06F, 0.064F * size, 0.059F * size, cloth, true, -0.003F},
        {shin, 0.2F, 0.064F * size, 0.058F * size, cloth, true, -0.008F},
        {shin, 0.425F, hem * 1.08F, hem * 0.92F, cloth.brightened(0.6F)},
    }};
    loftAlongBones(model, right, model.sides(8, 4), 0, rows);
}

/// Lofted from heel to toe. The foot's bone points down, and its +z forward.
void modelShoe(Modeller& model, const Outfit& outfit, bool right) {
    struct ShoeRow {
        float forward, height, halfWidth;
        bool detail;
    };
    constexpr float soleBelowAnkle = 0.08F;
    constexpr std::array<ShoeRow, 4> rows{{
        {-0.068F, 0.095F, 0.04F, false},
        {0.035F, 0.118F, 0.053F, true},
        {0.13F, 0.068F, 0.06F, true},
        {0.198F, 0.045F, 0.038F, false},
    }};
    // Across the shoe: right to left over the top, as (share of the half width, share of the height).
    constexpr std::array<Vec2, 6> detailedSection{{{1, 0}, {1, 0.3F}, {0.55F, 1}, {-0.55F, 1}, {-1, 0.3F}, {-1, 0}}};
    const Joint foot = onSide(Joint::LeftFoot, right);
    std::vector<LoftRing> rings;
    for (const ShoeRow& row : rows) {
        if (row.detail && !model.detailed()) {
            continue;
        }
        LoftRing& ring = rings.emplace_back();
        for (const std::size_t corner : {2, 3, 4, 5, 0, 1}) {
            const Vec2 point = detailedSection[corner];
            const bool sole = corner == 5 || (model.detailed() && (corner == 0 || corner == 4));
            if (model.detailed() || (corner != 1 && corner != 4)) {
                const Vec3 local{soleBelowAnkle - point.y * row.height, point.x * row.halfWidth, row.forward};
                ring.push_back({model.bones()[foot].apply(local), {foot}, sole ? soleRubber : outfit.clothes.shoes});
            }
        }
    }
    model.loft(rings);
}

} // namespace

void modelLimbs(Modeller& model, const Outfit& outfit) {
    for (const bool right : {false, true}) {
        modelArm(model, outfit, right);
        modelHand(model, outfit, right);
        modelLeg(model, outfit, right);
        modelShoe(model, outfit, right);
    }
}

} // namespace stillwell::content::modelling
