#include "content/builtin/layout/site.h"

#include <algorithm>

namespace stillwell::content {
namespace {

/// Reads the arguments that every shape has, and calls `draw(sketch, paint)` for each copy.
template <typename Draw>
void placeShape(Statement& statement, Draft& draft, const Draw& draw) {
    const auto sites = readSites(statement, draft);
    Paint paint = readPaint(statement, draft, {.picture = draft.defaultPicture});
    const auto collider = readCollider(statement);
    paint.glows = statement.yesOrNo("glow", false);
    for (const Sketch& site : sites) {
        draw(site.solid(collider), paint);
    }
}

int readSegments(Statement& statement) {
    return statement.integer("segments", {"COUNT", "24", 3, 256}, 24);
}

void readBox(Statement& statement, Draft& draft) {
    const Vec3 size = statement.vector("size", sizes);
    placeShape(statement, draft, [&](const Sketch& sketch, const Paint& paint) { sketch.box({}, size, paint); });
}

float readRampLength(Statement& statement, float height) {
    if (statement.has("angle") == statement.has("length")) {
        refuse("ramp needs one of angle=DEGREES and length=METRES, for example angle=30");
    }
    if (statement.has("length")) {
        return statement.number("length", lengths);
    }
    const Vec2 slope = unitCircle(statement.number("angle", {"DEGREES", "30", 0.1, 89.9}));
    return height * slope.x / slope.y;
}

void readRamp(Statement& statement, Draft& draft) {
    const float width = statement.number("width", lengths);
    const float height = statement.number("height", lengths);
    const float length = readRampLength(statement, height);
    if (length > maxCoordinate) {
        refuse("this ramp is over {} m long; raise angle= or lower height=", maxCoordinate);
    }
    placeShape(statement, draft, [&](const Sketch& sketch, const Paint& paint) {
        sketch.taper({}, {width, length, height}, {width, 0}, paint, {0, length / 2});
    });
}

/// Only the outer faces are made: a tall face hidden inside the flight would stop a walker like a wall.
void drawStairs(const Sketch& sketch, const Paint& paint, Vec3 step, int steps) {
    const float x = step.x / 2;
    const float depth = step.y * static_cast<float>(steps);
    const float end = depth / 2;
    for (int i = 0; i < steps; ++i) {
        const float front = step.y * static_cast<float>(i) - end;
        const float back = step.y * static_cast<float>(i + 1) - end;
        const float foot = step.z * static_cast<float>(i);
        const float top = step.z * static_cast<float>(i + 1);
        sketch.quad({{{-x, front, foot}, {x, front, foot}, {x, front, top}, {-x, front, top}}}, paint);
        sketch.quad({{{-x, front, top}, {x, front, top}, {x, back, top}, {-x, back, top}}}, paint);
        sketch.quad({{{x, front, 0}, {x, back, 0}, {x, back, top}, {x, front, top}}}, paint);
        sketch.quad({{{-x, back, 0}, {-x, front, 0}, {-x, front, top}, {-x, back, top}}}, paint);
        sketch.shade({0, (front + back) / 2, 0}, {step.x, step.y, top});
    }
    sketch.panel({0, end, 0}, {step.x, step.z * static_cast<float>(steps)}, paint);
    sketch.quad({{{-x, end, 0}, {x, end, 0}, {x, -end, 0}, {-x, -end, 0}}}, paint);
}

void readStairs(Statement& statement, Draft& draft) {
    constexpr Quantity stepLengths{"METRES", "0.25", 0.001, 10};
    const float width = statement.number("width", lengths);
    const int steps = statement.integer("steps", {"COUNT", "10", 1, 1000});
    const float rise = statement.number("rise", stepLengths);
    const float run = statement.number("run", stepLengths);
    placeShape(statement, draft,
               [&](const Sketch& sketch, const Paint& paint) { drawStairs(sketch, paint, {width, run, rise}, steps); });
}

void readCylinder(Statement& statement, Draft& draft) {
    const float radius = statement.number("radius", lengths);
    const float height = statement.number("height", lengths);
    const int segments = readSegments(statement);
    placeShape(statement, draft,
               [&](const Sketch& sketch, const Paint& paint) { sketch.cylinder({}, radius, height, segments, paint); });
}

void placeCapsule(Statement& statement, Draft& draft, float radius, float height) {
    const int segments = readSegments(statement);
    const int rings = std::max(segments / 4, 2);
    std::vector<Vec2> profile;
    for (const int half : {0, 1}) {
        const float middle = half == 0 ? radius : height - radius;
        for (int ring = 0; ring <= rings; ++ring) {
            const float latitude = 90.0F * static_cast<float>(ring + (half - 1) * rings) / static_cast<float>(rings);
            profile.push_back(Vec2{0, middle} + unitCircle(latitude) * radius);
        }
    }
    profile.erase(std::unique(profile.begin(), profile.end()), profile.end());
    placeShape(statement, draft,
               [&](const Sketch& sketch, const Paint& paint) { sketch.lathe({}, profile, segments, paint); });
}

void readCapsule(Statement& statement, Draft& draft) {
    const float radius = statement.number("radius", lengths);
    const float height = statement.number("height", lengths);
    if (height < 2 * radius) {
        refuse("a capsule's height includes its two round ends; make height= at least {}", 2 * radius);
    }
    placeCapsule(statement, draft, radius, height);
}

void readSphere(Statement& statement, Draft& draft) {
    const float radius = statement.number("radius", lengths);
    placeCapsule(statement, draft, radius, 2 * radius);
}

} // namespace

std::span<const StatementRule> shapeRules() {
    static constexpr std::array rules = std::to_array<StatementRule>({
        {"box", readBox},
        {"ramp", readRamp},
        {"stairs", readStairs},
        {"cylinder", readCylinder},
        {"capsule", readCapsule},
        {"sphere", readSphere},
    });
    return rules;
}

} // namespace stillwell::content
