#include "net/link/link.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace stillwell::net {
namespace {

using Clock = std::chrono::steady_clock;

/// A packet's first byte. The first three keep their bytes in every protocol, so that any two versions can part well.
enum class PacketKind : std::uint8_t { Hello = 1, Challenge, Refusal, Sealed };

constexpr std::string_view greeting = "stillwell";
constexpr std::size_t longestVersion = 32;

WireWriter packetOf(PacketKind kind) {
    WireWriter packet;
    packet.byte(static_cast<std::uint8_t>(kind));
    return packet;
}

constexpr std::array<std::string_view, 4> refusalNotes{"it is another version", "its join code is wrong",
                                                       "there have been too many wrong join codes", "the game is full"};

} // namespace

Result<std::unique_ptr<Link>> Link::host(const Address& address, std::string code, std::string version) {
    return Endpoint::listen(address, longestGuestMessage).map([&](Endpoint endpoint) {
        return std::unique_ptr<Link>(new Link(std::move(endpoint), true, std::move(code), std::move(version)));
    });
}

Result<std::unique_ptr<Link>> Link::join(const Address& address, std::string code, std::string version) {
    return Endpoint::dial(address, longestHostMessage).map([&](Endpoint endpoint) {
        return std::unique_ptr<Link>(new Link(std::move(endpoint), false, std::move(code), std::move(version)));
    });
}

Link::Link(Endpoint endpoint, bool isHost, std::string code, std::string version)
    : endpoint_(std::move(endpoint)), isHost_(isHost), code_(std::move(code)), version_(std::move(version)) {}

Link::~Link() {
    constexpr std::chrono::milliseconds linger{200};
    const bool hadPeer = open();
    hangUp();
    for (const auto end = Clock::now() + linger; hadPeer && endpoint_.hasPeers() && Clock::now() < end;) {
        endpoint_.poll(linger / 20);
    }
}

void Link::pump(Milliseconds now) {
    // A flood must not stop the game.
    constexpr int mostEvents = 4096;
    sendDue(now);
    for (int count = 0; count < mostEvents; ++count) {
        const auto event = endpoint_.poll();
        if (!event) {
            break;
        }
        handle(*event);
    }
    const auto late = std::ranges::find_if(
        callers_, [](const auto& caller) { return Clock::now() - caller.second.since > longestSilence; });
    if (const Endpoint::Peer peer = late != callers_.end() ? late->first : nullptr) {
        Endpoint::drop(peer);
        lose(peer, "it did not finish saying hello");
    }
    endpoint_.flush();
}

void Link::handle(const Endpoint::Event& event) {
    if (event.kind == Endpoint::Event::Kind::Connected) {
        greet(event.peer);
        return;
    }
    if (event.kind == Endpoint::Event::Kind::Lost) {
        lose(event.peer, event.peer == peer_ ? "the connection was lost, as the other program has stopped answering"
                                             : "nothing answers there; check the address and the port, and that the "
                                               "host's firewall lets that UDP port through");
        return;
    }
    try {
        WireReader packet(event.bytes);
        if (const auto caller = callers_.find(event.peer); caller != callers_.end() && !caller->second.refused) {
            isHost_ ? takeFromCaller(event.peer, caller->second, packet)
                    : takeFromHost(event.peer, caller->second, packet);
        } else if (event.peer == peer_) {
            takeFromPeer(packet);
        }
    } catch (const Malformed& fault) {
        const std::string reason = fmt::format("a malformed packet came: {}", fault.what());
        if (event.peer != peer_) {
            note(event.peer, reason);
        }
        Endpoint::drop(event.peer);
        lose(event.peer, reason);
    }
}

void Link::greet(Endpoint::Peer peer) {
    Caller& caller = callers_[peer] = {Clock::now()};
    if (!isHost_) {
        const std::string salt = KeyExchange::makeSalt();
        WireWriter hello = packetOf(PacketKind::Hello);
        hello.text(greeting);
        hello.number(protocolNumber);
        hello.bytes += salt + caller.exchange.emplace(code_, salt).share();
        Endpoint::send(peer, hello.bytes, Delivery::Sure);
    }
}

void Link::takeFromCaller(Endpoint::Peer peer, Caller& caller, WireReader& packet) {
    const auto kind = static_cast<PacketKind>(packet.byte());
    if (caller.channel && kind == PacketKind::Sealed) {
        judgeGuess(peer, caller, packet);
        return;
    }
    if (caller.channel || kind != PacketKind::Hello || packet.text(greeting.size()) != greeting) {
        throw Malformed("it is no greeting of ours");
    }
    if (packet.number() != protocolNumber) {
        refuse(peer, caller, Refusal::OtherProtocol);
        return;
    }
    const KeyExchange exchange(code_, packet.take(KeyExchange::saltBytes));
    caller.channel.emplace(exchange.finish(packet.rest(), true), 4 * longestGuestMessage);
    Endpoint::send(peer, packetOf(PacketKind::Challenge).bytes + exchange.share(), Delivery::Sure);
}

void Link::judgeGuess(Endpoint::Peer peer, Caller& caller, WireReader& packet) {
    if (!guesses_.allows(Endpoint::numberOf(peer), Clock::now())) {
        refuse(peer, caller, Refusal::TooManyGuesses);
    } else if (!caller.channel->takeIn(packet)) {
        guesses_.noteWrongGuess(Endpoint::numberOf(peer), Clock::now());
        refuse(peer, caller, Refusal::WrongCode);
    } else if (channel_) {
        refuse(peer, caller, Refusal::Full);
    } else {
        accept(peer, std::move(*caller.channel));
    }
}

void Link::takeFromHost(Endpoint::Peer peer, Caller& caller, WireReader& packet) {
    const auto kind = static_cast<PacketKind>(packet.byte());
    if (kind == PacketKind::Challenge) {
        accept(peer, Channel(caller.exchange->finish(packet.rest(), false), 4 * longestHostMessage));
    } else if (kind == PacketKind::Refusal) {
        takeRefusal(packet);
    } else {
        throw Malformed("it is no greeting of ours");
    }
}

void Link::takeFromPeer(WireReader& packet) {
    const auto kind = static_cast<PacketKind>(packet.byte());
    if (kind == PacketKind::Refusal && !isHost_) {
        takeRefusal(packet);
    } else if (kind != PacketKind::Sealed || !channel_->takeIn(packet)) {
        throw Malformed("it is not sealed with this link's key");
    }
}

void Link::takeRefusal(WireReader& packet) {
    const auto refusal = static_cast<Refusal>(packet.number(static_cast<int>(Refusal::Full)));
    const std::array reasons{
        fmt::format("the host has version {}, and this is version {}", packet.label(longestVersion), version_),
        std::string("the join code is wrong; ask the host for the one that it shows"),
        std::string("the host has had too many wrong join codes; try again in 10 seconds"),
        std::string("the host has a guest already")};
    ending_ = ending_.value_or(reasons[static_cast<int>(refusal)]);
}

void Link::accept(Endpoint::Peer peer, Channel channel) {
    channel_ = std::move(channel);
    peer_ = peer;
    peerAddress_ = Endpoint::nameOf(peer);
    callers_.erase(peer);
}

void Link::refuse(Endpoint::Peer peer, Caller& caller, Refusal refusal) {
    WireWriter packet = packetOf(PacketKind::Refusal);
    packet.number(static_cast<int>(refusal));
    packet.text(version_);
    Endpoint::send(peer, packet.bytes, Delivery::Sure);
    Endpoint::hangUp(peer);
    caller.refused = true;
    note(peer, refusalNotes[static_cast<int>(refusal)]);
}

void Link::lose(Endpoint::Peer peer, std::string reason) {
    callers_.erase(peer);
    if (peer == peer_ || !isHost_) {
        peer_ = nullptr;
        ending_ = ending_.value_or(std::move(reason));
    }
}

void Link::note(Endpoint::Peer peer, std::string_view what) {
    constexpr std::size_t mostWaiting = 16;
    if (isHost_ && notes_.size() < mostWaiting) {
        notes_.push_back(fmt::format("refused {}: {}", Endpoint::nameOf(peer), what));
    }
}

void Link::send(std::string_view message, Delivery delivery, const Conditions& conditions, Milliseconds now) {
    if (open()) {
        WireWriter packet = packetOf(PacketKind::Sealed);
        channel_->seal(message, delivery, packet);
        simulator_.add({std::move(packet.bytes), delivery}, conditions, now);
        sendDue(now);
    }
}

void Link::sendDue(Milliseconds now) {
    for (std::optional<Simulator::Packet> packet; open() && (packet = simulator_.take(now));) {
        Endpoint::send(peer_, packet->bytes, packet->delivery);
    }
}

void Link::hangUp() {
    sendDue(std::numeric_limits<Milliseconds>::max());
    if (open()) {
        Endpoint::hangUp(peer_);
        // Until ENet has let go of it, it is a caller that is not listened to.
        callers_[std::exchange(peer_, nullptr)] = {.since = Clock::now(), .refused = true};
        endpoint_.flush();
    }
    simulator_.clear();
    channel_.reset();
    ending_.reset();
}

} // namespace stillwell::net
