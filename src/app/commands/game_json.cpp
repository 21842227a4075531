#include "app/commands/game_json.h"

#include <nlohmann/json.hpp>

namespace stillwell::app {
namespace {

/// Five decimals, which spares readers a float's noise: 1.629 and not 1.6289999485015869.
double rounded(float value) {
    return std::round(static_cast<double>(value) * 1e5) / 1e5 + 0.0;
}

Json pointJson(Vec3 point) {
    return {rounded(point.x), rounded(point.y), rounded(point.z)};
}

bool isInSight(const Rect& rect) {
    return rect.height > 0 && rect.right() > 0 && rect.bottom() > 0 && rect.x < logicalScreen.width &&
           rect.y < logicalScreen.height;
}

Json humanJson(const sim::Human& human) {
    constexpr std::array roles{"player", "ai", "target"};
    return {{"handle", static_cast<std::uint32_t>(human.handle)},
            {"role", roles[static_cast<std::size_t>(human.role)]},
            {"position", pointJson(human.position)},
            {"heading", rounded(toDegrees(human.heading))},
            {"speed", rounded(human.speed())},
            {"health", human.health}};
}

} // namespace

Json screenJson(std::string_view mode, const DrawList& list) {
    constexpr std::array kinds{"text", "sprite", "quad"};
    Json items = Json::array();
    for (const DrawItem& item : list.items()) {
        if (!isInSight(item.rect)) {
            continue;
        }
        items.push_back(
            {{"part", item.part},
             {"kind", kinds[static_cast<std::size_t>(item.kind)]},
             {"rect",
              {rounded(item.rect.x), rounded(item.rect.y), rounded(item.rect.width), rounded(item.rect.height)}},
             {"color", {item.color.r, item.color.g, item.color.b, item.color.a}},
             {"text", list.textOf(item)}});
    }
    return {{"mode", mode}, {"items", std::move(items)}};
}

Json worldJson(const game::Game& game, const sim::CameraView& camera) {
    Json humans = Json::array();
    for (int port = 0; port < portCount; ++port) {
        if (const sim::Human* player = game.world.playerHuman(port)) {
            humans.push_back(humanJson(*player));
        }
    }
    for (const sim::Human& human : game.world.humans) {
        if (!human.isPlayer()) {
            humans.push_back(humanJson(human));
        }
    }
    return {{"step", game.stepCount},
            {"humans", std::move(humans)},
            {"camera", {{"eye", pointJson(camera.eye)}, {"target", pointJson(camera.target)}}}};
}

} // namespace stillwell::app
