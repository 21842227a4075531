#include "content/builtin/figures/parts.h"

namespace stillwell::content::modelling {

namespace {

constexpr Skinning onHead{Joint::Head};
constexpr Color eyeWhite{236, 230, 220};
constexpr Color faceInk{24, 18, 20};
constexpr Color facePaint{234, 232, 238};
constexpr float eyeHeight = 1.688F;

Color faceColor(const Face& face) {
    return face.eyewear == Eyewear::Paint ? facePaint : face.skin;
}

void modelNeck(Modeller& model, const Outfit& outfit) {
    const float radius = 0.052F * outfit.build.jaw;
    const Color shaded = outfit.face.skin.brightened(0.88F);
    const int sides = model.sides(8, 4);
    model.loft(std::array{
        makeRing(levelRing(1.47F, radius * 1.2F, radius - 0.02F, -radius - 0.042F), sides, {Joint::Chest}, shaded),
        makeRing(levelRing(1.62F, radius, radius - 0.005F, -radius - 0.008F), sides, onHead, shaded)});
}

void modelSkull(Modeller& model, const Outfit& outfit) {
    struct SkullRow {
        float z, halfWidth, front, back;
        bool detail;
    };
    constexpr std::array<SkullRow, 7> rows{{
        {1.552F, 0.034F, 0.1F, 0.03F, false},
        {1.585F, 0.066F, 0.109F, -0.02F, true},
        {1.645F, 0.082F, 0.11F, -0.074F, false},
        {eyeHeight, 0.083F, 0.104F, -0.088F, true},
        {1.718F, 0.083F, 0.11F, -0.092F, true},
        {1.765F, 0.072F, 0.096F, -0.08F, false},
        {1.797F, 0.038F, 0.052F, -0.042F, false},
    }};
    const Face& face = outfit.face;
    std::vector<LoftRing> rings;
    for (const SkullRow& row : rows) {
        if (row.detail && !model.detailed()) {
            continue;
        }
        const bool jaw = row.z < 1.6F;
        const bool bearded = jaw && face.beard == Beard::Full;
        RingShape shape = levelRing(row.z, row.halfWidth * (jaw ? outfit.build.jaw : 1), row.front, row.back, 0.25F);
        if (bearded && rings.empty()) {
            shape.centre += Vec3{0, 0.012F, -0.03F};
        }
        LoftRing& ring = rings.emplace_back(makeRing(shape, model.sides(10, 6), onHead, face.skin));
        const std::size_t faceColumns = model.detailed() ? 2 : 1;
        for (std::size_t column = 0; column < faceColumns + (bearded ? 1 : 0); ++column) {
            ring[column].color = ring[ring.size() - 1 - column].color = bearded ? face.hairColor : faceColor(face);
        }
    }
    model.loft(rings);
}

void modelNoseAndEars(Modeller& model, const Face& face) {
    const Color nose = faceColor(face).brightened(0.94F);
    model.loft(std::array{makeRing(levelRing(1.637F, 0.016F, 0.122F, 0.092F), 4, onHead, nose.brightened(0.8F)),
                          makeRing(levelRing(1.648F, 0.023F, 0.134F, 0.084F), 4, onHead, nose),
                          makeRing(levelRing(1.704F, 0.008F, 0.111F, 0.096F), 4, onHead, nose)});
    for (const float side : {-1.0F, 1.0F}) {
        const auto ear = [&](Vec3 centre, float size) {
            return makeRing({{side * centre.x, centre.y, centre.z}, {0, size, 0}, {-0.01F, 0, 0}}, 4, onHead,
                            face.skin);
        };
        model.loft(std::array{ear({0.08F, 0.006F, 1.646F}, 0.009F), ear({0.087F, -0.004F, 1.696F}, 0.018F)});
    }
}

/// Paints a shape on the face's right half, and its mirror image on the left.
void paintPair(Modeller& model, Color color, std::vector<Vec2> outline) {
    model.decal(outline, Modeller::Facing::Front, color);
    for (Vec2& point : outline) {
        point.x = -point.x;
    }
    model.decal(outline, Modeller::Facing::Front, color);
}

void paintEyes(Modeller& model, const Face& face) {
    constexpr float z = eyeHeight;
    if (face.eyewear == Eyewear::Shades) {
        paintPair(model, faceInk,
                  {{0.046F, z + 0.018F},
                   {0, z + 0.018F},
                   {0, z + 0.008F},
                   {0.018F, z - 0.016F},
                   {0.046F, z - 0.02F},
                   {0.062F, z - 0.01F},
                   {0.066F, z + 0.018F}});
        return;
    }
    if (face.eyewear == Eyewear::Paint) {
        paintPair(model, faceInk,
                  {{0.04F, z}, {0.012F, z}, {0.04F, z + 0.03F}, {0.061F, z}, {0.04F, z - 0.045F}, {0.012F, z}});
    } else {
        paintPair(model, mix(face.hairColor, faceInk, 0.4F),
                  {{0.013F, z + 0.009F}, {0.058F, z + 0.017F}, {0.054F, z + 0.028F}, {0.013F, z + 0.021F}});
    }
    paintPair(model, eyeWhite,
              {{0.019F, z - 0.002F}, {0.038F, z - 0.008F}, {0.053F, z}, {0.05F, z + 0.007F}, {0.024F, z + 0.005F}});
    paintPair(model, faceInk, {{0.029F, z - 0.005F}, {0.041F, z - 0.005F}, {0.042F, z + 0.007F}, {0.028F, z + 0.006F}});
}

void paintMouth(Modeller& model, const Face& face) {
    constexpr float z = 1.607F;
    if (face.beard == Beard::Moustache || face.beard == Beard::Goatee) {
        paintPair(model, face.hairColor,
                  {{0.026F, z + 0.007F}, {0, z + 0.01F}, {0, z + 0.025F}, {0.03F, z + 0.021F}, {0.038F, z - 0.008F}});
    }
    if (face.beard == Beard::Goatee) {
        paintPair(model, face.hairColor,
                  {{0, z - 0.022F}, {0, z - 0.014F}, {0.026F, z - 0.022F}, {0.018F, z - 0.05F}, {0, z - 0.053F}});
    }
    const Color lips = face.eyewear == Eyewear::Paint ? faceInk : mix(face.skin, {70, 24, 24}, 0.6F);
    paintPair(model, lips, {{0, z + 0.004F}, {0.026F, z}, {0.022F, z - 0.004F}, {0, z - 0.005F}});
}

} // namespace

void modelHead(Modeller& model, const Outfit& outfit) {
    modelNeck(model, outfit);
    modelSkull(model, outfit);
    if (model.detailed()) {
        paintEyes(model, outfit.face);
        paintMouth(model, outfit.face);
        modelNoseAndEars(model, outfit.face);
    }
}

} // namespace stillwell::content::modelling
