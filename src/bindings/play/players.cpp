#include "bindings/play/play_bindings.h"
#include "game/script/watchers.h"
#include "sim/humans.h"

namespace stillwell::bindings {
namespace {

template <auto Function>
struct OnPlayer;

/// Refuses a human whom no pad controls.
template <typename... Params, void (*Function)(Game&, Human&, sim::Player&, Params...)>
struct OnPlayer<Function> {
    static Result<> call(Game& game, Human& human, Params... params) {
        if (!human.isPlayer()) {
            return staleHandle(human.handle, "player");
        }
        Function(game, human, game.world.players[human.port], params...);
        return {};
    }
};

template <auto Function>
constexpr auto onPlayer = on<&OnPlayer<Function>::call>;

void setRageShare(Game& game, Human& human, sim::Player& player, float share) {
    player.rage.meter = {static_cast<int>(within(share, 0, 1) * static_cast<float>(game.world.typeOf(human).rage))};
    player.rage.holdSteps = sim::stepsIn(game.world.tunables.rageHold);
}

void fillRage(Game& game, Human& human, sim::Player& player) {
    setRageShare(game, human, player, 1);
}

void lockRage(Game& /*game*/, Human& /*human*/, sim::Player& player, bool locked) {
    player.rage.locked = locked;
}

void setRaging(Game& game, Human& human, sim::Player& player, bool raging) {
    if (std::exchange(player.rage.raging, raging) != raging) {
        game.world.report(raging ? sim::EventKind::RageBegan : sim::EventKind::RageEnded, human);
    }
}

Result<> setRageHandlers(Game& game, std::string_view began, std::string_view ended, std::string_view full,
                         std::uint32_t /*drainPeriod*/, std::uint32_t hold) {
    game.script.play.onRageBegan = began;
    game.script.play.onRageEnded = ended;
    game.script.play.onRageFull = full;
    return hold == 0 ? Result<>{} : sim::setTunable(game.world.tunables, "Combat/Rage hold", hold);
}

void enableCommand(Game& /*game*/, Human& /*human*/, sim::Player& player, std::int32_t command, std::int32_t enabled) {
    constexpr int lastCommand = 57;
    const std::uint64_t bit = command >= 1 && command <= lastCommand ? std::uint64_t{1} << command : 0;
    player.barredCommands = enabled != 0 ? player.barredCommands & ~bit : player.barredCommands | bit;
}

void enableCommands(Game& /*game*/, Human& /*human*/, sim::Player& player, std::int32_t enabled) {
    player.barredCommands = enabled != 0 ? 0 : ~std::uint64_t{0};
}

Human* firstAiInAction(Game& game, sim::GangId gang) {
    game.charge(game.world.humans.size());
    const auto found = std::ranges::find_if(game.world.humans, [&](const Human& human) {
        return human.gang == gang && human.role == sim::Role::Ai && human.inAction();
    });
    return found != game.world.humans.end() ? &*found : nullptr;
}

Handle switchPlayer(Game& game, Human& human) {
    Human* successor = human.isPlayer() ? firstAiInAction(game, human.gang) : nullptr;
    if (successor == nullptr) {
        return Handle::None;
    }
    sim::handOver(game.world, human.port, *successor);
    return successor->handle;
}

Result<> swapControl(Game& game, Human& human, Handle to) {
    auto* successor = game.world.find<Human>(to);
    if (!human.isPlayer() || successor == nullptr || successor->role != sim::Role::Ai) {
        return fail("it needs a player and then an AI human");
    }
    sim::handOver(game.world, human.port, *successor);
    return {};
}

bool makeWarChief(Game& game, Human& human) {
    if (human.role == sim::Role::Ai) {
        sim::handOver(game.world, 0, human);
    }
    game.world.gangs[human.gang].leader = human.handle;
    return human.isPlayer();
}

bool changePlayersGang(Game& game, Crew crew, bool /*stamp*/) {
    for (int port = 0; port < portCount; ++port) {
        const Human* player = game.world.playerHuman(port);
        const bool moves = player != nullptr ? player->gang != crew.id : port == 0;
        if (Human* successor = moves ? firstAiInAction(game, crew.id) : nullptr) {
            sim::handOver(game.world, port, *successor);
        }
    }
    return true;
}

bool isWarCommand(const Game& game, std::int32_t command) {
    return command >= 0 && command < std::ssize(game.hud.players[0].warCommands.refused);
}

void enableWarCommand(Game& game, Human& human, sim::Player& /*player*/, std::int32_t command, bool enabled) {
    if (isWarCommand(game, command)) {
        game.hud.players[human.port].warCommands.refused[command] = !enabled;
    }
}

void enableWarCommands(Game& game, bool enabled) {
    for (auto& player : game.hud.players) {
        player.warCommands.refused.fill(!enabled);
    }
}

void issueWarCommand(Game& game, Human& human, sim::Player& /*player*/, std::int32_t command, bool /*forced*/) {
    game.charge(game.world.humans.size());
    if (isWarCommand(game, command) && !game.hud.players[human.port].warCommands.refused[command]) {
        game::giveWarCommand(game, human, static_cast<sim::Order>(command));
    }
}

Result<> issueFirstPlayersWarCommand(Game& game, std::int32_t command, bool forced) {
    return onPlayer<issueWarCommand>(game, game.world.players[0].human, command, forced);
}

void setMugCallback(Game& game, Human& human, std::string_view callback) {
    game.script.play.onMugging[human.handle] = callback;
}

} // namespace

void bindPlayers(BindingTable& table) {
    using game::PlayHooks;
    table.bind("HuSetRageFrac", onPlayer<setRageShare>);
    table.bind("HuSetFullRage", onPlayer<fillRage>);
    table.bind("HuSetLockedRage", onPlayer<lockRage>);
    table.bind("HuSetRageMode", onPlayer<setRaging>);
    table.bind("CfgRageHandlers", &setRageHandlers);
    table.bind("EnableCommand", onPlayer<enableCommand>);
    table.bind("EnableCommands", onPlayer<enableCommands>);
    table.bind("PadSetHandlerEx", &setHook<&PlayHooks::onCommand>);
    table.bind("HuSwitchPlayer", on<switchPlayer>);
    table.bind("SwapPlayerControl", on<swapControl>);
    table.bind("HuSetWarChief", on<makeWarChief>);
    table.bind("HuChangePlayerGang", on<changePlayersGang>);
    table.bind("WCEnableCommand", onPlayer<enableWarCommand>);
    table.bind("WCEnableAllCommands", &enableWarCommands);
    table.bind("WCIssueCommand", onPlayer<issueWarCommand>);
    table.bind("IssueWarriorCommand", &issueFirstPlayersWarCommand);
    table.bind("WCSetCallback", &setHook<&PlayHooks::onWarCommand>);
    table.bind("SetMultiplayerCallback", &setHook<&PlayHooks::onJoin>);
    table.bind("SetArmiesMultiplayerCallback", &setHook<&PlayHooks::onArmiesJoin>);
    table.bind("HuSetMugCallback", on<setMugCallback>);
    table.bind("CfgTagStartCallback", &setHook<&PlayHooks::onTagBegan>);
    table.bind("CfgSetSteroTheftHandler", &setHook<&PlayHooks::onStereoStolen>);
}

} // namespace stillwell::bindings
