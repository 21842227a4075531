#include "timeline/scripted_pads.h"

#include <bit>

namespace stillwell::timeline {

void ScriptedPads::apply(const PadAction& action) {
    Port& port = ports_[action.port];
    std::visit(Overloaded{
                   [&](const SetButtons& set) {
                       port.held.set(set.buttons, set.how != SetButtons::How::Release);
                       port.tapped =
                           set.how == SetButtons::How::Tap ? port.tapped | set.buttons : port.tapped & ~set.buttons;
                   },
                   [&](const SetStick& set) {
                       (set.left ? port.held.left : port.held.right) = set.stick;
                       if (set.left) {
                           port.steer.reset();
                       }
                   },
                   [&](const SetConnected& set) { port.held.connected = set.connected; },
                   [&](const PinPressure& pin) {
                       port.pinnedPressure[std::countr_zero(static_cast<std::uint16_t>(pin.button))] = pin.pressure;
                   },
                   [&](const Steer& route) { port.steer = route; },
                   [](const ConsoleLine&) {},
               },
               action.what);
}

PadSamples ScriptedPads::sample(const sim::World& world) {
    PadSamples samples;
    for (int index = 0; index < portCount; ++index) {
        Port& port = ports_[index];
        if (port.steer) {
            steer(port, world, index);
        }
        samples[index] = port.held;
        for (std::size_t bit = 0; bit < port.pinnedPressure.size(); ++bit) {
            samples[index].pressure[bit] = port.pinnedPressure[bit].value_or(port.held.pressure[bit]);
        }
        port.held.set(std::exchange(port.tapped, 0), false);
    }
    return samples;
}

bool ScriptedPads::steering() const {
    return std::ranges::any_of(ports_, [](const Port& port) { return port.steer.has_value(); });
}

void ScriptedPads::steer(Port& port, const sim::World& world, int index) {
    constexpr float arrival = 1; // Metres.
    port.held.left = {};
    const sim::Human* player = world.playerHuman(index);
    if (player == nullptr) {
        return;
    }
    const Vec2 feet(player->position);
    std::vector<Vec2>& points = port.steer->points;
    points.erase(points.begin(),
                 std::ranges::find_if(points, [&](Vec2 point) { return glm::distance(point, feet) > arrival; }));
    if (points.empty()) {
        port.steer.reset();
        return;
    }
    const sim::CameraView view = world.players[index].view();
    const Vec2 forward(view.target - view.eye);
    const Vec2 way = points.front() - feet;
    const Vec2 stick{way.x * forward.y - way.y * forward.x, glm::dot(way, forward)};
    if (const float length = glm::length(stick); length > 0 && std::isfinite(length)) {
        port.held.left = Stick::reading(stick * (port.steer->travel / length));
    }
}

} // namespace stillwell::timeline
