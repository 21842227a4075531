#include "content/builtin/intro/shot.h"

#include "content/builtin/intro/plane.h"
#include "content/builtin/layout/pictures/noise.h"

#include <cmath>

namespace stillwell::content::intro {
namespace {

constexpr Color night{5, 6, 22};
constexpr Color shadow{8, 6, 17};
constexpr Color warm{255, 200, 120};
constexpr Color pink{255, 64, 150};
constexpr Color cyan{70, 225, 255};
constexpr std::array festive{pink, cyan, warm};

/// How far the camera moves, for scenery that moves at its own rate: to the right, and down from the sky.
constexpr Vec2 cameraTravel{1150, 380};

Vec2 towards(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// From 0 to 1, and the same in every frame.
float traitOf(int index, int which) {
    return cellValue(index, which, 1979);
}

void drawSky(const Plane& sky) {
    sky.shade({0, -400, frameSize.x, 400}, night, {13, 11, 42});
    sky.shade({0, 0, frameSize.x, 190}, {13, 11, 42}, {44, 20, 78});
    sky.shade({0, 190, frameSize.x, 130}, {44, 20, 78}, {116, 38, 100});
    sky.shade({0, 320, frameSize.x, shoreline - 320}, {116, 38, 100}, {222, 98, 92});
}

void drawHeavens(const Plane& sky) {
    for (int star = 0; star < 220; ++star) {
        const Vec2 place{1080 * traitOf(star, 0), 420 * traitOf(star, 1) - 190};
        const float twinkle = 0.7F + 0.3F * std::sin(sky.time * (1 + 4 * traitOf(star, 2)) + star);
        const float size = std::pow(traitOf(star, 3), 3.0F);
        sky.glow(place, 2 + 3 * size, white.faded(twinkle * (1 - eased(place.y, 60, 230))));
    }
    constexpr Vec2 moon{640, -30};
    const float risen = 1 - eased(sky.time, 4, 6);
    sky.glow(moon, 230, Color{150, 150, 255, 90}.faded(risen));
    sky.stand(sky.sprites.moon, moon + Vec2{-48, 28});
    sky.stretch(sky.sprites.cloud, {330 + 14 * sky.time, -64, 520, 96}, {70, 62, 128, 210});
    sky.stretch(sky.sprites.cloud, {-40 + 7 * sky.time, 70, 620, 90}, {104, 58, 132, 130});
}

void drawCity(const Plane& far, const Plane& near) {
    for (const float x : {330.0F, 560.0F}) {
        const Vec2 foot{x, shoreline - 30};
        const Vec2 aim = towards(-pi / 2 + 0.45F * std::sin(0.5F * far.time + x));
        far.beam(foot, foot + 620.0F * aim, 22, {190, 200, 255, 110});
    }
    far.stand(far.sprites.skyline, {0, shoreline});
    near.stand(near.sprites.tenements, {0, shoreline});
}

void drawFireworks(const Plane& sky) {
    constexpr int sparks = 70;
    for (int burst = 0; burst < std::ssize(fireworkTimes); ++burst) {
        const float age = sky.time - fireworkTimes[burst];
        const float life = age < 0 ? 0 : 1 - eased(age, 0.5F, 2);
        const Vec2 centre{590 + 320 * glm::fract(0.62F * burst + 0.9F), 50 + 50 * traitOf(burst, 5)};
        const Color color = festive[(burst + 2) % festive.size()];
        sky.glow(centre, 200, color.faded(0.5F * life / (1 + 5 * std::abs(age))));
        for (int spark = 0; spark < sparks && life > 0 && !sky.reflected; ++spark) {
            const Vec2 flight = towards(2.4F * spark) * (40 + 55 * std::sqrt(traitOf(spark, burst)));
            const auto placeAt = [&](float at) {
                return centre + flight * (1 - std::exp(-3 * at)) + Vec2{0, 11 * at * at};
            };
            sky.beam(placeAt(age), placeAt(0.45F * age - 0.02F), 2.6F, color.faded(life));
            sky.glow(placeAt(age), 3.5F, mix(color, white, 0.7F).faded(life));
        }
    }
}

void drawFunfair(const Plane& fair) {
    constexpr Vec2 hub{720, shoreline - 168};
    const float turn = 0.11F * fair.time;
    fair.glow(hub, 250, pink.faded(0.45F));
    fair.stand(fair.sprites.coaster, {210, shoreline});
    fair.spin(fair.sprites.wheel, hub, turn, white);
    for (const float side : {-62.0F, -48.0F, 48.0F, 62.0F}) {
        fair.limb(hub, {hub.x + side, shoreline - 2}, 1.8F, {30, 15, 48});
    }
    for (int car = 0; car < 16; ++car) {
        const Vec2 pin = hub + 138.0F * towards(turn + car * pi / 8);
        fair.limb(pin + Vec2{-3, 10}, pin + Vec2{3, 10}, 5.5F, {30, 15, 48});
        fair.fill(Rect::around(pin + Vec2{0, 8.5F}, {10, 4}), warm);
        fair.glow(pin, 17, festive[car % 2].faded(0.7F + 0.3F * std::sin(5 * fair.time - car * pi / 4)));
        fair.disc(pin, 2, white);
    }
    fair.glow(hub, 34, warm);
    for (int stall = 0; stall < 17; ++stall) {
        const Rect booth{420.0F + 34 * stall, shoreline - 22 - 10 * traitOf(stall, 6), 31, 40};
        fair.fill({booth.x, booth.y, booth.width, shoreline - booth.y}, {20, 10, 34});
        fair.fill({booth.x + 5, shoreline - 14, 21, 7}, warm.faded(0.4F + 0.5F * traitOf(stall, 7)));
        fair.fill({booth.x + 4, booth.y + 3, 23, 2}, festive[stall % festive.size()]);
        fair.glow({booth.centre().x, booth.y + 4}, 26, festive[stall % festive.size()].faded(0.75F));
    }
}

/// The last train comes in from the left, and stops at the end of the line.
void drawRailway(const Plane& line) {
    constexpr int spans = 11;
    constexpr float rails = shoreline - 84;
    const float toGo = std::max(11.5F - line.time, 0.0F) / 8.5F;
    const float nose = 1290 - 1330 * toGo * (0.55F + 0.45F * toGo) * eased(toGo, -0.1F, 0.1F);
    line.beam({nose - 6, rails - 14}, {nose + 260, rails - 8}, 26, warm.faded(eased(toGo, 0, 0.1F)));
    for (int carriage = 1; carriage <= 4; ++carriage) {
        const float jolt = 0.5F * std::min(toGo * 4, 1.0F) * std::sin(13 * line.time + 2 * carriage);
        line.stand(line.sprites.carriage, {nose - 150 * carriage, rails + jolt});
    }
    line.glow({nose - 4, rails - 14}, 22, {255, 240, 200});
    for (int span = 0; span < spans; ++span) {
        line.stand(line.sprites.viaduct, {120.0F * span, shoreline});
        line.glow({120.0F * span + 60, rails + 30}, 30, warm.faded(0.8F));
        line.disc({120.0F * span + 60, rails + 30}, 1.8F, white);
    }
    line.fill({120.0F * spans - 9, rails - 24, 3, 26}, shadow);
    line.glow({120.0F * spans - 7.5F, rails - 25}, 14, {255, 50, 40});
}

/// `stride` is 1 for a walk and 0 to stand. He faces right.
void drawWalker(const Plane& pier, Vec2 feet, float height, float phase, float stride) {
    const float unit = height / 100;
    const Vec2 hip = feet + Vec2{0, -51 + stride * (1.2F - 1.2F * std::cos(2 * phase))} * unit;
    const Vec2 neck = hip + Vec2{2 * stride, -30} * unit;
    const auto joint = [&](Vec2 from, float forward, float reach, float radius) {
        const Vec2 to = from + towards(pi / 2 - forward) * reach * unit;
        pier.limb(from, to, radius * unit, shadow);
        return to;
    };
    const auto drawSide = [&](float side) {
        const float swing = side * glm::mix(0.12F, 0.42F * std::sin(phase), stride);
        const float bend = stride * (0.1F + 0.7F * std::max(side * std::cos(phase + 0.5F), 0.0F));
        const Vec2 ankle = joint(joint(hip, swing + bend / 4, 25, 5.2F), swing - bend, 23, 3.8F);
        joint(ankle + Vec2{0, unit}, pi / 2 + (swing - bend) / 2, 7, 2.4F);
        joint(joint(neck + Vec2{0, 3 * unit}, -swing - 0.1F, 17, 3.4F), 0.35F - swing, 16, 2.7F);
    };
    drawSide(-1);
    pier.limb(hip, neck + Vec2{0, 5 * unit}, 6.8F * unit, shadow);
    pier.limb(hip - Vec2{0, 9 * unit}, neck + Vec2{0, 6 * unit}, 7.8F * unit, {128, 26, 34});
    pier.limb(neck, neck + Vec2{1, -8} * unit, 2.8F * unit, shadow);
    pier.limb(neck + Vec2{1.8F, -9} * unit, neck + Vec2{1, -12} * unit, 5.8F * unit, shadow);
    drawSide(1);
}

/// The Breakers walk out along it, and stop to look across the water.
void drawPier(const Plane& pier) {
    constexpr float deck = 512;
    constexpr float end = 400;
    // Mist, for the walkers to stand out against.
    pier.stretch(pier.sprites.glow, {end - 1100, deck - 150, 1400, 190}, {230, 110, 140, 120});
    pier.stretch(pier.sprites.cloud, {end - 620 + 6 * pier.time, deck - 120, 640, 110}, {190, 100, 150, 90});
    for (int post = 0; post < 50; ++post) {
        const float x = end - 40.0F * post;
        pier.fill({x - 4, deck - 36, 3, 36}, shadow);
        pier.fill({x - 8, deck, 7, 40}, shadow);
    }
    pier.fill({end - 2000, deck - 37, 2000, 3}, shadow);
    pier.fill({end - 2000, deck - 20, 2000, 1.5F}, shadow);
    pier.fill({end - 2000, deck, 2006, 10}, shadow);
    constexpr float pace = 62;
    for (int walker = 0; walker < 4; ++walker) {
        const float toGo = titleTime - 0.2F * (3 - walker) - pier.time;
        const float stride = eased(toGo, 0, 0.7F);
        const float left = pace * (toGo > 0.7F ? toGo - 0.35F : 0.35F * stride * std::max(toGo, 0.0F) / 0.7F);
        const float height = 92 + 14 * traitOf(walker, 9);
        drawWalker(pier, {end - 40 - 46 * walker - left, deck}, height, 1.9F * walker - left / 12, stride);
    }
}

/// The sign stutters, as neon does, before it holds.
void drawTitle(const Plane& screen) {
    const auto step = static_cast<int>(std::lround((screen.time - titleTime) * stepsPerSecond));
    const float lit = step < 0 ? 0 : step > 2 && step < 6 ? 0.3F : 1;
    const Rect sign{30, 40, 520, 200};
    screen.stretch(screen.sprites.titleGlow, sign, Color{255, 40, 70}.faded(lit));
    screen.stretch(screen.sprites.titleTubes, sign, Color{255, 244, 236}.faded(lit));
}

class Shot final : public MoviePictures {
public:
    Result<> draw(int step, const Rect& frame, DrawList& list, Wait /*wait*/) override {
        const Plane screen{list, sprites_, frame, static_cast<float>(step) / stepsPerSecond};
        const Vec2 toGo =
            cameraTravel * (1.0F - Vec2{eased(screen.time, 3, titleTime + 0.5F), eased(screen.time, 0.8F, 5)});
        const Plane ground = screen.movedBy({0, toGo.y});
        drawSky(ground);
        drawHeavens(screen.movedBy({0.06F * (toGo.x - cameraTravel.x), 0.7F * toGo.y - 60}));
        drawShore(ground, toGo.x);
        drawSea(ground, toGo.x);
        drawPier(screen.movedBy({0.5F * toGo.x, 1.3F * toGo.y}));
        drawTitle(screen);
        const float light = eased(screen.time, 0, 1.2F) - eased(screen.time, length - 1.3F, length - 0.1F);
        screen.fill({0, 0, frameSize.x, frameSize.y}, black.faded(1 - light));
        return {};
    }

private:
    /// The nearer a thing is, the faster it goes by. The city is laid out from the camera's start, the fair from its
    /// end.
    static void drawShore(const Plane& ground, float toGo) {
        const float gone = cameraTravel.x - toGo;
        drawFireworks(ground);
        drawCity(ground.movedBy({-0.3F * gone, 0}), ground.movedBy({-0.6F * gone, 0}));
        drawFunfair(ground.movedBy({0.7F * toGo, 0}));
        drawRailway(ground.movedBy({-gone, 0}));
    }

    static void drawSea(const Plane& ground, float toGo) {
        const Rect sea{0, shoreline, frameSize.x, frameSize.y - shoreline};
        ground.shade(sea, {190, 80, 92}, {24, 14, 62});
        Plane reflection = ground;
        reflection.reflected = true;
        drawShore(reflection, toGo);
        ground.shade(sea, night.faded(0.3F), night.faded(0.6F));
        for (int glint = 0; glint < 90; ++glint) {
            const float depth = sea.height * std::pow(traitOf(glint, 10), 1.6F);
            const float x =
                glm::mod(frameSize.x * traitOf(glint, 11) + toGo * (0.7F + depth / 200), frameSize.x + 80) - 40;
            const float shine = std::sin(1.5F * ground.time + glint);
            ground.stretch(ground.sprites.glow, Rect::around({x, shoreline + 4 + depth}, {30 + depth / 2, 3}),
                           Color{255, 170, 170, 120}.faded(shine));
        }
        ground.fill({0, shoreline - 1, frameSize.x, 3}, shadow);
    }

    Sprites sprites_ = paintSprites();
};

} // namespace

Result<std::unique_ptr<MoviePictures>> openShot() {
    return std::make_unique<Shot>();
}

} // namespace stillwell::content::intro
