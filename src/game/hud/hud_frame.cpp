#include "game/hud/hud_frame.h"

#include "assets/radar_map.h"
#include "game/hud/prompts.h"
#include "sim/entities.h"

namespace stillwell::game {
namespace {

std::optional<ui::StickGameView> stickGameView(const sim::World& world, int port) {
    const auto meter = sim::stickGameMeter(world, port);
    if (!meter) {
        return std::nullopt;
    }
    return ui::StickGameView{.kind = static_cast<ui::StickGameView::Kind>(meter->kind),
                             .progress = meter->progress,
                             .failure = meter->failure,
                             .stages = meter->stages,
                             .stick = meter->stick,
                             .mark = meter->mark,
                             .tolerance = meter->tolerance,
                             .onMark = meter->onMark,
                             .nextButton = meter->nextButton};
}

ui::HudPlayer hudPlayerOf(const Game& game, const sim::Human& human) {
    const sim::Player& player = game.world.players[human.port];
    const CharacterType& type = game.world.typeOf(human);
    const sim::CameraView view = game.world.players[game.level.run.viewsMerged ? 0 : human.port].view();
    const RumbleCharacter* named = game.catalogue.rumbleCharacter(type.id);
    // A disc's type is called after its model, as in "warr_re_cv", which is no name to show.
    const bool isModelName = type.name == type.figure && type.name.find('_') != std::string::npos;
    const std::string& name = isModelName && !human.name.empty() ? human.name : type.name;
    return {.name = named != nullptr ? named->name : name,
            .position = human.position,
            .facing = human.facing,
            .speed = human.speed(),
            .eye = view.eye,
            .lookAt = view.target,
            .fieldOfView = view.fieldOfView,
            .cameraFixed = player.fixedView || !player.cameraTurning,
            .health = healthShare(human),
            .power = powerShare(game.world, human),
            .fighting = human.inStance(),
            .rage = player.rage.meter.value,
            .mostRage = type.rage,
            .raging = player.rage.raging,
            .score = game.statistics.score(human.port),
            .money = human.money,
            .items = {player.flash, player.spray},
            .prompt = promptText(game, human.port),
            .stickGame = stickGameView(game.world, human.port)};
}

void overrideValues(const HudHooks& hooks, ui::HudPlayer& player) {
    const auto [rage, score, money, flash, spray, handcuffs, keys] = hooks.shownValues;
    player.rage = rage < 0 ? player.rage : player.mostRage * std::min(rage, 100) / 100;
    player.score = score < 0 ? player.score : score;
    player.money = money < 0 ? player.money : money;
    std::ranges::transform(std::array{flash, spray, handcuffs, keys}, player.items, player.items.begin(),
                           [](int shown, int own) { return shown < 0 ? own : shown; });
}

float hudShare(int part, int whole) {
    return std::clamp(static_cast<float>(part) / static_cast<float>(std::max(whole, 1)), 0.0F, 1.0F);
}

} // namespace

ui::HudFrame readHudFrame(const Game& game) {
    ui::HudFrame frame{.now = game.now()};
    for (int port = 0; port < portCount; ++port) {
        if (const sim::Human* human = game.world.playerHuman(port)) {
            frame.players[port] = hudPlayerOf(game, *human);
        }
    }
    if (frame.players[0]) {
        overrideValues(game.script.hud, *frame.players[0]);
    }
    const bool twoPlayers = frame.players[0] && frame.players[1];
    frame.layout = {.twoPlayers = twoPlayers,
                    .splitScreen = twoPlayers && !game.level.run.viewsMerged,
                    .armies = game.level.isArmies(),
                    .rumble = game.level.isRumble()};
    return frame;
}

void drawHud(const Game& game, ui::Canvas& canvas) {
    ui::HudFrame frame = readHudFrame(game);
    frame.map = game.hud.shown ? radarMapOf(*game.level.asset) : nullptr;
    if (game.hud.arrow.object) {
        frame.arrowTarget = sim::positionOf(game.world, sim::Handle{*game.hud.arrow.object});
    }
    frame.covered = !game.modes.topIs<GameplayMode>() || game.level.run.rumbleIntro.has_value();
    frame.drawsLetterbox = game.world.tunables.cutsceneLetterbox;
    game.hud.draw(canvas, frame);
}

float healthShare(const sim::Human& human) {
    return hudShare(human.health, human.maxHealth);
}

float powerShare(const sim::World& world, const sim::Human& human) {
    return hudShare(human.power.value, world.typeOf(human).power);
}

} // namespace stillwell::game
