#pragma once

#include "base/game_time.h"
#include "base/random.h"
#include "net/link/endpoint.h"

#include <map>

namespace stillwell::net {

/// A bad network, for what this side sends.
struct Conditions {
    int latency = 0; ///< Milliseconds.
    int jitter = 0;  ///< Up to this many more or fewer.
    int loss = 0;    ///< Percent, like the next two.
    int duplicates = 0;
    int reordering = 0;
};

/// Holds packets back, loses them and doubles them. A sure one that is lost comes a round trip later, as ENet would
/// bring it, and holds up those behind it.
class Simulator {
public:
    struct Packet {
        std::string bytes;
        Delivery delivery = Delivery::Sure;
    };

    void add(Packet packet, const Conditions& conditions, Milliseconds now);
    /// The next that is due by then.
    std::optional<Packet> take(Milliseconds now);
    void clear() { held_.clear(); }

private:
    bool happens(int percent) { return random_.uniform(0, 100) < static_cast<float>(percent); }
    Milliseconds delay(const Conditions& conditions);

    std::multimap<Milliseconds, Packet> held_;
    Milliseconds lastSure_ = 0;
    Random random_;
};

} // namespace stillwell::net
