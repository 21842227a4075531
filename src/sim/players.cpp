#include "sim/players.h"

#include "sim/camera/free_camera.h"
#include "sim/camera/script_cameras.h"
#include "sim/collision/sweep.h"
#include "sim/combat/rage.h"
#include "sim/combat/targets.h"
#include "sim/entities.h"
#include "sim/humans.h"
#include "sim/inspect.h"
#include "sim/objects/actions.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

constexpr Pad restingPad;

const Pad& padOf(const Human& human, const Pads& pads) {
    return human.traits.frozen || human.traits.brainDead ? restingPad : pads[human.port];
}

Vec2 viewDirection(const Player& player, const Human& human) {
    const Vec3 view =
        player.fixedView ? player.fixedView->target - player.fixedView->eye : player.camera.lookAt - player.camera.held;
    return unitOr(flat(view), human.facing);
}

void readPad(World& world, Player& player, Human& human, const Pad& pad) {
    const Vec2 forward = viewDirection(player, human);
    const Command command = player.commands.read(pad, world.tunables.historyHold, human.gait >= Gait::Run);
    if (human.is<Flying>()) {
        human.intent = {};
        human.velocity = flightVelocity(pad, raised(forward), rightOf(forward));
        return;
    }
    const auto allowed = [&](int id) { return !human.traits.buttonsLocked && (player.barredCommands >> id & 1) == 0; };
    const Stick stick = human.traits.rooted || human.traits.stickLocked ? Stick{} : pad.now.left;
    player.command = command;
    human.intent = {.direction = unitOr(fromFrame(stick.value(), forward), human.facing),
                    .travel = stick.travel(),
                    .command = allowed(commandIds[static_cast<std::size_t>(command)]) ? command : Command::None,
                    .sprint = pad.held(L2) && allowed(sprintCommandId),
                    .block = pad.held(R1) && allowed(blockCommandId),
                    .lockOn = pad.held(L1) && allowed(lockOnCommandId)};
    updateLock(world, human);
}

template <typename Visit>
void forEachPlayer(World& world, Visit visit) {
    for (Player& player : world.players) {
        if (auto* human = world.find<Human>(player.human)) {
            visit(player, *human);
        }
    }
}

} // namespace

void admitPlayers(World& world, const Pads& pads) {
    if (world.sandbox) {
        admitSecondPlayer(world, pads);
    }
}

void admitSecondPlayer(World& world, const Pads& pads) {
    constexpr int guestPort = 1;
    const Human* host = world.playerHuman(0);
    if (!pads[guestPort].now.connected || host == nullptr || world.playerHuman(guestPort) != nullptr) {
        return;
    }
    constexpr float apart = 1.2F; // m
    const Vec3 beside = host->position + sweepSphere(world.collision, walkingSphere(world, *host),
                                                     raised(rightOf(host->facing) * apart), {world.tunables.stepHeight})
                                             .moved;
    const bool hasGround = castRay(world.collision, Ray::down(beside + upward, 2)).has_value();
    // With no room for him, he is tried again at the next step.
    std::ignore =
        createHuman(world, {.place = {"Player2", hasGround ? beside : host->position, toDegrees(host->heading)},
                            .type = static_cast<std::uint16_t>(guestPort % world.types.size()),
                            .role = Role::Player,
                            .gang = host->gang,
                            .port = guestPort});
}

void readPads(World& world, const Pads& pads) {
    forEachPlayer(world, [&](Player& player, Human& human) { readPad(world, player, human, padOf(human, pads)); });
}

void updatePlayers(World& world, const Pads& pads) {
    forEachPlayer(world, [&](Player& player, Human& human) {
        updateRage(world, human);
        updateStickGame(world, human, padOf(human, pads));
        player.prompt = promptFor(world, human);
    });
}

void updateCameras(World& world, const Pads& pads) {
    forEachPlayer(world, [&](Player& player, const Human& human) {
        Pad pad = padOf(human, pads);
        if (!player.cameraTurning) {
            pad.now.right = {};
        }
        if (player.cameraInverted) {
            pad.now.right.y = static_cast<std::uint8_t>(255 - pad.now.right.y);
        }
        if (!player.cameraAutoAdjusts && !human.intent.lockOn) {
            // As if he had just turned it himself, which holds the swing off.
            player.camera.manualSteps = std::max(player.camera.manualSteps, 1);
        }
        updateCamera(world, player.camera, human, pad, positionOf(world, player.keptInView));
    });
    updateScriptCameras(world);
}

void returnToStart(World& world, Human& human) {
    // Both places were checked when they were set.
    std::ignore = human.isPlayer() ? teleport(world, human, world.spawn.position, world.spawn.heading)
                                   : teleport(world, human, human.home, toDegrees(human.heading));
}

} // namespace stillwell::sim
