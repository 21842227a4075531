#pragma once

#include "net/link/channel.h"
#include "net/link/guess_limit.h"
#include "net/link/simulator.h"

#include <vector>

namespace stillwell::net {

/// Raised whenever the bytes of any packet change their meaning.
constexpr std::uint64_t protocolNumber = 1;
constexpr std::size_t longestGuestMessage = 16 << 10;
constexpr std::size_t longestHostMessage = std::size_t{64} << 20;

/// A socket, and on it at most one peer that knows the join code.
///
/// The guest says hello and the host answers, each with a share of the key. The guest then speaks first, and that is
/// its guess: if the host can open it, the guest is the peer. Whoever sends anything malformed is dropped.
class Link {
public:
    /// `version` is this program's, for the refusal of one that speaks another protocol.
    static Result<std::unique_ptr<Link>> host(const Address& address, std::string code, std::string version);
    static Result<std::unique_ptr<Link>> join(const Address& address, std::string code, std::string version);
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    /// Waits a moment for its last words to arrive.
    ~Link();

    /// Moves packets both ways, and never waits. `now` is the simulator's time.
    void pump(Milliseconds now);
    /// Whether there is a peer to send to.
    [[nodiscard]] bool open() const { return peer_ != nullptr; }
    void send(std::string_view message, Delivery delivery, const Conditions& conditions, Milliseconds now);
    std::optional<std::string> nextMessage() { return channel_ ? channel_->nextMessage() : std::nullopt; }
    /// Why the peer is gone or was never reached. Its last messages can still be read, until `hangUp`.
    [[nodiscard]] const std::optional<std::string>& ending() const { return ending_; }
    /// Parts from the peer, after the sure messages that have been sent. A host then takes another.
    void hangUp();
    /// What has become of other callers, a line each.
    std::vector<std::string> takeNotes() { return std::exchange(notes_, {}); }

    [[nodiscard]] int port() const { return endpoint_.port(); }
    [[nodiscard]] Traffic traffic() const { return endpoint_.traffic(); }
    [[nodiscard]] float loss() const { return channel_ ? channel_->loss() : 0; }
    [[nodiscard]] const std::string& peerAddress() const { return peerAddress_; }

private:
    enum class Refusal : std::uint8_t { OtherProtocol, WrongCode, TooManyGuesses, Full };

    /// Someone who has connected, and has not yet shown that he knows the code.
    struct Caller {
        GuessLimit::Time since;
        std::optional<KeyExchange> exchange; ///< A guest's own.
        std::optional<Channel> channel;
        bool refused = false;
    };

    Link(Endpoint endpoint, bool isHost, std::string code, std::string version);
    void handle(const Endpoint::Event& event);
    void greet(Endpoint::Peer peer);
    void takeFromPeer(WireReader& packet);
    void takeFromCaller(Endpoint::Peer peer, Caller& caller, WireReader& packet);
    void takeFromHost(Endpoint::Peer peer, Caller& caller, WireReader& packet);
    void takeRefusal(WireReader& packet);
    void judgeGuess(Endpoint::Peer peer, Caller& caller, WireReader& packet);
    void accept(Endpoint::Peer peer, Channel channel);
    void refuse(Endpoint::Peer peer, Caller& caller, Refusal refusal);
    void lose(Endpoint::Peer peer, std::string reason);
    void note(Endpoint::Peer peer, std::string_view what);
    void sendDue(Milliseconds now);

    Endpoint endpoint_;
    bool isHost_;
    std::string code_;
    std::string version_;
    std::map<Endpoint::Peer, Caller> callers_;
    GuessLimit guesses_;
    Endpoint::Peer peer_ = nullptr;
    std::string peerAddress_;
    std::optional<Channel> channel_;
    Simulator simulator_;
    std::optional<std::string> ending_;
    std::vector<std::string> notes_;
};

} // namespace stillwell::net
