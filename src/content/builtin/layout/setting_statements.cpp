#include "base/files.h"
#include "base/text.h"
#include "content/builtin/layout/pictures/surfaces.h"
#include "content/builtin/layout/site.h"

#include <stb_image.h>

#include <algorithm>

namespace stillwell::content {
namespace {

constexpr std::size_t maxLayoutTextures = 32;
constexpr std::size_t maxTextureBytes = std::size_t{8} << 20;
constexpr int maxTextureSide = 2048;

Picture pictureFromFile(const std::filesystem::path& path) {
    auto bytes = readFile(path, maxTextureBytes);
    if (!bytes) {
        refuse("{}", bytes.error().message);
    }
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes->data()), static_cast<int>(bytes->size()), &width,
                              &height, nullptr) == 0) {
        refuse("{} is not a picture that can be read; save it as a PNG", path.string());
    }
    if (std::max(width, height) > maxTextureSide) {
        refuse("{0} is {1} x {2} pixels; scale it down to {3} x {3} or less", path.string(), width, height,
               maxTextureSide);
    }
    return {[file = std::move(*bytes)] { return decodeImage(file).value_or(surfacePicture(Surface::Grid).paint()); },
            1};
}

void readTexture(Statement& statement, Draft& draft) {
    const std::string name = lowerCase(statement.word("NAME"));
    std::string file = statement.word("FILE");
    std::ranges::replace(file, '\\', '/');
    if (draft.blueprint.pictureNumbers.contains(declaredTextureKey(name))) {
        refuse("there is already a texture called '{}'; give this one another name", excerpt(name));
    }
    if (draft.blueprint.pictures.size() == maxLayoutTextures) {
        refuse("a layout holds at most {} textures; remove one", maxLayoutTextures);
    }

    // Layouts written for Coney name these two files of its own, and get our grids without complaint.
    Picture picture = surfacePicture(file == "dark_grid.png" ? Surface::DarkGrid : Surface::Grid);
    std::error_code unreadable;
    if (!draft.folder.empty() && std::filesystem::exists(draft.folder / file, unreadable)) {
        picture = pictureFromFile(draft.folder / file);
    } else if (file != "dark_grid.png" && file != "light_grid.png") {
        draft.level.warnings.push_back(fmt::format("{} {} the layout, so a grid is drawn instead", file,
                                                   draft.folder.empty() ? "did not come with" : "is not beside"));
    }
    picture.declared = true;
    const int number = draft.blueprint.picture(declaredTextureKey(name), std::move(picture));
    if (draft.defaultPicture == Paint::plain) {
        draft.defaultPicture = number;
    }
}

Vec3 readDirection(Statement& statement, Vec3 fallback) {
    if (!statement.has("direction")) {
        return fallback;
    }
    const Vec3 direction = statement.vector("direction", positions);
    if (glm::length(direction) < 1e-6F) {
        refuse("direction= points nowhere; for straight down, write direction=0,0,-1");
    }
    return glm::normalize(direction);
}

void readSky(Statement& statement, Draft& draft) {
    Blueprint& blueprint = draft.blueprint;
    blueprint.atmosphere.sky = statement.vector("colour", colours, blueprint.atmosphere.sky);
    if (statement.has("zenith")) {
        blueprint.sky.zenith = statement.vector("zenith", colours);
    }
    blueprint.sky.skyline = statement.yesOrNo("skyline", false);
}

void readSun(Statement& statement, Draft& draft) {
    Atmosphere& air = draft.blueprint.atmosphere;
    air.sunDirection = readDirection(statement, air.sunDirection);
    air.sunColor = statement.vector("colour", colours, air.sunColor);
}

void readAmbient(Statement& statement, Draft& draft) {
    Atmosphere& air = draft.blueprint.atmosphere;
    air.ambientSky = statement.vector("sky", colours, air.ambientSky);
    air.ambientGround = statement.vector("ground", colours, air.ambientGround);
}

void readFog(Statement& statement, Draft& draft) {
    Atmosphere& air = draft.blueprint.atmosphere;
    air.fogEnd = statement.number("end", {"METRES", "200", 1, maxCoordinate}, air.fogEnd);
    air.fogStart = statement.number("start", distances, std::min(air.fogStart, air.fogEnd / 2));
    if (air.fogStart >= air.fogEnd) {
        refuse("fog must start before it ends; make start= less than {}", air.fogEnd);
    }
}

void readOcclusion(Statement& statement, Draft& draft) {
    BakeSettings& bake = draft.blueprint.bake;
    if (statement.takeWord("off")) {
        bake.occlusionStrength = 0;
        return;
    }
    bake.occlusionRadius = statement.number("radius", {"METRES", "1", 0, 100}, bake.occlusionRadius);
    bake.occlusionStrength = statement.number("strength", shares, bake.occlusionStrength);
}

void readShadows(Statement& statement, Draft& draft) {
    const bool on = statement.takeWord("on");
    if (!on && !statement.takeWord("off")) {
        refuse("shadows needs the word on or off, for example `shadows off`");
    }
    draft.blueprint.bake.sunShadows = on;
}

void readTessellate(Statement& statement, Draft& draft) {
    draft.blueprint.bake.spacing = statement.number("edge", lengths);
}

void readWet(Statement& statement, Draft& draft) {
    draft.blueprint.atmosphere.wetGround =
        statement.number("height", {"METRES", "0", positions.low, positions.high}, 0);
}

void readLight(Statement& statement, Draft& draft) {
    constexpr Quantity glowSizes{"METRES", "1", 0, 20};
    Light light;
    light.color = statement.vector("colour", colours, light.color);
    light.range = statement.number("range", {"METRES", "8", 0.1, 50}, light.range);
    light.aim = readDirection(statement, light.aim);
    light.cone = unitCircle(statement.number("spread", {"DEGREES", "60", 1, 179}, 60)).x;
    light.halo = statement.number("halo", glowSizes, 0);
    light.glint = statement.number("glint", glowSizes, 0);
    for (const Sketch& site : readSites(statement, draft)) {
        site.light(light);
    }
}

void readView(Statement& statement, Draft& draft) {
    draft.level.views.push_back({statement.word("NAME"), statement.vector("at", positions),
                                 statement.number("yaw", angles, 0),
                                 statement.number("pitch", {"DEGREES", "-15", -90, 90}, 0)});
}

} // namespace

std::span<const StatementRule> settingRules() {
    static constexpr std::array rules = std::to_array<StatementRule>({
        {"texture", readTexture},
        {"sky", readSky},
        {"sun", readSun},
        {"ambient", readAmbient},
        {"fog", readFog},
        {"occlusion", readOcclusion},
        {"shadows", readShadows},
        {"tessellate", readTessellate},
        {"wet", readWet},
        {"light", readLight},
        {"view", readView},
    });
    return rules;
}

} // namespace stillwell::content
