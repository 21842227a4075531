#include "net/link/simulator.h"

#include <algorithm>
#include <cmath>

namespace stillwell::net {

Milliseconds Simulator::delay(const Conditions& conditions) {
    const auto jitter = static_cast<float>(conditions.jitter);
    return std::max<Milliseconds>(0, conditions.latency + std::lround(random_.uniform(-jitter, jitter)));
}

void Simulator::add(Packet packet, const Conditions& conditions, Milliseconds now) {
    if (packet.delivery == Delivery::Sure) {
        constexpr int mostRetries = 8;
        Milliseconds due = now + delay(conditions);
        for (int retry = 0; retry < mostRetries && happens(conditions.loss); ++retry) {
            due += 2 * delay(conditions);
        }
        lastSure_ = std::max(held_.empty() ? now : lastSure_, due);
        held_.emplace(lastSure_, std::move(packet));
        return;
    }
    constexpr Milliseconds overtaken = 100;
    const int copies = happens(conditions.loss) ? 0 : happens(conditions.duplicates) ? 2 : 1;
    for (int copy = 0; copy < copies; ++copy) {
        const Milliseconds extra = happens(conditions.reordering) ? overtaken : 0;
        held_.emplace(now + extra + delay(conditions), packet);
    }
}

std::optional<Simulator::Packet> Simulator::take(Milliseconds now) {
    if (held_.empty() || held_.begin()->first > now) {
        return std::nullopt;
    }
    return std::move(held_.extract(held_.begin()).mapped());
}

} // namespace stillwell::net
