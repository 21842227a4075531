#include "support/disc/levels.h"

#include <cmath>

namespace stillwell::test {
namespace {

constexpr float sampleGround = 0.3F;
constexpr Vec3 east{1, 0, 0};
constexpr Vec3 north{0, 1, 0};
constexpr Vec3 skyward{0, 0, 1};

template <typename Paint>
TestTexture painted(std::string name, int side, Paint paint) {
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.at(x, y) = paint(x, y);
        }
    }
    return {std::move(name), std::move(image)};
}

float grainAt(int x, int y) {
    return 0.86F + 0.02F * static_cast<float>(crcOf(std::to_string(x * 1000 + y)) % 8);
}

Color paintBrick(int x, int y) {
    const int along = x + (y / 8 % 2) * 8;
    return y % 8 == 0 || along % 16 == 0 ? Color{190, 180, 165}
                                         : Color{205, 105, 75}.brightened(grainAt(along / 16 % 4, y / 8));
}

Color paintWindows(int x, int y) {
    const bool pane = x >= 20 && x < 44 && y >= 12 && y < 48;
    return !pane ? paintBrick(x, y) : x == 32 || y == 30 ? Color{40, 30, 30} : Color{255, 235, 150};
}

/// An arrow that points to the right, with a tick on its tail that points up: a mirror or a turn would show.
Color paintArrow(int x, int y) {
    const bool shaft = x > 6 && x < 40 && std::abs(y - 36) < 5;
    const bool head = x >= 40 && std::abs(y - 36) < 58 - x;
    const bool tick = x > 6 && x < 15 && y > 10 && y < 36;
    return Color{90, 255, 220}.withAlpha(shaft || head || tick ? 255 : 0);
}

Color paintStain(int x, int y) {
    return Color{20, 24, 16}.withAlpha(Color::channel(static_cast<float>(y) * 3.4F * grainAt(x, 0) - 30));
}

/// Solid scenery with its collision, and the detail that is laid over it.
class SampleBlock {
public:
    SampleBlock(Vec3 middle, TestLevelFile& level) : middle_(middle), level_(level) {}

    /// In tiles, lit by a lamp over the block's middle.
    void addSurface(const std::string& texture, Vec3 corner, Vec3 across, Vec3 up, std::uint8_t material,
                    const std::string& secondTexture = {}) {
        constexpr float tile = 3;
        const glm::ivec2 tiles = glm::ceil(Vec2(glm::length(across), glm::length(up)) / tile);
        const Vec3 right = across / static_cast<float>(tiles.x);
        const Vec3 above = up / static_cast<float>(tiles.y);
        TestMesh mesh{texture, {}, secondTexture};
        for (int index = 0; index < tiles.x * tiles.y; ++index) {
            const Vec2 place(glm::ivec2(index % tiles.x, index / tiles.x));
            std::vector<TestVertex> strip = quadStrip(corner + right * place.x + above * place.y, right, above);
            for (TestVertex& vertex : strip) {
                const float lit = 1 - glm::distance(vertex.position, Vec3{-2, -6, 3}) / 14;
                vertex.prelight = Color{128, 108, 70}.brightened(lit);
            }
            mesh.append(storedStrip(strip));
        }
        solid.geometry.meshes.push_back(std::move(mesh));
        addCollision(corner, across, up, 0, material);
    }

    void addDetail(const std::string& texture, Vec3 corner, Vec3 across, Vec3 up, Vec2 repeats = {1, 1}) {
        detail.geometry.meshes.push_back({texture, storedStrip(quadStrip(corner, across, up, repeats, {70, 70, 70}))});
    }

    void addCollision(Vec3 corner, Vec3 across, Vec3 up, std::uint16_t flags, std::uint8_t material) {
        corner += middle_;
        level_.triangles.push_back({{corner, corner + across, corner + up}, flags, material});
        level_.triangles.push_back({{corner + across, corner + across + up, corner + up}, flags, material});
    }

    /// Walls that face inward, round a floor.
    void enclose(Vec2 half, float height) {
        addSurface("road_000", {-half, 0}, east * (2 * half.x), north * (2 * half.y), 6);
        const std::array<Vec3, 4> corners{{{-half.x, half.y, 0}, {half, 0}, {half.x, -half.y, 0}, {-half, 0}}};
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const Vec3 along = corners[(side + 1) % 4] - corners[side];
            addSurface("brick_000", corners[side], along, skyward * 3.0F, 116, "stain_000");
            if (side % 2 == 1) {
                addSurface("windows_001", corners[side] + skyward * 3.0F, along, skyward * (height - 3), 116);
            }
        }
    }

private:
    Vec3 middle_;
    TestLevelFile& level_;

public:
    TestPiece solid{inRenderWareAxes(middle_), {.twoUvSets = true}};
    TestPiece detail{inRenderWareAxes(middle_)};
};

/// The four upright sides of a box, seen from outside, and its lid.
TestMesh boxMesh(Vec3 base, Vec3 size, Vec2 repeats = {1, 1}, Color prelight = black) {
    TestMesh mesh;
    const Vec3 low = base - Vec3{size.x, size.y, 0} / 2.0F;
    Vec3 corner = low;
    for (const Vec3 side : {east * size.x, north * size.y, -east * size.x, -north * size.y}) {
        mesh.append(quadStrip(corner, side, skyward * size.z, repeats, prelight));
        corner += side;
    }
    mesh.append(quadStrip(low + skyward * size.z, east * size.x, north * size.y, {1, 0.01F}, prelight));
    return mesh;
}

std::array<TestModel, 3> sampleHorizon() {
    TestMesh towers;
    for (int tower = 0; tower < 12; ++tower) {
        const Vec3 base{-20 + 18 * tower, -70 - 9 * (tower % 3), 0};
        towers.append(storedStrip(boxMesh(base, {13, 13, 22 + 7 * (tower * 5 % 4)}, {2, 4}, {60, 60, 60}).strip));
    }
    const auto tower = [](int x, int y) {
        return x % 8 > 4 && y % 8 > 4 && grainAt(x / 8, y / 8) > 0.93F ? Color{255, 220, 130} : Color{26, 26, 40};
    };
    const auto dusk = [](int /*x*/, int y) { return mix({20, 26, 70}, {240, 130, 90}, std::pow(y / 63.0F, 3.0F)); };
    const auto cloud = [](int x, int y) {
        const float density = std::sin(x * pi / 32) * std::sin(y * pi / 16 + std::sin(x * pi / 16));
        return Color{170, 140, 170}.withAlpha(Color::channel(std::floor(density * 16) * 8));
    };
    const TestMesh sky{"", storedStrip(boxMesh({0, 0, -0.1F}, {4, 4, 1.5F}, {1, 1}, {70, 70, 70}).strip)};
    const TestMesh clouds{"", storedStrip(quadStrip({-2, -2, 0.5F}, east * 4.0F, north * 4.0F, {4, 4}, {70, 70, 70}))};
    TestTexture skyTexture = painted("skybox_dusk", 64, dusk);
    skyTexture.clamped = true;
    return {{{painted("shadow", 32, tower), {{towers}, 1.0F / 64}},
             {skyTexture, {{sky}}},
             {painted("cloudbox", 64, cloud), {{clouds}}}}};
}

/// The map shows the street at the place that the game gives level99's: u = (x - 1.33) / 95, v = (61.55 - y) / 95.
void addSampleRadar(TestDisc& disc) {
    const TestTexture map = painted("level99", 256, [](int x, int y) {
        const Vec2 place{1.33F + x * 95.0F / 256, 61.55F - y * 95.0F / 256};
        return Color{128, 128, 128}.withAlpha(std::abs(place.x - 46) < 9 && std::abs(place.y - 30) < 18 ? 0 : 186);
    });
    const std::string rectangles = ByteWriter().junk(4).u32(1, -1).zeros(8).f32(0.001, 0.001, 0.999, 0.999).str();
    disc.addResource("level99", {{0x2A, dictionaryBytes({map})}, {0x4C, rectangles}});
}

void addSampleProps(TestDisc& disc) {
    const TestTexture planks = painted("crate", 32, [](int x, int y) {
        const bool frame = x < 3 || x > 28 || y < 3 || y > 28 || std::abs(x - y) < 2;
        return frame ? Color{140, 95, 50} : Color{215, 170, 105}.brightened(grainAt(x / 5, 0));
    });
    addObjectType(disc, "dyn_crate", {planks, {{boxMesh({}, {1.2F, 0.8F, 0.9F})}, 1.0F / 16384}});
    disc.entry("level99_objs.txt") =
        "3\r\n"
        "{dyn_crate {48.5,27.0,0.3}, {0.0,0.0,0.0,1.0}, -1, 0, 0, 4294967295, nil )\r\n"
        "{part_steam {44.0,28.0,0.3}, {0.0,0.0,0.0,1.0}, -1, 0, 0, 4294967295, nil )\r\n"
        "{dyn_crate {40.0,24.0,0.3}, {0.0,0.0,0.382683,0.92388}, -1, 26, 2, 4286611711, nil )\r\n";
}

} // namespace

void addSampleLevels(TestDisc& disc, const std::string& captions) {
    TestLevelFile level{.horizon = sampleHorizon(), .occluders = 2, .captions = captions};
    SampleBlock yard({-284, 124, sampleGround}, level);
    yard.enclose({12, 12}, 6);
    yard.addDetail("arrow_000", {-1.5F, 12, 0.2F}, east * 3.0F, skyward * 2.5F);

    SampleBlock street({46, 30, sampleGround}, level);
    street.enclose({9, 18}, 9);
    street.addDetail("arrow_000", {-9, -9, 0.2F}, north * 3.0F, skyward * 2.5F);
    street.addDetail("fence_000", {-9, -10, 0}, east * 12.0F, skyward * 2.4F, {24, 5});
    street.addDetail("fence_000", {3, -10, 0}, east * -12.0F, skyward * 2.4F, {24, 5});
    street.addCollision({-9, -10, 0}, east * 12.0F, skyward * 2.4F, surface::twoSided, material::chainLink);
    level.areas = {
        {{{{38, 13}, {54, 13}, {54, 47}, {38, 47}}, {{47.7F, 26.4F}, {47.7F, 27.6F}, {49.3F, 27.6F}, {49.3F, 26.4F}}},
         {{{44, 32, sampleGround}, {{1, 1}}},
          {{44, 22, sampleGround}, {{0, 1}, {2, 8}, {3, 1}}},
          {{44, 17, sampleGround}, {{1, 0x80}}},
          {{52, 22, sampleGround}, {{1, 1}}}}}};
    addLevelFile(disc, "level99", level);

    const auto road = [](int x, int y) {
        return Color{150, 150, 160}.brightened(x == 0 || y == 0 ? 0.6F : grainAt(x, y));
    };
    const auto wire = [](int x, int y) {
        return Color{220, 225, 235}.withAlpha((x + y) % 16 < 2 || (x + 32 - y) % 16 < 2 ? 255 : 0);
    };
    const TestTexture windows = painted("windows_001", 64, paintWindows);
    const TestWorld solid{
        {painted("road_000", 64, road), painted("brick_000", 64, paintBrick), painted("stain_000", 64, paintStain)},
        {{{windows}, {street.solid, yard.solid}}}};
    const TestWorld detail{{painted("arrow_000", 64, paintArrow), painted("fence_000", 32, wire)},
                           {{{}, {yard.detail}}, {{}, {street.detail}}}};
    for (const std::string name : {"level99", "level70"}) {
        addWorld(disc, name + "s", solid);
        addWorld(disc, name + "d", detail);
    }
    addSampleRadar(disc);
    addSampleProps(disc);
}

} // namespace stillwell::test
