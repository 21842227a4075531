#include "net/link/endpoint.h"

#include "base/text.h"

#include <enet/enet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <span>
#include <utility>

namespace stillwell::net {
namespace {

Result<ENetAddress> resolve(const Address& address) {
    static const int started = enet_initialize();
    ENetAddress resolved{ENET_HOST_ANY, static_cast<enet_uint16>(address.port)};
    if (started != 0 || (!address.host.empty() && enet_address_set_host(&resolved, address.host.c_str()) != 0)) {
        return fail("cannot find '{}'; give a host's name, or an IPv4 address such as 192.168.1.20", address.host);
    }
    return resolved;
}

void limitSilence(ENetPeer* peer) {
    constexpr auto silence = static_cast<enet_uint32>(std::chrono::milliseconds(longestSilence).count());
    constexpr enet_uint32 firstDoubt = 5000;
    enet_peer_timeout(peer, 0, firstDoubt, silence);
}

} // namespace

Result<Address> parseAddress(std::string_view text, int port) {
    const auto fields = splitAt(trimmed(text), ':');
    const auto given = fields.size() == 2 ? parseNumber<std::uint16_t>(trimmed(fields[1])) : port;
    if (fields.size() > 2) {
        return fail("'{}' looks like IPv6 or a URL; give a host's name or an IPv4 address, as in 192.168.1.20:{}", text,
                    defaultPort);
    }
    if (trimmed(fields[0]).empty() || !given || *given == 0) {
        return fail("'{}' is not ADDRESS or ADDRESS:PORT, as in 192.168.1.20:{}", text, defaultPort);
    }
    return Address{std::string(trimmed(fields[0])), *given};
}

Endpoint::Endpoint(ENetHost* host, std::size_t longestPacket) : host_(host, enet_host_destroy) {
    host->maximumPacketSize = longestPacket;
    host->maximumWaitingData = 4 * longestPacket + (64 << 10);
}

Result<Endpoint> Endpoint::listen(const Address& address, std::size_t longestPacket) {
    return resolve(address).and_then([&](const ENetAddress& local) -> Result<Endpoint> {
        constexpr std::size_t mostCallers = 32;
        constexpr std::size_t mostFromOneAddress = 4;
        ENetHost* const host = enet_host_create(&local, mostCallers, 1, 0, 0);
        if (host == nullptr) {
            return fail("cannot listen on {}port {}: {}; choose another",
                        address.host.empty() ? "" : address.host + ", ", address.port,
                        errno == EADDRINUSE ? "the port is in use" : std::strerror(errno));
        }
        host->duplicatePeers = mostFromOneAddress;
        return Endpoint(host, longestPacket);
    });
}

Result<Endpoint> Endpoint::dial(const Address& address, std::size_t longestPacket) {
    return resolve(address).and_then([&](const ENetAddress& remote) -> Result<Endpoint> {
        ENetHost* const host = enet_host_create(nullptr, 1, 1, 0, 0);
        if (host == nullptr) {
            return fail("cannot open a socket: {}", std::strerror(errno));
        }
        limitSilence(enet_host_connect(host, &remote, 1, 0));
        return Endpoint(host, longestPacket);
    });
}

std::optional<Endpoint::Event> Endpoint::poll(std::chrono::milliseconds wait) {
    ENetEvent event{};
    if (enet_host_service(host_.get(), &event, wait.count()) <= 0) {
        return std::nullopt;
    }
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet, enet_packet_destroy);
        return Event{Event::Kind::Received, event.peer, {packet->data, packet->data + packet->dataLength}};
    }
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        limitSilence(event.peer);
        // Quick packets are small and already spaced, so ENet is not to hold any back.
        event.peer->packetThrottleDeceleration = 0;
        return Event{Event::Kind::Connected, event.peer};
    }
    return Event{Event::Kind::Lost, event.peer};
}

void Endpoint::send(Peer peer, std::string_view bytes, Delivery delivery) {
    const enet_uint32 flags = delivery == Delivery::Sure ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
    ENetPacket* const packet = enet_packet_create(bytes.data(), bytes.size(), flags);
    // The endpoint's limit is meant for what it takes in, but ENet holds it against both ways.
    const std::size_t limit = std::exchange(peer->host->maximumPacketSize, SIZE_MAX);
    if (enet_peer_send(peer, 0, packet) != 0) {
        enet_packet_destroy(packet);
    }
    peer->host->maximumPacketSize = limit;
}

void Endpoint::flush() {
    enet_host_flush(host_.get());
}

void Endpoint::hangUp(Peer peer) {
    enet_peer_disconnect_later(peer, 0);
}

void Endpoint::drop(Peer peer) {
    enet_peer_disconnect_now(peer, 0);
}

int Endpoint::port() const {
    return host_->address.port;
}

bool Endpoint::hasPeers() const {
    return std::ranges::any_of(std::span(host_->peers, host_->peerCount),
                               [](const ENetPeer& peer) { return peer.state != ENET_PEER_STATE_DISCONNECTED; });
}

Traffic Endpoint::traffic() const {
    constexpr std::uint64_t headers = 28;
    return {host_->totalSentData + headers * host_->totalSentPackets,
            host_->totalReceivedData + headers * host_->totalReceivedPackets, host_->totalSentPackets,
            host_->totalReceivedPackets};
}

std::uint32_t Endpoint::numberOf(Peer peer) {
    return peer->address.host;
}

std::string Endpoint::nameOf(Peer peer) {
    std::array<char, 64> name{};
    enet_address_get_host_ip(&peer->address, name.data(), name.size());
    return name.data();
}

} // namespace stillwell::net
