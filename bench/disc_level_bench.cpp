// A level as large as the disc's largest: 10,000 collision triangles, 100,000 drawn ones and 500 textures.
#include "assets/level_scenery.h"
#include "content/library.h"
#include "output/render/renderer.h"
#include "sim/start.h"
#include "support/disc/levels.h"
#include "support/program.h"

#include <benchmark/benchmark.h>

namespace stillwell {
namespace {

constexpr int largePieces = 100;
constexpr int meshesInPiece = 25;
constexpr int quadsInMesh = 20;
constexpr int largeTextures = 500;

Vec3 originOfPiece(int piece) {
    return Vec3(glm::ivec3(piece % 10, piece / 10, 0)) * 25.0F;
}

test::TestPiece largePiece(int piece) {
    test::TestPiece made{test::inRenderWareAxes(originOfPiece(piece)), {.twoUvSets = true}};
    for (int row = 0; row < meshesInPiece; ++row) {
        test::TestMesh mesh{std::to_string((piece * meshesInPiece + row) % largeTextures)};
        for (int column = 0; column < quadsInMesh; ++column) {
            mesh.append(test::storedStrip(test::quadStrip(Vec3(column * 1.25F, row, 0), {1.25F, 0, 0}, {0, 1, 0})));
        }
        made.geometry.meshes.push_back(std::move(mesh));
    }
    return made;
}

test::TestDisc largeLevelDisc() {
    test::TestWorld world{.parts = std::vector<test::TestPart>(largePieces / 4)};
    for (int index = 0; index < largeTextures; ++index) {
        const int side = 64 << (index % 10 == 0 ? 2 : index % 2);
        const Color color{Color::channel(index % 256), 90, Color::channel(0.5F * index)};
        world.textures.push_back(
            {std::to_string(index), test::checkerImage(side, side, 8, color, white), index % 3 == 0 ? 4 : 8});
    }
    test::TestLevelFile level;
    for (int piece = 0; piece < largePieces; ++piece) {
        world.parts[piece / 4].pieces.push_back(largePiece(piece));
        for (int tile = 0; tile < 50; ++tile) {
            const Vec3 corner = originOfPiece(piece) + Vec3(glm::ivec3(tile % 10, tile / 10, 0)) * Vec3{2.5F, 5, 0};
            const Vec3 opposite = corner + Vec3{2.5F, 5, 0};
            level.triangles.push_back({{corner, {opposite.x, corner.y, 0}, opposite}});
            level.triangles.push_back({{corner, opposite, {corner.x, opposite.y, 0}}});
        }
    }
    test::TestDisc disc;
    test::addWorld(disc, "level7s", world);
    test::addLevelFile(disc, "level7", level);
    return disc;
}

content::Library libraryOfLargeLevel() {
    static const test::ScratchFolder folder;
    static const std::filesystem::path image = largeLevelDisc().writeImage(folder.path() / "large.iso");
    content::Library library;
    library.useDisc(content::disc::Disc::open(image).value());
    return library;
}

/// From the image to a world that can be stepped, and to scenery that can be handed to OpenGL.
void openDiscLevel(benchmark::State& state) {
    libraryOfLargeLevel();
    for ([[maybe_unused]] auto iteration : state) {
        const content::Library library = libraryOfLargeLevel();
        const auto level = library.level("level7").value();
        benchmark::DoNotOptimize(sim::makeWorld(*level, library.animations(), library.characterTypes(), {}).value());
        state.counters["collision"] = static_cast<double>(level->triangles.size());
        state.counters["drawn"] = static_cast<double>(level->makeScenery().world.indices.size()) / 3;
    }
}
BENCHMARK(openDiscLevel)->Unit(benchmark::kMillisecond);

/// From the image to a finished frame, with every texture loaded into the driver.
void drawDiscLevelFirstFrame(benchmark::State& state) {
    libraryOfLargeLevel();
    const auto surface = render::Surface::openOffscreen().value();
    render::Renderer renderer(*surface);
    for ([[maybe_unused]] auto iteration : state) {
        const content::Library library = libraryOfLargeLevel();
        if (const auto begun = renderer.beginFrame({960, 720}); !begun) {
            return state.SkipWithError(begun.error().message.c_str());
        }
        renderer.drawScene(
            {.level = library.level("level7").value(), .views = {{.eye = {0, 0, 3}, .target = {9, 9, 0}}}});
        renderer.finish();
        state.counters["calls"] = renderer.drawCalls();
    }
}
BENCHMARK(drawDiscLevelFirstFrame)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();

} // namespace
} // namespace stillwell
