#pragma once

#include "base/result.h"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

struct _ENetHost; // NOLINT(readability-identifier-naming)
struct _ENetPeer; // NOLINT(readability-identifier-naming)

namespace stillwell::net {

constexpr int defaultPort = 27615;
/// A peer that has answered nothing for this long is gone.
constexpr std::chrono::seconds longestSilence{8};

enum class Delivery : std::uint8_t {
    Sure,  ///< Arrives once, and in order.
    Quick, ///< May be lost, doubled or overtaken.
};

struct Address {
    std::string host; ///< A name or an IPv4 address. To listen on, empty is all of this machine's.
    int port = defaultPort;
};

/// "HOST" or "HOST:PORT".
Result<Address> parseAddress(std::string_view text, int port = defaultPort);

/// As the network carries them, with the headers of UDP and IP.
struct Traffic {
    std::uint64_t bytesSent = 0;
    std::uint64_t bytesReceived = 0;
    std::uint64_t packetsSent = 0;
    std::uint64_t packetsReceived = 0;
};

/// One UDP socket, through ENet.
class Endpoint {
public:
    using Peer = _ENetPeer*;

    struct Event {
        enum class Kind : std::uint8_t { Connected, Received, Lost };

        Kind kind = Kind::Connected;
        Peer peer = nullptr;
        std::string bytes;
    };

    /// Port 0 takes any that is free. ENet drops a peer's packet that is longer than `longestPacket`.
    static Result<Endpoint> listen(const Address& address, std::size_t longestPacket);
    /// It takes no connection from anyone else.
    static Result<Endpoint> dial(const Address& address, std::size_t longestPacket);

    /// Sends what is waiting, and gives what has happened. It waits for something only as long as it is told to.
    std::optional<Event> poll(std::chrono::milliseconds wait = {});
    static void send(Peer peer, std::string_view bytes, Delivery delivery);
    void flush();
    /// After what has been sent to it has arrived.
    static void hangUp(Peer peer);
    /// At once, and with no event.
    static void drop(Peer peer);

    [[nodiscard]] int port() const;
    [[nodiscard]] bool hasPeers() const;
    [[nodiscard]] Traffic traffic() const;
    static std::uint32_t numberOf(Peer peer);
    static std::string nameOf(Peer peer);

private:
    Endpoint(_ENetHost* host, std::size_t longestPacket);

    std::unique_ptr<_ENetHost, void (*)(_ENetHost*)> host_;
};

} // namespace stillwell::net
