#pragma once

#include "net/link/endpoint.h"
#include "net/link/secrecy.h"
#include "net/link/wire.h"

#include <bitset>
#include <deque>

namespace stillwell::net {

/// The sealed messages of one connection, both ways. Of the quick ones, each must make those before it needless.
class Channel {
public:
    Channel(const Cipher& cipher, std::size_t mostWaitingBytes) : cipher_(cipher), mostWaiting_(mostWaitingBytes) {}

    void seal(std::string_view message, Delivery delivery, WireWriter& packet);
    /// False if the other side did not seal it with our key. Throws Malformed.
    bool takeIn(WireReader& packet);
    /// The sure ones in order, and then the newest quick one.
    std::optional<std::string> nextMessage();

    /// The share of the last hundred or so quick packets that never came, 0 to 1.
    [[nodiscard]] float loss() const;

private:
    static constexpr std::size_t watched = 128;

    Cipher cipher_;
    std::size_t mostWaiting_;
    std::array<std::uint64_t, 2> sent_{}; ///< By Delivery.
    std::uint64_t sureReceived_ = 0;
    std::uint64_t newestQuick_ = 0;
    std::bitset<watched> missed_; ///< By how far behind the newest.
    std::deque<std::string> sure_;
    std::size_t waitingBytes_ = 0;
    std::optional<std::string> quick_;
};

} // namespace stillwell::net
