#include "base/text.h"
#include "content/builtin/layout/pictures/graffiti.h"
#include "content/builtin/layout/pictures/signs.h"
#include "content/builtin/layout/props/building.h"
#include "content/builtin/layout/props/furniture.h"
#include "content/builtin/layout/props/paints.h"
#include "content/builtin/layout/props/railway.h"
#include "content/builtin/layout/site.h"

#include <fmt/format.h>

#include <algorithm>

namespace stillwell::content {
namespace {

constexpr std::size_t maxLayoutPictures = 160;
constexpr std::size_t maxLetteringBytes = 40;
constexpr Quantity boardSizes{"WIDTH,HEIGHT", "3,1", 0.1, 50};
constexpr Quantity propLengths{"METRES", "10", 0.5, 500};

std::string readLettering(Statement& statement, std::optional<std::string_view> fallback = {}) {
    std::string text = statement.text("text", fallback);
    if (text.size() > maxLetteringBytes) {
        refuse("text= is too long; use at most {} letters", maxLetteringBytes);
    }
    return text;
}

/// Paint with a picture of the layout's own, which statements with the same words, colour and shape share.
template <typename Painter>
Paint letteredPaint(const Statement& statement, Draft& draft, const std::string& text, Vec3 color, Vec2 shape,
                    Painter painter) {
    const std::string key =
        fmt::format("{} {} {} {} {} {}", statement.keyword(), color.x, color.y, color.z, shape.x / shape.y, text);
    const int picture = draft.blueprint.picture(key, {[=] { return painter(text, color, shape); }});
    if (draft.blueprint.pictures.size() > maxLayoutPictures) {
        refuse("the layout passes its limit of {} pictures here; reuse the text, colour and size of an earlier one",
               maxLayoutPictures);
    }
    return {.picture = picture};
}

void readProp(Statement& statement, Draft& draft) {
    const std::string name = lowerCase(statement.word("KIND"));
    const auto kinds = furnitureKinds();
    const auto kind = std::ranges::find(kinds, name, &Furniture::name);
    if (kind == kinds.end()) {
        std::vector<std::string_view> names;
        std::ranges::transform(kinds, std::back_inserter(names), &Furniture::name);
        refuse("there is no prop called '{}'; use one of: {}", excerpt(name), fmt::join(names, ", "));
    }
    const Vec3 color = statement.vector("colour", colours, kind->color);
    const auto collider = readCollider(statement, {kind->flags});
    for (const Sketch& site : readSites(statement, draft)) {
        kind->draw(site, color);
        if (collider) {
            site.barrier({}, kind->body, *collider);
        }
    }
}

void readBuilding(Statement& statement, Draft& draft) {
    Building building{statement.vector("size", {"WIDTH,DEPTH,HEIGHT", "12,10,14", 1, 200})};
    building.wall = readPaint(statement, draft, surfacePaint(draft.blueprint, Surface::Brick));
    building.litShare = statement.number("lit", shares, building.litShare);
    building.fireEscape = statement.yesOrNo("escape", false);
    building.sideWindows = statement.yesOrNo("sides", false);
    const auto collider = readCollider(statement);
    for (const Sketch& site : readSites(statement, draft)) {
        drawBuilding(site, building);
        if (collider) {
            site.barrier({}, building.size, *collider);
        }
    }
}

void readShop(Statement& statement, Draft& draft) {
    Shop shop{static_cast<ShopKind>(statement.choice("kind", shopKindNames, 0))};
    shop.width = statement.number("width", {"METRES", "6", 2.5, 30}, shop.width);
    shop.color = statement.vector("colour", colours, Vec3{0.6F, 0.12F, 0.1F});
    shop.awning = statement.yesOrNo("awning", false);
    if (const std::string text = readLettering(statement, ""); !text.empty()) {
        shop.sign = letteredPaint(statement, draft, text, shop.color, shopSignSize(shop.width), paintSign);
    }
    for (const Sketch& site : readSites(statement, draft)) {
        drawShop(site, shop);
    }
}

/// A thin box with the picture on both faces, so that it can lie on a wall or stand out from one.
void drawBoard(const Sketch& site, Vec2 size, const Paint& paint) {
    constexpr float thickness = 0.12F;
    site.box({}, {size.x, thickness, size.y}, blackIron);
    for (const float turn : {0.0F, 180.0F}) {
        site.moved({}, turn).panel({0, thickness / 2 + decalGap, 0}, size, paint);
    }
}

void readSign(Statement& statement, Draft& draft) {
    const Vec2 size = statement.pair("size", boardSizes);
    const Vec3 color = statement.vector("colour", colours, Vec3{0.1F, 0.35F, 0.22F});
    Paint paint = letteredPaint(statement, draft, readLettering(statement), color, size, paintSign);
    paint.glows = statement.yesOrNo("glow", false);
    for (const Sketch& site : readSites(statement, draft)) {
        drawBoard(site, size, paint);
    }
}

void readNeon(Statement& statement, Draft& draft) {
    const Vec2 size = statement.pair("size", boardSizes);
    const Vec3 color = statement.vector("colour", colours, Vec3{1, 0.15F, 0.3F});
    Paint paint = letteredPaint(statement, draft, readLettering(statement), color, size, paintNeon);
    paint.glows = true;
    paint.tint = Vec3{1.25F};
    const float longest = std::max(size.x, size.y);
    for (const Sketch& site : readSites(statement, draft)) {
        drawBoard(site, size, paint);
        // The light is inside the board, and shines out of both faces.
        site.light({.position = {0, 0, size.y / 2},
                    .color = color * 1.7F,
                    .range = std::min(6 + longest, 20.0F),
                    .halo = 0.68F * longest,
                    .haze = 0.42F,
                    .glint = 0.5F + 0.5F * size.x});
    }
}

void placeDecal(Statement& statement, Draft& draft, Vec2 size, Paint paint) {
    paint.blend = Blend::Alpha;
    paint.lightSpacing = 1.5F;
    paint.opacity = 0.88F; // The wall shows through a little.
    for (const Sketch& site : readSites(statement, draft)) {
        // Far enough out to lie over a shutter, or a train's doors.
        site.panel({0, 0.045F, 0}, size, paint);
    }
}

void readGraffiti(Statement& statement, Draft& draft) {
    const Vec2 size = statement.pair("size", boardSizes);
    const Vec3 color = statement.vector("colour", colours, Vec3{1, 0.3F, 0.5F});
    const auto spray = [](const std::string& text, Vec3 ink, Vec2 shape) {
        const auto seed =
            static_cast<std::uint32_t>(100 * (shape.x / shape.y + ink.x) + static_cast<float>(text.size()));
        return text.empty() ? paintScrawls(shape, seed) : paintGraffiti(text, ink, shape, seed);
    };
    placeDecal(statement, draft, size,
               letteredPaint(statement, draft, readLettering(statement, ""), color, size, spray));
}

void readPoster(Statement& statement, Draft& draft) {
    const Vec2 size = statement.pair("size", boardSizes, Vec2{0.8F, 1.1F});
    const Vec3 color = statement.vector("colour", colours, Vec3{0.92F, 0.8F, 0.35F});
    const auto print = [](const std::string& text, Vec3 paper, Vec2) { return paintPoster(text, paper); };
    placeDecal(statement, draft, size,
               letteredPaint(statement, draft, readLettering(statement), color, Vec2{1}, print));
}

void readMarking(Statement& statement, Draft& draft) {
    const Vec2 size = statement.pair("size", {"WIDTH,LENGTH", "0.15,3", 0.01, 500});
    const Paint paint{statement.vector("colour", colours, Vec3{0.8F}),
                      draft.blueprint.picture("worn", {paintWornPaint, 2.5F}), Blend::Alpha};
    for (const Sketch& site : readSites(statement, draft)) {
        site.mat({0, 0, decalGap / 2}, size, paint);
    }
}

void readFence(Statement& statement, Draft& draft) {
    const Vec2 size{statement.number("length", propLengths), statement.number("height", {"METRES", "2", 0.3, 20}, 2)};
    const auto collider = readCollider(statement, {.material = material::lowFence});
    for (const Sketch& site : readSites(statement, draft)) {
        drawChainLinkFence(site, size);
        if (collider) {
            site.barrier({}, {size.x, 0.1F, size.y}, *collider);
        }
    }
}

void readWire(Statement& statement, Draft& draft) {
    constexpr int pieces = 12;
    const float length = statement.number("length", propLengths);
    const float sag = statement.number("sag", distances, length / 20);
    const bool bulbs = statement.yesOrNo("bulbs", false);
    const auto hanging = [&](int piece) {
        const float along = 2.0F * static_cast<float>(piece) / pieces - 1;
        return Vec3{along * length / 2, 0, sag * (along * along - 1)};
    };
    for (const Sketch& site : readSites(statement, draft)) {
        for (int piece = 0; piece < pieces; ++piece) {
            site.beam(hanging(piece), hanging(piece + 1), 0.03F, glowing(Vec3{0.03F}));
            if (bulbs && piece > 0) {
                constexpr std::array<Vec3, 3> colors{{{1, 0.8F, 0.4F}, {1, 0.3F, 0.25F}, {0.4F, 1, 0.55F}}};
                const Vec3 color = colors[piece % colors.size()];
                site.box(hanging(piece) - Vec3{0, 0, 0.13F}, Vec3{0.1F}, glowing(color + 0.5F));
                site.light(
                    {.position = hanging(piece) - Vec3{0, 0, 0.08F}, .color = color, .range = 0.5F, .halo = 0.42F});
            }
        }
    }
}

void readTrack(Statement& statement, Draft& draft) {
    const float length = statement.number("length", propLengths);
    const float height = statement.number("height", {"METRES", "6.5", 4, 50}, 6.5F);
    const float span = statement.number("span", {"METRES", "11", 3, 100}, 11);
    const Vec3 color = statement.vector("colour", colours, Vec3{0.3F, 0.5F, 0.42F});
    for (const Sketch& site : readSites(statement, draft)) {
        drawTrack(site, length, height, span, color);
    }
}

void readTrain(Statement& statement, Draft& draft) {
    std::ranges::for_each(readSites(statement, draft), drawSubwayCar);
}

void readWheel(Statement& statement, Draft& draft) {
    const float radius = statement.number("radius", {"METRES", "20", 1, 100});
    for (const Sketch& site : readSites(statement, draft)) {
        drawFairgroundWheel(site, radius);
    }
}

} // namespace

std::span<const StatementRule> propRules() {
    static constexpr std::array rules = std::to_array<StatementRule>({
        {"prop", readProp},
        {"building", readBuilding},
        {"shop", readShop},
        {"sign", readSign},
        {"neon", readNeon},
        {"graffiti", readGraffiti},
        {"poster", readPoster},
        {"marking", readMarking},
        {"fence", readFence},
        {"wire", readWire},
        {"track", readTrack},
        {"train", readTrain},
        {"wheel", readWheel},
    });
    return rules;
}

} // namespace stillwell::content
