#include "contact_sheet/studio.h"

#include "content/builtin/layout/layout.h"

#include <cmath>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_easy_font.h>
#pragma GCC diagnostic pop

namespace stillwell::tools {

namespace {

constexpr std::string_view studioLayout = R"(
texture floor light_grid.png
sky colour=0.7,0.73,0.78 zenith=0.7,0.73,0.78
sun direction=-0.6,-0.5,-0.62 colour=0.62,0.6,0.55
ambient sky=0.52,0.54,0.6 ground=0.32,0.3,0.28
fog start=15 end=26
box at=0,0,-1 size=50,50,1
)";

} // namespace

Studio::Studio(render::Surface& surface, std::shared_ptr<const AnimationSet> animations)
    : renderer_(surface, render::Quality::Fine),
      scene_{.level = content::parseLayout(studioLayout).value(), .animations = std::move(animations)} {}

Result<Image> Studio::photograph(const Shot& shot, std::vector<viewer::SceneFigure> figures) {
    constexpr float distance = 12;
    constexpr float rise = 0.18F;
    const Vec3 toEye{std::sin(toRadians(shot.angle)), -std::cos(toRadians(shot.angle)), rise};
    const float aspect = std::min(static_cast<float>(shot.size.x) / static_cast<float>(shot.size.y), 4.0F / 3);
    scene_.views = {{.eye = shot.target + toEye * distance,
                     .target = shot.target,
                     .fieldOfView = toDegrees(2 * std::atan(shot.height * aspect / 2 / distance))}};
    scene_.figures = std::move(figures);
    return renderer_.beginFrame(shot.size).map([this] {
        renderer_.drawScene(scene_);
        return renderer_.readFrame();
    });
}

void paste(Image& sheet, const Image& picture, int left, int top) {
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            sheet.at(left + x, top + y) = picture.at(x, y);
        }
    }
}

void label(Image& sheet, std::string text, int left, int top) {
    struct Corner {
        float x, y, z;
        Color color;
    };
    // The font has only the printable part of ASCII.
    std::erase_if(text, [](char letter) { return letter < ' ' || letter > '~'; });
    std::vector<std::array<Corner, 4>> strokes(1024);
    strokes.resize(
        stb_easy_font_print(left, top, text.data(), nullptr, strokes.data(), strokes.size() * sizeof(strokes[0])));
    for (const std::array<Corner, 4>& stroke : strokes) {
        for (int y = stroke[0].y; y < std::min<int>(stroke[2].y, sheet.height); ++y) {
            for (int x = stroke[0].x; x < std::min<int>(stroke[2].x, sheet.width); ++x) {
                sheet.at(x, y) = black;
            }
        }
    }
}

} // namespace stillwell::tools
